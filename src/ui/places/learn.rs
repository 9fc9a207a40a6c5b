//! The place for learning: each game's path, and what is on neither.

use super::{path::DrawnPath, ways_to_play::ClockItem};
use crate::app::{base::choices::GameKind, bulls::BullsSetup, motif::Motif, store::Store};
use crate::ui::{prelude::*, training::TrainingItem};

/// `page` says which tab is open.
#[component]
pub fn LearnScreen(page: Page) -> impl IntoView {
    let (navigator, page) = (use_navigator(), page.host());
    let tab = move |to: Page, name: String| {
        let on_press = move || navigator.replace(Route::Page(to));
        view! { <Button id=format!("tab-{}", to.name()) pressed=to == page on_press>{name}</Button> }
    };
    let content = move || match page {
        Page::Learn => view! { <DrawnPath game=GameKind::Nim /> }.into_any(),
        Page::LearnBulls => view! { <DrawnPath game=GameKind::Bulls /> }.into_any(),
        _ => view! { <MoreToLearn /> }.into_any(),
    };
    view! {
        <PlaceScreen place=Page::Learn title=t::learn()>
            <div class="stack">
                <div class="switch topics">
                    {tab(Page::Learn, t::nim())}
                    {tab(Page::LearnBulls, t::bulls_and_cows())}
                    {tab(Page::LearnMore, t::more_to_learn())}
                </div>
                {content()}
            </div>
        </PlaceScreen>
    }
}

#[component]
fn MoreToLearn() -> impl IntoView {
    let form = use_records().with(Store::form);
    view! {
        <div class="columns">
            <ul class="menu">
                <TrainingItem />
                <ClockItem />
                <MenuItem
                    to=Route::Page(Page::Solve)
                    motif=Motif::Tiles("?=7".to_owned())
                    title=t::clue_solver()
                    caption=t::clue_solver_caption()
                />
                <MenuItem
                    to=Route::Reverse(BullsSetup::standard(form))
                    motif=Motif::secret(form)
                    title=t::computer_guesses()
                    caption=t::computer_guesses_caption()
                />
            </ul>
            <ul class="menu">
                <ArticleItem name="nim" title=t::nim_article() caption=t::article_caption() />
                <ArticleItem name="bulls" title=t::bulls_article() caption=t::article_caption() />
            </ul>
        </div>
    }
}
