//! How a round of either game is opened, saved, and kept the same in every tab.

use super::{
    Millis,
    bulls::{BullsRound, Party, ReverseRound},
    daily::{self, Day},
    link::{Link, Route},
    nim::NimRound,
    results::Finished,
    store::Store,
};

/// The start of a round's key. The rest is the link that opens it.
pub const ROUND: &str = "round:";
/// With more saved rounds than this, those with nothing to resume are dropped.
const CROWDED: usize = 40;

/// What a new round needs from the outside world.
#[derive(Clone, Copy, Debug)]
pub struct Spark {
    pub now: Millis,
    pub today: Day,
    pub seed: u64,
}

impl Spark {
    /// Sorts by time, and shares only half of the seed, so that it does not tell the secret.
    pub fn id(self) -> String {
        format!("{:011x}{:08x}", self.now, self.seed as u32)
    }
}

pub trait Round: Clone + PartialEq {
    type Setup: Clone;

    fn start(setup: &Self::Setup, spark: Spark, store: &mut Store) -> Self;
    /// The query of the link that resumes a round with this set-up.
    fn slot(setup: &Self::Setup) -> String;
    fn setup(&self) -> &Self::Setup;
    fn id(&self) -> &str;
    fn is_over(&self) -> bool;
    /// Whether the player has done anything that they would miss.
    fn is_begun(&self) -> bool;
    /// Whether it has passed into other hands, so that its link starts a new one.
    fn is_sent(&self) -> bool {
        false
    }
    /// The entry for the log, once a counted round is over.
    fn result(&self, now: Millis) -> Option<Finished>;
    fn encode(&self) -> String;
    /// Replays saved data, all of it or not at all.
    fn decode(setup: &Self::Setup, data: &str) -> Option<Self>;

    fn key(setup: &Self::Setup, store: &Store) -> String {
        [ROUND, &Self::slot(setup), &store.board].concat()
    }

    fn saved(setup: &Self::Setup, store: &mut Store) -> Option<Self> {
        store.read(&Self::key(setup, store), |data| Self::decode(setup, data))
    }

    /// The unfinished round with this set-up, or else a new one. A finished one opens only for a
    /// player who comes back to it by reload or Back, which `returning_to` names by its id, and for
    /// a daily puzzle.
    fn open(
        setup: &Self::Setup,
        returning_to: Option<&str>,
        spark: Spark,
        store: &mut Store,
    ) -> Self {
        Self::saved(setup, store)
            .filter(|saved| match saved.is_over() {
                true => returning_to == Some(saved.id()) || daily::is_counting_id(saved.id()),
                false if saved.is_sent() => returning_to == Some(saved.id()),
                false => !store.has_result(saved.id()),
            })
            .unwrap_or_else(|| Self::begin(setup, spark, store))
    }

    fn begin(setup: &Self::Setup, spark: Spark, store: &mut Store) -> Self {
        let round = Self::start(setup, spark, store);
        // Only a new set-up adds a record, and to list them takes long beside many results.
        if !store.contains(&Self::key(setup, store)) {
            tidy(spark.today, store);
        }
        round.save(spark.now, store);
        round
    }

    /// Takes over what another tab did, and says whether there was anything. A result stays on
    /// screen while the other tab goes on to a new round.
    fn sync(&mut self, store: &mut Store) -> bool {
        if self.is_over() {
            return false;
        }
        let newer = Self::saved(self.setup(), store).filter(|saved| saved != self);
        newer.map(|saved| *self = saved).is_some()
    }

    fn save(&self, now: Millis, store: &mut Store) {
        if let Some(result) = self.result(now) {
            store.record(&result);
        }
        store.write(&Self::key(self.setup(), store), &self.encode());
    }

    /// Changes the round and saves it. Does nothing but catch up, and gives `None`, where another
    /// tab got there first: the change was meant for a round that is no more.
    fn act<T>(
        &mut self,
        now: Millis,
        store: &mut Store,
        change: impl FnOnce(&mut Self) -> T,
    ) -> Option<T> {
        if self.is_over() || self.sync(store) {
            return None;
        }
        let outcome = change(self);
        self.save(now, store);
        Some(outcome)
    }
}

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

fn tidy(today: Day, store: &mut Store) {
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
