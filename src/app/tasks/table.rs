//! The teacher's table: pupils by tasks.

use std::collections::HashSet;

use super::{
    collected::{CollectedCode, CollectedCodes},
    mark::{Mark, Outcome},
    set::TaskSet,
};
use crate::app::{
    pausing::PausingStore,
    store::{HANDED_IN, Owner, Store},
    text as t,
};

/// A phone draws this many cells in one frame without stalling.
const CELLS_IN_A_FRAME: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassTable {
    /// `None` on a device that has results for a set, but not the set.
    pub set: Option<TaskSet>,
    pub tasks: usize,
    /// Sorted by name. Namesakes are numbered, and each row has a mark for every task.
    pub rows: Vec<Row>,
}

pub type Row = (String, Vec<Mark>);

impl ClassTable {
    pub async fn of(id: u32, set: Option<TaskSet>, store: impl PausingStore) -> Self {
        let codes = CollectedCodes::of(id, store).await.into_rows();
        let longest = codes.iter().map(|(_, code)| code.marks.len()).max().unwrap_or(0);
        let tasks = set.as_ref().map_or(longest, |set| set.tasks.len());
        let rows = codes.into_iter().map(|(name, mut code)| {
            code.marks.resize(tasks, Mark::default());
            (name, code.marks)
        });
        Self { set, tasks, rows: rows.collect() }
    }

    /// The rows to draw next: those that are `drawn` already, and as many more as one frame has time for.
    pub fn next_rows(&self, drawn: &[Row]) -> Vec<Row> {
        let drawn: HashSet<_> = drawn.iter().collect();
        let mut room = 0..CELLS_IN_A_FRAME / (self.tasks + 1);
        self.rows
            .iter()
            .filter(|row| drawn.contains(row) || room.next().is_some())
            .cloned()
            .collect()
    }

    pub fn pupils(id: u32, store: &Store) -> usize {
        CollectedCode::keys(id, store).len()
    }

    /// The ids of the sets that have results.
    pub fn all(store: &Store) -> Vec<u32> {
        let id = |key: &String| key[HANDED_IN.len()..].split(':').next()?.parse().ok();
        let mut ids: Vec<_> = store.keys(HANDED_IN).iter().filter_map(id).collect();
        ids.dedup();
        ids
    }

    pub fn erase(id: u32, store: &mut Store) {
        store.erase_owned(Owner::Table, &id.to_string());
    }

    fn marks(&self, task: usize) -> impl Iterator<Item = Mark> {
        self.rows
            .iter()
            .map(move |(_, marks)| marks[task])
            .filter(|mark| mark.outcome != Outcome::Open)
    }

    pub fn solved(&self, task: usize) -> usize {
        self.marks(task).filter(|mark| mark.outcome == Outcome::Solved).count()
    }

    /// The task that the most pupils began and did not solve. Ties are broken by failures, then by
    /// hints, and then by tries beyond par. `None` if nobody had any trouble.
    pub fn hardest(&self) -> Option<usize> {
        let trouble = |&task: &usize| {
            let par = self.set.as_ref().map_or(1, |set| set.tasks[task].par());
            let stuck = self.marks(task).count() - self.solved(task);
            let hints: u32 = self.marks(task).map(|mark| mark.hints).sum();
            let failed = self.marks(task).filter(|mark| mark.outcome == Outcome::Unsolved).count();
            let tries: u32 = self.marks(task).map(|mark| mark.tries.saturating_sub(par)).sum();
            (stuck, failed, hints, tries)
        };
        (0..self.tasks).rev().max_by_key(trouble).filter(|task| trouble(task) > (0, 0, 0, 0))
    }

    /// As in "Task 3: Crack the lock".
    pub fn task_name(&self, task: usize) -> String {
        let title = self.set.as_ref().map(|set| set.tasks[task].title());
        let number = t::task_number(task + 1);
        match title {
            Some(title) => format!("{number}: {title}"),
            None => number,
        }
    }

    /// How the class did in this task.
    pub fn verdict(&self, task: usize) -> String {
        let sum = |count: fn(Mark) -> u32| self.marks(task).map(count).sum::<u32>();
        let (tries, hints) =
            (t::tries(sum(|mark| mark.tries)), t::hints_taken(sum(|mark| mark.hints)));
        t::task_verdict(self.solved(task), self.marks(task).count(), tries, hints)
    }
}
