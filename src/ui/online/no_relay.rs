//! What a site without a relay offers in the place of live play.

use crate::ui::{
    places::{ByLinkItems, ClockItem},
    prelude::*,
};

#[component]
pub fn NoRelay() -> impl IntoView {
    view! {
        <Card title=t::no_relay_title() test_id="no-relay">
            <ul class="menu"><ByLinkItems /><ClockItem /></ul>
            <p class="soft">{t::no_relay()}" "<Link to=Route::Page(Page::Settings)>{t::settings()}</Link></p>
        </Card>
    }
}
