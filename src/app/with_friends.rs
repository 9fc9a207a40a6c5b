//! The games with other people that can be continued. Each has a link of its own.

use super::{
    bulls::{self, DuelLink, Party},
    nim::{NimRound, play},
    online::LiveRecord,
    round::Round,
    routes::{Link, Route},
    saved_rounds::route_of,
    store::{ROUND, Store, TAKEAWAY},
    text as t,
};
use crate::online::Millis;

/// So many finished parties stay, for Back to find.
const IDLE_PARTIES: usize = 3;
/// Nothing tells a game that the friend has dropped from one that they are thinking about.
const LISTED_LETTERS: usize = 3;

/// The saved rounds of one kind, the latest first, without those of embedded boards.
fn saved<R: Round>(setup_of: fn(Route) -> Option<R::Setup>, store: &mut Store) -> Vec<R> {
    let mut rounds = Vec::new();
    for key in [store.keys(ROUND), store.keys(TAKEAWAY)].concat() {
        if let Some(setup) = route_of(&key).and_then(setup_of)
            && key == R::key(&setup, store)
        {
            rounds.extend(R::saved(&setup, store));
        }
    }
    rounds.sort_unstable_by(|one, other| other.id().cmp(one.id()));
    rounds
}

/// Of the other parties, only the latest few are kept.
pub fn parties_under_way(store: &mut Store) -> Vec<Party> {
    let setup_of = |route| if let Route::Party(setup) = route { Some(setup) } else { None };
    let (under_way, idle): (Vec<_>, Vec<_>) =
        saved(setup_of, store).into_iter().partition(Party::is_under_way);
    for party in idle.iter().skip(IDLE_PARTIES) {
        store.remove(&Party::key(party.setup(), store));
    }
    under_way
}

/// The latest games by correspondence in which the player's move has had no answer.
pub fn unanswered_games(store: &mut Store) -> Vec<NimRound> {
    let setup_of = |route| match route {
        Route::Nim(setup) if setup.id.is_some() => Some(setup),
        _ => None,
    };
    let all: Vec<NimRound> = saved(setup_of, store);
    let moves = |round: &NimRound| round.seated().game.moves().len();
    let is_answered = |round: &NimRound| {
        all.iter().any(|other| other.setup().id == round.setup().id && moves(other) > moves(round))
    };
    let waiting = all.iter().filter(|round| play::is_to_be_sent(round) && !is_answered(round));
    waiting.take(LISTED_LETTERS).cloned().collect()
}

/// Each with its title and how it stands: live ones under way, those that this device keeps, and
/// finished live ones.
pub fn duels(now: Millis, store: &mut Store) -> Vec<(DuelLink, [String; 2])> {
    let kept =
        bulls::listed(store).into_iter().map(|(setup, words)| (DuelLink::Kept(setup), words));
    let [under_way, finished] =
        [false, true].map(|are_over| LiveRecord::listed(are_over, now, store));
    under_way.into_iter().chain(kept).chain(finished).collect()
}

/// The duel that a pasted message holds a friend's link to, or what is wrong.
pub fn pasted_duel(text: &str) -> Result<Route, String> {
    let from_friend = |word: &str| match Link::parse(word).route {
        Ok(route @ Route::Duel(DuelLink::Letter(_) | DuelLink::Live { .. })) => Some(route),
        _ => None,
    };
    text.split_whitespace().find_map(from_friend).ok_or_else(t::no_duel_link)
}
