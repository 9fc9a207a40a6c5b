//! In the place of a screen that a link cannot open.

use leptos::prelude::*;

use crate::{
    app::routes::Route,
    ui::components::{Frame, Link, Refusal},
};

#[component]
pub fn RefusedLink(title: String, message: String, way_on: String, to: Route) -> impl IntoView {
    view! {
        <Frame class="narrow" title>
            <div class="card">
                <Refusal message />
                <Link class="go" to>{way_on}</Link>
            </div>
        </Frame>
    }
}
