//! The place for playing with others. It asks where the friend is, and then what to play.

use super::ways_to_play::{ByLinkItems, DuelItem};
use crate::app::{
    base::choices::Opponent,
    correspondence::{OpenGame, open_games, remove_game},
    motif::Motif,
    nim::NimSetup,
    routes::Invitation,
};
use crate::ui::{
    bulls::together::duel::DuelList,
    online::{NoRelay, Relays},
    prelude::*,
};

// The drawings of the three ways, in a box of 96 by 48.
const AROUND_ONE_PHONE: &str = "M16 9a7 7 0 1 0 .1 0M3 43q1-14 13-14t13 14M80 9a7 7 0 1 0 .1 0M67 43q1-14 13-14t13 14\
    M42 10h12q4 0 4 4v25q0 4-4 4H42q-4 0-4-4V14q0-4 4-4M46 37h4";
const PAPER_PLANE: &str =
    "M90 5 44 21l15 7 4 14 8-10 10 5zM59 28 90 5M6 40q8 4 14-1m5-4q5-5 12-4m5 2 6 2";
const TWO_PHONES: &str = "M10 8h12q4 0 4 4v25q0 4-4 4H10q-4 0-4-4V12q0-4 4-4M14 35h4\
    M74 8h12q4 0 4 4v25q0 4-4 4H74q-4 0-4-4V12q0-4 4-4M78 35h4M52 8 39 27h9l-4 14 13-20h-9z";

#[component]
pub fn FriendsScreen() -> impl IntoView {
    let way = |to: Page, surface: &'static str, drawing: &'static str, caption: String| {
        view! {
            <li>
                <Link to=Route::Page(to) class=surface>
                    <svg viewBox="0 0 96 48" aria-hidden="true"><path d=drawing /></svg>
                    <span><Captioned title=name_of(to) caption /></span>
                </Link>
            </li>
        }
    };
    view! {
        <PlaceScreen place=Page::Friends title=t::with_friends()>
            <div class="stack">
                <h2>{t::here_by_link_or_live()}</h2>
                <ul class="ways">
                    {way(Page::Here, "on-felt", AROUND_ONE_PHONE, t::here_caption())}
                    {way(Page::ByLink, "slate", PAPER_PLANE, t::by_link_caption())}
                    {way(Page::Live, "on-wood", TWO_PHONES, t::live_caption())}
                </ul>
                <div class="columns"><GamesByLink /><DuelList /></div>
                <ul class="menu">
                    <MenuItem to=Route::Page(Page::Teach) title=t::for_teachers() caption=t::for_teachers_caption() />
                </ul>
            </div>
        </PlaceScreen>
    }
}

fn name_of(way: Page) -> String {
    match way {
        Page::Here => t::way_here(),
        Page::ByLink => t::way_by_link(),
        _ => t::way_live(),
    }
}

/// What there is to play in one of the three ways.
#[component]
pub fn GamesToPlayScreen(way: Page) -> impl IntoView {
    let games = move || match way {
        Page::Here => view! { <GamesToPlay><HereItems /></GamesToPlay> }.into_any(),
        Page::ByLink => view! { <GamesToPlay><ByLinkItems /></GamesToPlay> }.into_any(),
        _ => view! { <LiveGames /> }.into_any(),
    };
    view! { <Screen class="narrow" title=name_of(way)>{games()}</Screen> }
}

#[component]
fn GamesToPlay(children: Children) -> impl IntoView {
    view! { <div class="stack"><h2>{t::what_to_play()}</h2><ul class="menu">{children()}</ul></div> }
}

#[component]
fn HereItems() -> impl IntoView {
    let nim =
        Route::Nim(use_records().with(|store| NimSetup::chosen_against(Opponent::Friend, store)));
    let motif = Motif::Tiles("123".to_owned());
    view! {
        <MenuItem motif=Motif::of(&nim) to=nim title=t::nim() caption=t::two_players_caption() />
        <DuelItem />
        <MenuItem to=Route::Page(Page::Party) motif title=t::party() caption=t::party_caption() />
    }
}

#[component]
fn LiveGames() -> impl IntoView {
    let relays = Relays::load("");
    let without_relays = move || match relays.list() {
        Some(_) => Either::Left(view! { <NoRelay /> }),
        None => Either::Right(view! { <Waiting /> }),
    };
    view! {
        <Show when=move || relays.may_have_some() fallback=move || without_relays>
            <GamesToPlay>
                <MenuItem
                    to=Route::Online(Invitation::default())
                    motif=Motif::Clock
                    title=t::rated_nim()
                    caption=t::online_caption()
                />
                <DuelItem />
            </GamesToPlay>
        </Show>
    }
}

/// Nothing on a device that has none under way.
#[component]
fn GamesByLink() -> impl IntoView {
    let records = use_records();
    let games = Memo::new(move |_| records.follow(open_games));
    let item = move |OpenGame { id, setup, title, caption }| {
        view! {
            <MenuItem
                to=Route::Nim(setup)
                title
                caption
                on_remove=move || records.change(|store| remove_game(id, store))
            />
        }
    };
    view! {
        <Show when=move || !games.read().is_empty()>
            <Card title=t::your_games_by_post() test_id="post-games">
                <ul class="menu">{move || games.get().into_iter().map(item).collect_view()}</ul>
            </Card>
        </Show>
    }
}
