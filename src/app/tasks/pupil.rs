//! The pupils who work on a set at this device, each apart from the others and from its own records.

use serde::{Deserialize, Serialize};

use super::{
    mark::{Deed, Mark, Outcome},
    set::TaskSet,
};
use crate::app::{
    base::{query::MOST_ID, typed::one_line},
    store::{PUPIL, Store, TASK_ROUND},
    text as t,
};

/// In characters.
pub const MOST_NICKNAME: usize = 20;

/// The ids of a set, and of someone who works on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pupil {
    pub set: u32,
    pub id: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Work {
    pub name: String,
    pub marks: Vec<Mark>,
    /// For each task, the id of the latest game that has counted as a try.
    games: Vec<String>,
}

impl Pupil {
    /// A nickname that has begun here before goes on where it was. Says why one is refused.
    pub fn enter(
        set: &TaskSet,
        typed: &str,
        random: u64,
        store: &mut Store,
    ) -> Result<Self, String> {
        let name = one_line(typed);
        match name.chars().count() {
            0 => return Err(t::nickname_missing()),
            1..=MOST_NICKNAME => {}
            _ => return Err(t::nickname_too_long(MOST_NICKNAME)),
        }
        let is_same = |(_, work): &(Self, Work)| work.name.to_lowercase() == name.to_lowercase();
        if let Some((pupil, _)) = Self::all(set.id(), store).into_iter().find(is_same) {
            return Ok(pupil);
        }
        let (pupil, tasks) = (Self { set: set.id(), id: random as u32 % MOST_ID }, set.tasks.len());
        let work =
            Work { name, marks: vec![Mark::default(); tasks], games: vec![String::new(); tasks] };
        store.write(&pupil.key(), &work);
        Ok(pupil)
    }

    /// By their nicknames.
    pub fn all(set: u32, store: &mut Store) -> Vec<(Self, Work)> {
        let start = format!("{PUPIL}{set}:");
        let keys = store.keys(&start);
        let pupils =
            keys.iter().filter_map(|key| Some(Self { set, id: key[start.len()..].parse().ok()? }));
        let mut all: Vec<_> =
            pupils.filter_map(|pupil| Some((pupil, pupil.work(store)?))).collect();
        all.sort_by_key(|(_, work)| work.name.to_lowercase());
        all
    }

    pub fn erase_all(set: u32, store: &mut Store) {
        for kind in [PUPIL, TASK_ROUND] {
            store.keys(&format!("{kind}{set}:")).iter().for_each(|key| store.remove(key));
        }
    }

    fn key(self) -> String {
        format!("{PUPIL}{}:{}", self.set, self.id)
    }

    /// What starts the key of this pupil's round in a task.
    pub fn scope(self, task: usize) -> String {
        format!("{TASK_ROUND}{}:{}:{task}:", self.set, self.id)
    }

    pub fn work(self, store: &mut Store) -> Option<Work> {
        store.read(&self.key())
    }

    /// Nothing changes a task that is solved.
    pub fn note(self, task: usize, deed: Deed, store: &mut Store) {
        let Some(mut work) = self.work(store) else { return };
        let open = work.marks.get_mut(task).filter(|mark| mark.outcome != Outcome::Solved);
        let Some((mark, latest_game)) = open.zip(work.games.get_mut(task)) else { return };
        let (tries, hints, outcome) = match deed {
            Deed::Hint => (mark.tries, mark.hints.saturating_add(1), Outcome::Begun),
            Deed::Answer { is_right } => {
                let outcome = if is_right { Outcome::Solved } else { Outcome::Unsolved };
                (mark.tries.saturating_add(1), mark.hints, outcome)
            }
            Deed::Game { id, outcome } => {
                let is_new = std::mem::replace(latest_game, id) != *latest_game;
                (mark.tries.saturating_add(is_new.into()), mark.hints, outcome)
            }
            Deed::Codes { tries, hints, outcome } => {
                (tries.max(mark.tries), hints.max(mark.hints), outcome)
            }
        };
        *mark = Mark { outcome: outcome.max(mark.outcome), tries, hints };
        store.write(&self.key(), &work);
    }
}

impl Work {
    pub fn mark(&self, task: usize) -> Mark {
        self.marks.get(task).copied().unwrap_or_default()
    }

    pub fn progress(&self) -> String {
        let solved = self.marks.iter().filter(|mark| mark.outcome == Outcome::Solved).count();
        t::solved_of(solved, self.marks.len())
    }

    /// The first from this one on that has not come to an end.
    pub fn next_task(&self, from: usize) -> Option<usize> {
        (from..self.marks.len()).find(|&task| self.mark(task).outcome < Outcome::Unsolved)
    }
}
