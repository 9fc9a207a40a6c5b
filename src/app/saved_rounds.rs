//! Saved rounds of any kind, as an import and the clearing-out see them.

use super::{
    bulls::{BullsRound, Party, ReverseRound},
    daily::Day,
    link::{Link, Route},
    nim::NimRound,
    round::{ROUND, Round},
    store::Store,
};

/// With more saved rounds than this, those with nothing to resume are dropped.
const CROWDED: usize = 40;

/// What can be told of a saved round without knowing its game.
pub struct Summary {
    pub id: String,
    /// Begun and not over.
    pub is_under_way: bool,
}

impl Summary {
    fn new<R: Round>(round: R) -> Self {
        Self { id: round.id().to_owned(), is_under_way: round.is_begun() && !round.is_over() }
    }

    /// `None` where the record is damaged.
    pub fn of(key: &str, data: &str) -> Option<Self> {
        match route(key)? {
            Route::Reverse(setup) => ReverseRound::decode(&setup, data).map(Self::new),
            Route::Party(setup) => Party::decode(&setup, data).map(Self::new),
            route => Self::of_game(&route, data),
        }
    }

    /// Knows only the two games of the first load, which so links no other round.
    fn of_game(route: &Route, data: &str) -> Option<Self> {
        match route {
            Route::Nim(setup) => NimRound::decode(setup, data).map(Self::new),
            Route::Bulls(setup) => BullsRound::decode(setup, data).map(Self::new),
            _ => None,
        }
    }

    pub fn saved(key: &str, store: &mut Store) -> Option<Self> {
        store.read(key, |data| Self::of(key, data))
    }
}

fn route(key: &str) -> Option<Route> {
    Link::parse(key.strip_prefix(ROUND)?).route.ok()
}

pub fn tidy(today: Day, store: &mut Store) {
    let keys = store.keys(ROUND);
    if keys.len() > CROWDED {
        for key in keys.iter().filter(|key| !key.contains(&today.to_string())) {
            let summary =
                store.read(key, |data| Some(Summary::of_game(&route(key)?, data))).flatten();
            if summary.is_some_and(|round| !round.is_under_way) {
                store.remove(key);
            }
        }
    }
}
