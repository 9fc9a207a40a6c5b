//! Opening rounds, and clearing out those that nobody would miss.

use super::{
    base::{day::Day, seed::Seed},
    bulls::{BullsRound, Party, ReverseRound},
    daily,
    nim::NimRound,
    round::Round,
    routes::{Link, Route},
    store::{ROUND, Store},
    text as t,
};

/// With more saved rounds than this, those with nothing to resume are dropped.
const CROWDED: usize = 40;

/// The unfinished round with this set-up, or else a new one. A finished one opens only for a daily
/// puzzle, and for a player who comes back to it by reload or Back: `returning_to` is its id then.
pub fn open<R: Round>(
    setup: &R::Setup,
    returning_to: Option<&str>,
    seed: Seed,
    store: &mut Store,
) -> R {
    R::saved(setup, store)
        .filter(|saved| match saved.is_over() {
            true => returning_to == Some(saved.id()) || daily::is_counting_id(saved.id()),
            false if saved.is_sent() => returning_to == Some(saved.id()),
            false => !store.has_result(saved.id()),
        })
        .unwrap_or_else(|| begin(setup, seed, store))
}

/// Starts again with the same set-up. A round that another tab has begun after this one is joined.
pub fn restart<R: Round>(round: &R, seed: Seed, store: &mut Store) -> R {
    match round.is_over() {
        true => open(round.setup(), None, seed, store),
        false => begin(round.setup(), seed, store),
    }
}

/// Whether [`restart`] would give another round to play.
pub fn is_repeatable(round: &impl Round) -> bool {
    round.is_over() && round.is_begun() && !daily::is_counting_id(round.id())
}

/// What the button to a game says: `fresh`, unless it leads to a round that is under way.
pub fn start_label<R: Round>(setup: &R::Setup, fresh: String, store: &mut Store) -> String {
    let is_under_way = R::saved(setup, store).is_some_and(|round| round.is_under_way());
    if is_under_way { t::resume() } else { fresh }
}

fn begin<R: Round>(setup: &R::Setup, seed: Seed, store: &mut Store) -> R {
    let round = R::start(setup, seed, store);
    // Only a new set-up adds a record, and listing the rounds is slow when there are many results.
    if !store.contains(&R::key(setup, store)) {
        clear_out(seed.today, store);
    }
    round.save(seed.now, store);
    round
}

/// What can be told of a saved round without knowing its game.
pub struct Summary {
    pub id: String,
    /// Begun and not over.
    pub is_under_way: bool,
}

impl Summary {
    fn new<R: Round>(round: R) -> Self {
        Self { id: round.id().to_owned(), is_under_way: round.is_under_way() }
    }

    /// `None` where the record is damaged.
    pub fn of(key: &str, data: &str) -> Option<Self> {
        match route(key)? {
            Route::Reverse(setup) => ReverseRound::decode(&setup, data).map(Self::new),
            Route::Party(setup) => Party::decode(&setup, data).map(Self::new),
            route => Self::of_game(&route, data),
        }
    }

    /// For the two main games alone. The clearing-out is part of the first load, and would pull
    /// the code of every other kind of round into it.
    fn of_game(route: &Route, data: &str) -> Option<Self> {
        match route {
            Route::Nim(setup) => NimRound::decode(setup, data).map(Self::new),
            Route::Bulls(setup) => BullsRound::decode(setup, data).map(Self::new),
            _ => None,
        }
    }

    pub fn saved(key: &str, store: &mut Store) -> Option<Self> {
        store.read_with(key, |data| Self::of(key, data))
    }
}

fn route(key: &str) -> Option<Route> {
    Link::parse(key.strip_prefix(ROUND)?).route.ok()
}

fn clear_out(today: Day, store: &mut Store) {
    let keys = store.keys(ROUND);
    if keys.len() > CROWDED {
        for key in keys.iter().filter(|key| !key.contains(&today.to_string())) {
            let summary =
                store.read_with(key, |data| Some(Summary::of_game(&route(key)?, data))).flatten();
            if summary.is_some_and(|round| !round.is_under_way) {
                store.remove(key);
            }
        }
    }
}
