//! Menu items that several screens offer.

use crate::app::{
    base::{choices::Opponent, seed::link_id},
    motif::Motif,
    nim::NimSetup,
};
use crate::engine::bulls::Length;
use crate::platform::random;
use crate::ui::prelude::*;

#[component]
pub fn ByLinkItems() -> impl IntoView {
    let chosen = use_records().with(|store| NimSetup::chosen_against(Opponent::ByLink, store));
    let nim = Route::Nim(NimSetup { id: Some(link_id(&random::seed().id())), ..chosen });
    view! {
        <MenuItem motif=Motif::of(&nim) to=nim title=t::nim() caption=t::by_post_caption() inherits_focus=true />
        <BullsByLinkItems />
        <MenuItem
            to=Route::Page(Page::SetLock)
            motif=Motif::Lock(Length::Three)
            title=t::set_a_lock()
            caption=t::set_a_lock_caption()
        />
    }
}

#[component]
pub fn BullsByLinkItems() -> impl IntoView {
    let motif = Motif::secret(Length::Three);
    view! {
        <DuelItem />
        <MenuItem to=Route::Page(Page::Challenge) motif title=t::challenge() caption=t::challenge_caption() />
    }
}

#[component]
pub fn DuelItem() -> impl IntoView {
    let motif = Motif::Tiles("?:?".to_owned());
    view! { <MenuItem to=Route::Page(Page::Duel) motif title=t::duel() caption=t::duel_caption() /> }
}

#[component]
pub fn ClockItem() -> impl IntoView {
    let (title, caption) = (t::against_the_clock(), t::against_the_clock_caption());
    view! { <MenuItem to=Route::Page(Page::Sprint) motif=Motif::Clock title caption /> }
}
