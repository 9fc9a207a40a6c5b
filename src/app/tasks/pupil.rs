//! The pupils who work on a set at this device. Each pupil's work is kept apart from the others'
//! and from the device's own records.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{
    mark::{Mark, Outcome, PupilAction},
    set::TaskSet,
};
use crate::app::{
    base::query::MOST_ID,
    store::{Owner, PUPIL, Store, TASK_ROUND, from_json},
    text::{self as t, names},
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
    /// The hints that have counted, each with its task.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    hinted: BTreeSet<(usize, String)>,
}

/// Why a nickname does not begin new work.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotEntered {
    Refused(String),
    /// This pupil has already begun under the nickname, and may or may not be the one who is
    /// typing.
    Taken(Pupil, String),
}

impl Pupil {
    pub fn enter(
        set: &TaskSet,
        typed: &str,
        random: u64,
        store: &mut Store,
    ) -> Result<Self, NotEntered> {
        let name = names::tidy(typed);
        match name.chars().count() {
            0 => return Err(NotEntered::Refused(t::nickname_missing())),
            1..=MOST_NICKNAME => {}
            _ => return Err(NotEntered::Refused(t::nickname_too_long(MOST_NICKNAME))),
        }
        let mut begun = Self::all(set.id(), store).into_iter();
        if let Some((pupil, theirs)) = begun.find(|(_, theirs)| names::is_same(theirs, &name)) {
            return Err(NotEntered::Taken(pupil, theirs));
        }
        let (pupil, tasks) = (Self { set: set.id(), id: random as u32 % MOST_ID }, set.tasks.len());
        let (marks, games) = (vec![Mark::default(); tasks], vec![String::new(); tasks]);
        store.write(&pupil.key(), &Work { name, marks, games, hinted: BTreeSet::new() });
        Ok(pupil)
    }

    /// The pupils who have begun this set, with their nicknames and sorted by them.
    pub fn all(set: u32, store: &mut Store) -> Vec<(Self, String)> {
        let start = format!("{PUPIL}{set}:");
        let keys = store.keys(&start);
        let pupils =
            keys.iter().filter_map(|key| Some(Self { set, id: key[start.len()..].parse().ok()? }));
        let named = pupils.filter_map(|pupil| Some((pupil, pupil.work(store)?.name)));
        t::sort_by_name(named.collect(), |(_, name)| name)
    }

    /// Erases the pupil's work, and their row in this device's table.
    pub fn erase(self, store: &mut Store) {
        store.erase_owned(Owner::Pupil, &format!("{}:{}", self.set, self.id));
    }

    fn key(self) -> String {
        format!("{PUPIL}{}:{}", self.set, self.id)
    }

    /// The prefix for the key of this pupil's round in a task.
    pub fn scope(self, task: usize) -> String {
        format!("{TASK_ROUND}{}:{}:{task}:", self.set, self.id)
    }

    pub fn work(self, store: &mut Store) -> Option<Work> {
        store.read_with(&self.key(), Work::decode)
    }

    /// Records what the pupil did in a task. A solved task never changes again.
    pub fn note(self, task: usize, action: PupilAction, store: &mut Store) {
        let Some(mut work) = self.work(store) else { return };
        let open = work.marks.get_mut(task).filter(|mark| mark.outcome != Outcome::Solved);
        let Some((mark, latest_game)) = open.zip(work.games.get_mut(task)) else { return };
        let (tries, hints, outcome) = match action {
            PupilAction::Hint(name) => {
                let is_new = work.hinted.insert((task, name));
                (mark.tries, mark.hints.saturating_add(is_new.into()), Outcome::Begun)
            }
            PupilAction::Answer { is_right } => {
                let outcome = if is_right { Outcome::Solved } else { Outcome::Unsolved };
                (mark.tries.saturating_add(1), mark.hints, outcome)
            }
            PupilAction::Entry { is_right, fills_table } => {
                let outcome = if fills_table { Outcome::Solved } else { Outcome::Begun };
                (mark.tries.saturating_add((fills_table || !is_right).into()), mark.hints, outcome)
            }
            PupilAction::Game { id, outcome } => {
                let is_new = std::mem::replace(latest_game, id) != *latest_game;
                (mark.tries.saturating_add(is_new.into()), mark.hints, outcome)
            }
            PupilAction::Codes { tries, hints, outcome } => {
                (tries.max(mark.tries), hints.max(mark.hints), outcome)
            }
        };
        *mark = Mark { outcome: outcome.max(mark.outcome), tries, hints };
        store.write(&self.key(), &work);
    }
}

impl Work {
    pub fn decode(data: &str) -> Option<Self> {
        let mut work: Self = from_json(data)?;
        // An editor may have saved the nickname's letters decomposed, which can make it too long
        // for a result code.
        let name = names::tidy(&work.name);
        if (1..=MOST_NICKNAME).contains(&name.chars().count()) {
            work.name = name;
        }
        Some(work)
    }

    /// All that the pupil has done on either of two devices.
    pub fn merged(mut self, other: Self) -> Self {
        let ours = self.marks.iter_mut().zip(&mut self.games);
        for ((mark, game), (their_mark, their_game)) in
            ours.zip(other.marks.into_iter().zip(other.games))
        {
            if their_mark.tries > mark.tries {
                *game = their_game;
            }
            *mark = mark.further(their_mark);
        }
        self.hinted.extend(other.hinted);
        self
    }

    /// The names of the hints that have counted in this task.
    pub fn hints(&self, task: usize) -> Vec<String> {
        self.hinted.iter().filter(|(its, _)| *its == task).map(|(_, name)| name.clone()).collect()
    }

    pub fn mark(&self, task: usize) -> Mark {
        self.marks.get(task).copied().unwrap_or_default()
    }

    pub fn progress(&self) -> String {
        let solved = self.marks.iter().filter(|mark| mark.outcome == Outcome::Solved).count();
        t::solved_of(solved, self.marks.len())
    }

    /// The first unfinished task, from index `from` on.
    pub fn next_task(&self, from: usize) -> Option<usize> {
        (from..self.marks.len()).find(|&task| self.mark(task).outcome < Outcome::Unsolved)
    }
}
