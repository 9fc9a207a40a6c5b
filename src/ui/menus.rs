//! The place for playing with others, and the lists that other screens borrow from it.

use super::{
    bulls::duel,
    kit::{Node, card, div, live, menu, menu_item, removable},
    online::Relays,
    places,
    shell::Shell,
};
use crate::{
    app::{
        base::{
            choices::{Opponent, Page},
            seed::link_id,
        },
        correspondence::{OpenGame, open_games, remove_game},
        nim::NimSetup,
        routes::{Invitation, Route},
        text as t,
    },
    platform::random,
};

pub fn item(shell: Shell, route: Route, title: String, caption: String) -> Node {
    menu_item(shell.anchor("", route), title, caption)
}

fn nim_with(shell: Shell, opponent: Opponent) -> Route {
    let id = (opponent == Opponent::ByLink).then(|| link_id(&random::seed().id()));
    Route::Nim(NimSetup { id, ..shell.store(|store| NimSetup::chosen_against(opponent, store)) })
}

/// The ways to play an opponent that need no relay.
pub fn without_relay(shell: Shell) -> [Node; 4] {
    [
        item(shell, Route::Page(Page::Duel), t::duel(), t::duel_caption()),
        item(shell, Route::Page(Page::Challenge), t::challenge(), t::challenge_caption()),
        item(shell, nim_with(shell, Opponent::ByLink), t::by_post(), t::by_post_caption()),
        item(shell, Route::Blitz, t::blitz(), t::blitz_caption()),
    ]
}

pub fn friends(shell: Shell) -> Node {
    let [two_secrets, challenge, by_post, _] = without_relay(shell);
    let present =
        item(shell, nim_with(shell, Opponent::Friend), t::two_players(), t::two_players_caption());
    // It takes the place of Blitz, so that nothing moves once the relays are known.
    let relays = Relays::load(shell, "");
    let timed = live(move || match relays.may_have_some() {
        true => item(shell, Route::Online(Invitation::default()), t::online(), t::online_caption()),
        false => item(shell, Route::Blitz, t::blitz(), t::blitz_caption()),
    });
    let nim = card(t::nim()).child(menu(vec![present, by_post]).child(timed));
    let party = item(shell, Route::Page(Page::Party), t::party(), t::party_caption());
    let lock = item(shell, Route::Page(Page::SetLock), t::set_a_lock(), t::set_a_lock_caption());
    let bulls = card(t::bulls_and_cows()).child(menu(vec![two_secrets, challenge, party, lock]));
    places::frame(
        shell,
        Some(Page::Friends),
        t::with_friends(),
        div(""),
        div("columns").child(div("stack").child(bulls).child(duel::list(shell))).child(
            div("stack")
                .child(nim)
                .child(live(move || games_by_post(shell)))
                .child(for_a_class(shell)),
        ),
    )
}

/// Nothing on a device that has none under way.
fn games_by_post(shell: Shell) -> Option<Node> {
    let games = Some(shell.records(open_games)).filter(|games| !games.is_empty())?;
    let row = |OpenGame { id, setup, title, caption }| {
        let item = item(shell, Route::Nim(setup), title.clone(), caption);
        removable(
            item,
            title,
            move |text| shell.announce(text),
            move || {
                shell.store(|store| remove_game(id, store));
                shell.records_changed();
            },
        )
    };
    Some(
        card(t::your_games_by_post())
            .test_id("post-games")
            .child(menu(games.into_iter().map(row).collect())),
    )
}

pub fn for_a_class(shell: Shell) -> Node {
    card(t::for_a_class()).child(menu(vec![
        item(shell, Route::Page(Page::Tasks), t::task_sets(), t::task_sets_caption()),
        item(shell, Route::Page(Page::Builder), t::builder(), t::builder_caption()),
    ]))
}
