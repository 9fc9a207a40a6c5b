//! The ways to play others that need no relay, as items of a menu.

use leptos::prelude::*;

use crate::{
    app::{
        base::choices::{Opponent, Page},
        nim::NimSetup,
        routes::Route,
        text as t,
    },
    ui::{components::MenuItem, context::use_records},
};

#[component]
pub fn ByPost() -> impl IntoView {
    let setup = use_records().with(|store| NimSetup::chosen_against(Opponent::Post, store));
    view! { <MenuItem to=Route::Nim(setup) title=t::by_post() caption=t::by_post_caption() /> }
}

#[component]
pub fn PartyAndChallenge() -> impl IntoView {
    view! {
        <MenuItem to=Route::Page(Page::Party) title=t::party() caption=t::party_caption() />
        <MenuItem to=Route::Page(Page::Challenge) title=t::challenge() caption=t::challenge_caption() />
    }
}
