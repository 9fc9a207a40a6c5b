//! The place for playing with others.

use super::ways_to_play::{BlitzItem, BullsByLinkItems, ForAClassCard, NimByLinkItem};
use crate::app::{
    base::choices::Opponent,
    correspondence::{OpenGame, open_games, remove_game},
    nim::NimSetup,
    routes::Invitation,
};
use crate::ui::{bulls::together::duel::DuelList, online::Relays, prelude::*};

#[component]
pub fn FriendsScreen() -> impl IntoView {
    let relays = Relays::load("");
    let at_one_device =
        Route::Nim(use_records().with(|store| NimSetup::chosen_against(Opponent::Friend, store)));
    view! {
        <PlaceScreen place=Page::Friends title=t::with_friends()>
            <div class="columns">
                <div class="stack">
                    <Card title=t::bulls_and_cows()>
                        <ul class="menu">
                            <BullsByLinkItems />
                            <MenuItem to=Route::Page(Page::Party) title=t::party() caption=t::party_caption() />
                            <MenuItem
                                to=Route::Page(Page::SetLock)
                                title=t::set_a_lock()
                                caption=t::set_a_lock_caption()
                            />
                        </ul>
                    </Card>
                    <DuelList />
                </div>
                <div class="stack">
                    <Card title=t::nim()>
                        <ul class="menu">
                            <MenuItem to=at_one_device title=t::two_players() caption=t::two_players_caption() />
                            <NimByLinkItem />
                            // It takes the place of Blitz, so that nothing moves once the relays are known.
                            <Show when=move || relays.may_have_some() fallback=BlitzItem>
                                <MenuItem
                                    to=Route::Online(Invitation::default())
                                    title=t::online()
                                    caption=t::online_caption()
                                />
                            </Show>
                        </ul>
                    </Card>
                    <GamesByLink />
                    <ForAClassCard />
                </div>
            </div>
        </PlaceScreen>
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
