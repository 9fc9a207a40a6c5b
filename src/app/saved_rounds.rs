//! Opening rounds, and clearing out those that nobody would miss.

use super::{
    base::{day::Day, seed::Seed},
    bulls::{BullsRound, DuelLink, DuelRound, Lock, LockRound, Party, ReverseRound},
    correspondence,
    nim::{BlitzRound, NimRound, Stage, StageRound},
    round::Round,
    routes::{Link, Route},
    store::{LOCK, ROUND, ROUND_KINDS, Store, TAKEAWAY, without_pupil},
    text as t,
};

/// With more saved rounds than this, those with nothing to resume are dropped.
const CROWDED: usize = 40;

/// A value of `returning_to` for when the round's id is unknown, because a frame's history does not
/// outlast its page.
pub const ANY_ROUND: &str = "*";

/// Opens the unfinished round with this set-up, or else a new one. A finished round opens only if
/// it was the only try, or if the player returns to it by reload or Back. In that case
/// `returning_to` is its id.
pub fn open<R: Round>(
    setup: &R::Setup,
    returning_to: Option<&str>,
    seed: Seed,
    store: &mut Store,
) -> R {
    let is_returned_to =
        |saved: &R| returning_to.is_some_and(|id| id == ANY_ROUND || id == saved.id());
    adopt(&R::key(setup, store), store);
    let resumed = R::saved(setup, store).filter(|saved| match saved.is_over() {
        true => is_returned_to(saved) || saved.is_only_try(),
        false if saved.is_left_behind() => is_returned_to(saved),
        false => !store.has_result(saved.id()),
    });
    let Some(mut round) = resumed else { return begin(setup, seed, store) };
    if round.lapse(seed) {
        round.save(seed.now, store);
    }
    round
}

/// An embedded board's round may have been saved without its page's id. It is moved to the first
/// page that opens it.
fn adopt(key: &str, store: &mut Store) {
    if let Some((pageless, _)) = key.split_once("&page=")
        && !store.contains(key)
        && let Some(Ok(record)) = store.stored(pageless)
    {
        _ = store.change_all(&[(pageless.to_owned(), None), (key.to_owned(), Some(record))]);
    }
}

/// Starts again with the same set-up. A round that another tab has begun after this one is joined.
pub fn restart<R: Round>(round: &R, seed: Seed, store: &mut Store) -> R {
    match round.is_over() {
        true => open(round.setup(), None, seed, store),
        false => begin(round.setup(), seed, store),
    }
}

/// The label of a button that opens a game: `fresh`, unless it leads to a round that is under way.
pub fn start_label<R: Round>(setup: &R::Setup, fresh: String, store: &mut Store) -> String {
    let key = R::key(setup, store);
    if is_saved_under_way::<R>(&key, setup, store) == Some(true) { t::resume() } else { fresh }
}

fn begin<R: Round>(setup: &R::Setup, seed: Seed, store: &mut Store) -> R {
    let round = R::start(setup, seed, store);
    round.save(seed.now, store);
    round
}

/// What can be told of a saved round without knowing its game.
pub struct Summary {
    pub id: String,
    /// Begun and not over.
    pub is_under_way: bool,
    pub is_over: bool,
    pub is_only_try: bool,
    /// Whether it was won, and its score, once a counted round is over.
    pub outcome: Option<(bool, u32)>,
    pub played: Vec<String>,
    pub noted: Vec<String>,
}

impl Summary {
    fn new<R: Round>(round: R) -> Self {
        Self {
            id: round.id().to_owned(),
            is_under_way: round.is_under_way(),
            is_over: round.is_over(),
            is_only_try: round.is_only_try(),
            outcome: round.result(0).map(|result| (result.won, result.score)),
            played: round.played(),
            noted: round.noted(),
        }
    }

    /// `None` where the record is damaged.
    pub fn of(key: &str, data: &str) -> Option<Self> {
        match route_of(key)? {
            Route::Nim(setup) => NimRound::decode(&setup, data).map(Self::new),
            Route::Stage(name) => StageRound::decode(&Stage::named(&name)?, data).map(Self::new),
            Route::Blitz => BlitzRound::decode(&(), data).map(Self::new),
            Route::Bulls(setup) => BullsRound::decode(&setup, data).map(Self::new),
            Route::Reverse(setup) => ReverseRound::decode(&setup, data).map(Self::new),
            Route::Party(setup) => Party::decode(&setup, data).map(Self::new),
            Route::Duel(DuelLink::Kept(setup)) => DuelRound::decode(&setup, data).map(Self::new),
            Route::Lock(setup) => LockRound::decode(&Lock::new(&setup).ok()?, data).map(Self::new),
            _ => None,
        }
    }

    pub fn saved(key: &str, store: &mut Store) -> Option<Self> {
        store.read_with(key, |data| Self::of(key, data))
    }
}

/// Whether this link opens a round that is begun and not over.
pub fn is_under_way(query: &str, store: &mut Store) -> bool {
    let mut saved =
        ROUND_KINDS.iter().filter_map(|kind| Summary::saved(&format!("{kind}{query}"), store));
    saved.any(|round| round.is_under_way)
}

pub fn route_of(key: &str) -> Option<Route> {
    let key = without_pupil(key);
    Link::parse(ROUND_KINDS.iter().find_map(|kind| key.strip_prefix(kind))?).route.ok()
}

/// Erases idle rounds of Nim and of Bulls and Cows once there are many. Call it when a game ends or
/// an unusual one is opened. It keeps the round on screen, today's puzzles, open games by
/// correspondence, and challenges, which have only one try.
pub fn clear_out_games(shown: &Route, today: Day, store: &mut Store) {
    let shown = match shown {
        Route::Nim(setup) => NimRound::key(setup, store),
        Route::Bulls(setup) => BullsRound::key(setup, store),
        _ => String::new(),
    };
    let keys_by_kind = [ROUND, TAKEAWAY].map(|kind| store.keys(kind));
    let keys: Vec<_> = keys_by_kind.iter().filter(|keys| keys.len() > CROWDED).flatten().collect();
    let open_games = if keys.is_empty() { Vec::new() } else { correspondence::open_games(store) };
    let is_open_game = |id| open_games.iter().any(|game| Some(game.id) == id);
    for key in keys {
        let is_under_way = match route_of(key) {
            _ if *key == shown || key.contains(&today.to_string()) => None,
            Some(Route::Nim(setup)) if is_open_game(setup.id) => None,
            Some(Route::Bulls(setup)) if setup.challenge.is_some() => None,
            Some(Route::Nim(setup)) => is_saved_under_way::<NimRound>(key, &setup, store),
            Some(Route::Bulls(setup)) => is_saved_under_way::<BullsRound>(key, &setup, store),
            _ => None,
        };
        if is_under_way == Some(false) {
            store.erase(key);
        }
    }
}

/// Like [`clear_out_games`], for locks. It keeps the lock on screen and today's.
pub fn clear_out_locks(shown: &Lock, today: Day, store: &mut Store) {
    let (keys, shown) = (store.keys(LOCK), LockRound::key(shown, store));
    if keys.len() > CROWDED {
        for key in keys.iter().filter(|&key| *key != shown && !key.contains(&today.to_string())) {
            if LockRound::is_idle(key, store) {
                store.erase(key);
            }
        }
    }
}

fn is_saved_under_way<R: Round>(key: &str, setup: &R::Setup, store: &mut Store) -> Option<bool> {
    store.read_with(key, |data| R::decode(setup, data)).map(|round| round.is_under_way())
}
