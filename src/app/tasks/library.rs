//! The task sets that a teacher keeps on this device.

use super::{
    link::TasksLink,
    ready::ready_sets,
    set::{MOST_TITLE, TaskSet},
    table::ClassTable,
};
use crate::app::{
    base::query::Query,
    store::{Store, TASKS, TASKS_DRAFT, TASKS_EARLIER},
    text as t,
};

pub struct Library<'a>(pub &'a mut Store);

impl Library<'_> {
    /// By their titles. One from a later version stays stored, and is not listed.
    pub fn all(&mut self) -> Vec<TaskSet> {
        let keys = self.0.keys(TASKS);
        let mut sets: Vec<_> = keys.iter().filter_map(|key| self.read(key)).collect();
        sets.sort_by_key(|set| set.title.to_lowercase());
        sets
    }

    fn read(&mut self, key: &str) -> Option<TaskSet> {
        TaskSet::read(&self.0.read::<String>(key)?).ok()
    }

    /// One of the teacher's own, an earlier version of one, or a ready one.
    pub fn find(&mut self, id: u32) -> Option<TaskSet> {
        let ready = || ready_sets().into_iter().map(|(set, _)| set).find(|set| set.id() == id);
        self.read(&key(id)).or_else(|| self.read(&earlier_key(id))).or_else(ready)
    }

    pub fn has(&self, id: u32) -> bool {
        self.0.contains(&key(id))
    }

    pub fn keep(&mut self, set: &TaskSet) {
        self.0.write(&key(set.id()), &set.write());
    }

    /// The old version leaves the list until results come in for it.
    pub fn replace(&mut self, old: Option<u32>, set: &TaskSet) {
        if let Some(old) = old.and_then(|id| self.read(&key(id))) {
            self.0.write(&earlier_key(old.id()), &old.write());
            if ClassTable::pupils(old.id(), self.0) == 0 {
                self.0.remove(&key(old.id()));
            }
        }
        self.0.remove(&earlier_key(set.id()));
        self.keep(set);
    }

    /// Its title, with a word that tells it from its later version.
    pub fn label(&self, set: &TaskSet) -> String {
        let is_earlier = self.0.contains(&earlier_key(set.id()));
        if is_earlier { t::earlier_version(set.name()) } else { set.name() }
    }

    /// Keeps the set whose link is in this text, or says why it cannot.
    pub fn adopt(&mut self, pasted: &str) -> Result<TaskSet, String> {
        let link = |word| match TasksLink::read(&Query::parse(word)) {
            Ok(TasksLink::Set(set) | TasksLink::Work(set, ..)) => Some(set),
            _ => None,
        };
        // The link may have words around it, or a mail program may have wrapped it.
        let whole = link(pasted).ok_or_else(t::no_set_link)?;
        let set = TaskSet::read(&whole).or_else(|_| {
            TaskSet::read(&pasted.split_whitespace().find_map(link).unwrap_or_default())
        })?;
        self.keep(&set);
        Ok(set)
    }

    /// Under a title of its own, so that it has its own link and its own table.
    pub fn copy(&mut self, set: &TaskSet) -> TaskSet {
        let stem: String = set.name().chars().take(MOST_TITLE - 6).collect();
        let numbered = |number| TaskSet { title: format!("{stem} ({number})"), ..set.clone() };
        let copy = (2..1000).map(numbered).find(|copy| !self.has(copy.id()));
        let copy = copy.unwrap_or_else(|| set.clone());
        self.keep(&copy);
        copy
    }

    /// With its table and its draft.
    pub fn remove(&mut self, id: u32) {
        ClassTable::erase(id, self.0);
        self.0.remove(&format!("{TASKS_DRAFT}{id}"));
        self.0.remove(&earlier_key(id));
        self.0.remove(&key(id));
    }
}

fn earlier_key(id: u32) -> String {
    format!("{TASKS_EARLIER}{id}")
}

fn key(id: u32) -> String {
    format!("{TASKS}{id}")
}
