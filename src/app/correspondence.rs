//! Games of Nim by correspondence. The device keeps a round for each link of a game that it has opened.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{
    base::{choices::Opponent, typed::joined},
    nim::{NimRound, NimSetup, play, words},
    round::Round,
    routes::{Link, Route},
    store::{ROUND, Store, TAKEAWAY},
    text as t,
};

/// A game's title shows its id modulo this number, which is enough to tell a player's games apart.
const SHOWN_ID: u32 = 10_000;

/// A game that is not over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenGame {
    pub id: u32,
    /// The set-up that opens the game at its latest position.
    pub setup: NimSetup,
    pub title: String,
    /// Whose move it is, and what is left.
    pub caption: String,
}

/// Each game's saved rounds, by the game's id. The round that has got furthest comes last.
fn games(store: &mut Store) -> BTreeMap<u32, Vec<NimRound>> {
    let mut games = BTreeMap::<_, Vec<_>>::new();
    for kind in [ROUND, TAKEAWAY] {
        for key in store.keys(kind).iter().filter(|key| key.contains("vs=post")) {
            // Skip the rounds of embedded boards, whose keys have a suffix.
            if let Ok(Route::Nim(setup)) = Link::parse(&key[kind.len()..]).route
                && let Some(id) = setup.id.filter(|_| *key == NimRound::key(&setup, store))
            {
                games.entry(id).or_default().extend(NimRound::saved(&setup, store));
            }
        }
    }
    games
        .values_mut()
        .for_each(|rounds| rounds.sort_by_key(|round| (moves(round), round.can_undo())));
    games
}

fn moves(round: &NimRound) -> usize {
    round.seated().game.moves().len()
}

/// The open games: first those in which the player is to move, and within each group the latest
/// first.
pub fn open_games(store: &mut Store) -> Vec<OpenGame> {
    let latest = games(store).into_iter().filter_map(|(id, mut rounds)| Some((id, rounds.pop()?)));
    let mut open: Vec<_> =
        latest.filter(|(_, round)| moves(round) > 0 && !round.is_over()).collect();
    open.sort_by_key(|(_, round)| (play::is_to_be_sent(round), Reverse(round.id().to_owned())));
    let listed = |(id, round): (u32, NimRound)| {
        let left = words::heaps(round.seated().game.position());
        let state = match play::is_to_be_sent(&round) {
            true => [t::duel_their_turn(t::your_friend()), t::post_unanswered(left)],
            false => [t::duel_your_turn(), t::post_friend_left(left)],
        };
        let title = t::post_game(id % SHOWN_ID);
        OpenGame { id, setup: round.setup().clone(), title, caption: joined(state, " · ") }
    };
    open.into_iter().map(listed).collect()
}

pub fn remove_game(id: u32, store: &mut Store) {
    for round in games(store).remove(&id).unwrap_or_default() {
        store.erase(&NimRound::key(round.setup(), store));
    }
}

/// Catches a link that would seat the player as their friend, or in a past turn. Returns the game's
/// latest position instead, and a sentence that says why.
pub fn game_as_it_stands(link: &NimSetup, store: &mut Store) -> Option<(NimSetup, String)> {
    let id = link.id.filter(|_| link.opponent == Opponent::ByLink)?;
    // A round seats whoever is to move after its link's moves.
    let (in_links_seat, in_other_seat): (Vec<_>, Vec<_>) = games(store)
        .remove(&id)?
        .into_iter()
        .partition(|round| round.setup().moves.len() % 2 == link.moves.len() % 2);
    let has_moved = |rounds: &[NimRound]| rounds.iter().any(NimRound::can_undo);
    // Two people who take turns on one device have moved from both seats.
    let (latest, why) = if has_moved(&in_other_seat) && !has_moved(&in_links_seat) {
        (in_other_seat.last()?, t::post_link_own())
    } else {
        let goes_on = |round: &&NimRound| {
            let moves = &round.setup().moves;
            moves.len() > link.moves.len() && moves.starts_with(&link.moves)
        };
        (in_links_seat.iter().rfind(goes_on)?, t::post_link_earlier())
    };
    Some((NimSetup { look: link.look, ..latest.setup().clone() }, why))
}
