//! The teacher's table: pupils by tasks.

use super::{
    code::ResultCode,
    mark::{Mark, Outcome},
    pupil::Pupil,
    set::TaskSet,
};
use crate::app::{
    store::{HANDED_IN, Store},
    text as t,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassTable {
    /// `None` on a device that has results for a set, but not the set.
    pub set: Option<TaskSet>,
    pub tasks: usize,
    /// By name. Namesakes are numbered, and each row has a mark for every task.
    pub rows: Vec<(String, Vec<Mark>)>,
}

impl ClassTable {
    pub fn of(id: u32, set: Option<TaskSet>, store: &mut Store) -> Self {
        let mut codes: Vec<_> = keys(id, store).iter().filter_map(|key| read(key, store)).collect();
        codes.sort_by_key(|code| code.name.to_lowercase());
        let longest = codes.iter().map(|code| code.marks.len()).max().unwrap_or(0);
        let tasks = set.as_ref().map_or(longest, |set| set.tasks.len());
        let row = |(index, code): (usize, &ResultCode)| {
            let name = match codes[..index].iter().filter(|other| other.name == code.name).count() {
                0 => code.name.clone(),
                earlier => format!("{} ({})", code.name, earlier + 1),
            };
            (
                name,
                (0..tasks).map(|task| code.marks.get(task).copied().unwrap_or_default()).collect(),
            )
        };
        Self { set, tasks, rows: codes.iter().enumerate().map(row).collect() }
    }

    pub fn pupils(id: u32, store: &Store) -> usize {
        keys(id, store).len()
    }

    /// The ids of the sets that have results.
    pub fn all(store: &Store) -> Vec<u32> {
        let id = |key: &String| key[HANDED_IN.len()..].split(':').next()?.parse().ok();
        let mut ids: Vec<_> = store.keys(HANDED_IN).iter().filter_map(id).collect();
        ids.dedup();
        ids
    }

    pub fn erase(id: u32, store: &mut Store) {
        keys(id, store).iter().for_each(|key| store.remove(key));
    }

    pub(super) fn entry(pupil: Pupil, store: &mut Store) -> Option<ResultCode> {
        read(&key(pupil), store)
    }

    pub(super) fn enter(code: &ResultCode, store: &mut Store) {
        store.write(&key(code.pupil), &code.write());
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

    /// The task that most pupils began and did not solve; then the one with the most hints; then the
    /// one with the most tries beyond its par. `None` where nobody had any trouble.
    pub fn hardest(&self) -> Option<usize> {
        let trouble = |&task: &usize| {
            let par = self.set.as_ref().map_or(1, |set| set.tasks[task].par());
            let stuck = self.marks(task).count() - self.solved(task);
            let hints: u32 = self.marks(task).map(|mark| mark.hints).sum();
            (stuck, hints, self.marks(task).map(|mark| mark.tries.saturating_sub(par)).sum::<u32>())
        };
        (0..self.tasks).rev().max_by_key(trouble).filter(|task| trouble(task) > (0, 0, 0))
    }

    /// As in "Task 3: Crack the lock".
    pub fn task_name(&self, task: usize) -> String {
        let title = self.set.as_ref().map(|set| set.tasks[task].title());
        Vec::from_iter([t::task_number(task + 1)].into_iter().chain(title)).join(": ")
    }

    /// How the class did in it.
    pub fn verdict(&self, task: usize) -> String {
        let sum = |count: fn(Mark) -> u32| self.marks(task).map(count).sum::<u32>();
        let (tries, hints) =
            (t::tries(sum(|mark| mark.tries)), t::hints_taken(sum(|mark| mark.hints)));
        t::task_verdict(self.solved(task), self.marks(task).count(), tries, hints)
    }
}

fn key(Pupil { set, id }: Pupil) -> String {
    format!("{HANDED_IN}{set}:{id}")
}

fn keys(id: u32, store: &Store) -> Vec<String> {
    store.keys(&format!("{HANDED_IN}{id}:"))
}

fn read(key: &str, store: &mut Store) -> Option<ResultCode> {
    ResultCode::find_all(&store.read::<String>(key)?).pop()?.code.ok()
}
