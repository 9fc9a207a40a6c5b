//! The queue of the player's own mistakes, and when each comes back.

use serde::{Deserialize, Serialize};

use super::{
    base::seed::link_id,
    store::{DRILL, Store, to_json},
};
use crate::{engine::bulls::advice::Maxim, online::Millis};

/// Only the latest so many mistakes are kept.
pub const KEPT_DRILLS: usize = 100;
/// The days until a mistake comes back: at first, and after each right answer in a row. One more
/// right answer retires it.
const GAPS: [Millis; 5] = [1, 3, 7, 14, 30];
pub const DAY: Millis = 24 * HOUR;
const HOUR: Millis = 3_600_000;
/// So that someone who trains at about the same time each day finds the next ones due.
const GRACE: Millis = 4 * HOUR;

/// The position in which a mistake was made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Slip {
    /// With the query of the link that opens it as a puzzle.
    Nim { link: String },
    /// With the rule that was ignored, and a guess that obeys it.
    Bulls { form: String, clues: String, maxim: Maxim, guess: String },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drill {
    pub slip: Slip,
    /// When the mistake was made, or the drill was last answered.
    pub at: Millis,
    /// The right answers in a row.
    pub streak: usize,
}

/// The part of a drill that says when it is due. The start screen reads no more than this.
#[derive(Deserialize)]
struct Timing {
    at: Millis,
    streak: usize,
}

impl Timing {
    fn due_at(&self) -> Option<Millis> {
        Some(self.at.saturating_add(GAPS.get(self.streak)? * DAY - GRACE))
    }
}

impl Drill {
    /// A mistake that is made again starts again.
    pub fn add(slip: Slip, made_at: Millis, store: &mut Store) {
        let all = Self::all(store);
        let (key, at) = match all.iter().find(|(_, drill)| drill.slip == slip) {
            Some((key, drill)) => (key.clone(), drill.at),
            None => (format!("{DRILL}{made_at:011x}-{}", link_id(&to_json(&slip))), made_at),
        };
        if made_at >= at {
            store.write(&key, &Self { slip, at: made_at, streak: 0 });
        }
        Self::surplus(&store.keys(DRILL)).iter().for_each(|key| store.remove(key));
    }

    /// Every drill with its key, the earliest mistake first.
    pub fn all(store: &mut Store) -> Vec<(String, Self)> {
        let keys = store.keys(DRILL).into_iter();
        keys.filter_map(|key| store.read(&key).map(|drill| (key, drill))).collect()
    }

    /// The keys of those that are due, the earliest mistake first.
    pub fn due(now: Millis, store: &mut Store) -> Vec<String> {
        let mut keys = store.keys(DRILL);
        keys.retain(|key| {
            store.read::<Timing>(key).and_then(|it| it.due_at()).is_some_and(|at| at <= now)
        });
        keys
    }

    /// `None` once it is retired.
    pub fn due_at(&self) -> Option<Millis> {
        Timing { at: self.at, streak: self.streak }.due_at()
    }

    #[must_use]
    pub fn answered(self, is_right: bool, now: Millis) -> Self {
        Self { at: now, streak: if is_right { self.streak.saturating_add(1) } else { 0 }, ..self }
    }

    /// Of these keys, those of drills that are too old to keep.
    pub fn surplus(keys: &[String]) -> Vec<String> {
        let mut own: Vec<_> = keys.iter().filter(|key| key.starts_with(DRILL)).cloned().collect();
        own.sort_unstable();
        own.dedup();
        own.truncate(own.len().saturating_sub(KEPT_DRILLS));
        own
    }
}
