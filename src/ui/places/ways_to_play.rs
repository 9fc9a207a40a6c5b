//! Menu items that several screens offer.

use crate::app::{
    base::{choices::Opponent, seed::link_id},
    nim::NimSetup,
};
use crate::platform::random;
use crate::ui::prelude::*;

#[component]
pub fn BullsByLinkItems() -> impl IntoView {
    view! {
        <MenuItem to=Route::Page(Page::Duel) title=t::duel() caption=t::duel_caption() inherits_focus=true />
        <MenuItem to=Route::Page(Page::Challenge) title=t::challenge() caption=t::challenge_caption() />
    }
}

#[component]
pub fn NimByLinkItem() -> impl IntoView {
    let chosen = use_records().with(|store| NimSetup::chosen_against(Opponent::ByLink, store));
    let to = Route::Nim(NimSetup { id: Some(link_id(&random::seed().id())), ..chosen });
    view! { <MenuItem to title=t::by_post() caption=t::by_post_caption() /> }
}

#[component]
pub fn BlitzItem() -> impl IntoView {
    view! { <MenuItem to=Route::Blitz title=t::blitz() caption=t::blitz_caption() /> }
}

#[component]
pub fn ForAClassCard() -> impl IntoView {
    view! {
        <Card title=t::for_a_class()>
            <ul class="menu">
                <MenuItem to=Route::Page(Page::Tasks) title=t::task_sets() caption=t::task_sets_caption() />
                <MenuItem to=Route::Page(Page::Builder) title=t::builder() caption=t::builder_caption() />
            </ul>
        </Card>
    }
}
