//! The place for learning. A phone shows one game at a time, and a wide screen both.

use super::ways_to_play::{BlitzItem, ForAClassCard};
use crate::app::{
    base::choices::Opponent,
    bulls::BullsSetup,
    nim::{NimSetup, words},
};
use crate::ui::{
    bulls::{course::CourseCard, lock::LocksCard},
    nim::path::PathCard,
    prelude::*,
};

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
                    <div class="stack" class:behind=page != Page::Learn><PathCard /><MoreNim /></div>
                    <div class="stack" class:behind=page != Page::LearnBulls>
                        <LocksCard />
                        <CourseCard />
                        <MoreBulls />
                    </div>
                </div>
                <ForAClassCard />
            </div>
        </PlaceScreen>
    }
}

#[component]
fn MoreNim() -> impl IntoView {
    let chosen = use_records().with(|store| NimSetup::chosen_against(Opponent::Bot, store));
    let mode = chosen.mode.map(words::mode_title).or(chosen.rule.as_ref().map(words::rule_title));
    let title = format!("{} · {}", t::practice(), mode.unwrap_or_else(t::custom));
    view! {
        <Card title=t::more_nim()>
            <ul class="menu">
                <MenuItem
                    to=Route::Nim(NimSetup { practice: true, ..chosen })
                    title
                    caption=t::nim_practice_caption()
                />
                <BlitzItem />
                <MenuItem to=Route::Page(Page::Sprint) title=t::sprint() caption=t::sprint_caption() />
                <ArticleItem name="nim" title=t::nim_article() caption=t::article_caption() />
            </ul>
        </Card>
    }
}

#[component]
fn MoreBulls() -> impl IntoView {
    let records = use_records();
    let items = move || {
        let setup = BullsSetup::standard(records.setting());
        let title = format!("{} · {}", t::practice(), t::digits(setup.length.digits()));
        let practice = Route::Bulls(BullsSetup { practice: true, ..setup.clone() });
        view! {
            <MenuItem to=practice title caption=t::bulls_practice_caption() />
            <MenuItem to=Route::Page(Page::Solve) title=t::clue_solver() caption=t::clue_solver_caption() />
            <MenuItem to=Route::Reverse(setup) title=t::computer_guesses() caption=t::computer_guesses_caption() />
        }
    };
    view! {
        <Card title=t::more_bulls()>
            <ul class="menu">
                {items}
                <ArticleItem name="bulls" title=t::bulls_article() caption=t::article_caption() />
            </ul>
        </Card>
    }
}
