//! How a round of either game is opened, saved, and kept the same in every tab.

use super::{
    Millis,
    daily::{self, Day},
    results::Finished,
    saved_rounds::tidy,
    store::Store,
};

/// The start of a round's key. The rest is the link that opens it.
pub const ROUND: &str = "round:";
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
