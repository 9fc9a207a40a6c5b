//! The place for learning. A phone shows one game at a time, and a wide screen both.

use super::{path::DrawnPath, ways_to_play::ClockItem};
use crate::app::{base::choices::GameKind, bulls::BullsSetup, motif::Motif, store::Store};
use crate::ui::prelude::*;

/// `page` says which game is in front.
#[component]
pub fn LearnScreen(page: Page) -> impl IntoView {
    let (navigator, page) = (use_navigator(), page.host());
    let tab = move |to: Page, name: String| {
        let on_press = move || navigator.replace(Route::Page(to));
        view! { <Button id=format!("tab-{}", to.name()) pressed=to == page on_press>{name}</Button> }
    };
    view! {
        <PlaceScreen place=Page::Learn title=t::learn()>
            <div class="stack">
                <div class="switch topics">
                    {tab(Page::Learn, t::nim())}
                    {tab(Page::LearnBulls, t::bulls_and_cows())}
                </div>
                <div class="columns">
                    <div class="stack" class:behind=page != Page::Learn>
                        <DrawnPath game=GameKind::Nim />
                        <MoreNim />
                    </div>
                    <div class="stack" class:behind=page != Page::LearnBulls>
                        <DrawnPath game=GameKind::Bulls />
                        <MoreBulls />
                    </div>
                </div>
            </div>
        </PlaceScreen>
    }
}

#[component]
fn MoreNim() -> impl IntoView {
    view! {
        <ul class="menu">
            <ClockItem />
            <ArticleItem name="nim" title=t::nim_article() caption=t::article_caption() />
        </ul>
    }
}

#[component]
fn MoreBulls() -> impl IntoView {
    let length = use_records().with(Store::choice).unwrap_or_default();
    view! {
        <ul class="menu">
            <MenuItem
                to=Route::Page(Page::Solve)
                motif=Motif::Tiles("?=7".to_owned())
                title=t::clue_solver()
                caption=t::clue_solver_caption()
            />
            <MenuItem
                to=Route::Reverse(BullsSetup::standard(length))
                motif=Motif::secret(length)
                title=t::computer_guesses()
                caption=t::computer_guesses_caption()
            />
            <ArticleItem name="bulls" title=t::bulls_article() caption=t::article_caption() />
        </ul>
    }
}
