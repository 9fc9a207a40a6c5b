//! The two screens that lead to everything else: learning, and playing with others.

use leptos::prelude::*;

use crate::{
    app::{
        base::choices::{Choice, GameKind, Lesson, Opponent, Page},
        bulls::{self, BullsSetup},
        nim::{self, NimSetup},
        routes::{Invitation, Route},
        text as t,
    },
    ui::{
        components::{Card, Frame, MenuItem},
        context::use_records,
        online::{ByPost, PartyAndChallenge},
    },
};

#[component]
pub fn LearnScreen() -> impl IntoView {
    let records = use_records();
    let lesson = move |&lesson: &Lesson| {
        let is_done = records.with(|store| lesson.is_done(store));
        let caption = if is_done { t::lesson_done() } else { String::new() };
        view! { <MenuItem to=Route::Lesson(lesson) title=lesson.title() caption is_done /> }
    };
    let nim = NimSetup {
        practice: true,
        ..records.with(|store| NimSetup::chosen_against(Opponent::Bot, store))
    };
    let nim_title =
        [t::practice(), nim.mode.map_or_else(t::custom, nim::words::mode_title)].join(" · ");
    let length = records.with(|store| store.choice()).unwrap_or_default();
    let bulls = BullsSetup { practice: true, ..BullsSetup::standard(length) };
    let bulls_title = [t::practice(), bulls::words::length(length)].join(" · ");
    view! {
        <Frame title=t::learn()>
            <div class="columns">
                <Card title=t::course()>
                    <p class="soft">{t::course_help()}</p>
                    <ol class="menu steps">{Lesson::ALL.iter().map(lesson).collect_view()}</ol>
                </Card>
                <div class="stack">
                    <Menu title=t::nim()>
                        <MenuItem to=Route::Nim(nim) title=nim_title caption=t::nim_practice_caption() />
                        <MenuItem to=Route::Page(Page::Sprint) title=t::sprint() caption=t::sprint_caption() />
                        <Article topic=GameKind::Nim title=t::nim_article() />
                    </Menu>
                    <Menu title=t::bulls_and_cows()>
                        <MenuItem to=Route::Bulls(bulls) title=bulls_title caption=t::bulls_practice_caption() />
                        <MenuItem
                            to=Route::Reverse(BullsSetup::standard(length))
                            title=t::computer_guesses()
                            caption=t::computer_guesses_caption()
                        />
                        <Article topic=GameKind::Bulls title=t::bulls_article() />
                    </Menu>
                    <ForAClass />
                </div>
            </div>
        </Frame>
    }
}

#[component]
pub fn FriendsScreen() -> impl IntoView {
    let two_players = use_records().with(|store| NimSetup::chosen_against(Opponent::Friend, store));
    view! {
        <Frame title=t::with_friends()>
            <div class="columns">
                <Menu title=t::nim()>
                    <MenuItem to=Route::Nim(two_players) title=t::two_players() caption=t::two_players_caption() />
                    <MenuItem to=Route::Online(Invitation::default()) title=t::online() caption=t::online_caption() />
                    <ByPost />
                </Menu>
                <div class="stack">
                    <Menu title=t::bulls_and_cows()><PartyAndChallenge /></Menu>
                    <ForAClass />
                </div>
            </div>
        </Frame>
    }
}

#[component]
fn Menu(title: String, children: Children) -> impl IntoView {
    view! { <Card title><ul class="menu">{children()}</ul></Card> }
}

#[component]
fn Article(topic: GameKind, title: String) -> impl IntoView {
    let href = format!("articles/{}.{}.html", topic.name(), t::spoken().for_articles().name());
    view! { <li><a href=href><b>{title}</b> " " <span class="soft">{t::article_caption()}</span></a></li> }
}

#[component]
fn ForAClass() -> impl IntoView {
    view! {
        <Menu title=t::for_a_class()>
            <MenuItem to=Route::Page(Page::Builder) title=t::builder() caption=t::builder_caption() />
        </Menu>
    }
}
