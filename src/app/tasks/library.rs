//! The task sets that a teacher keeps on this device.

use super::{
    ready::ready_sets,
    set::{MOST_TITLE, TaskSet},
    table::ClassTable,
};
use crate::app::{
    store::{Owner, Store, TASKS, TASKS_EARLIER},
    text as t,
};

pub struct Library<'a>(pub &'a mut Store);

impl Library<'_> {
    /// The sets, sorted by title. A set from a later release stays stored, but is not listed.
    pub fn all(&mut self) -> Vec<TaskSet> {
        let keys = self.0.keys(TASKS);
        t::sort_by_name(keys.iter().filter_map(|key| self.read(key)).collect(), |set| &set.title)
    }

    fn read(&mut self, key: &str) -> Option<TaskSet> {
        TaskSet::read(&self.0.read::<String>(key)?).ok()
    }

    /// Finds one of the teacher's sets, an earlier version of one, or a ready-made set.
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

    /// Adds a set to the list once it has results. A ready-made set needs this too, since its id
    /// changes with the language.
    pub(super) fn keep_listed(&mut self, id: u32) {
        if !self.has(id) {
            self.find(id).inspect(|set| self.keep(set));
        }
    }

    /// Replaces a set with its new version. The old version is listed only while it has results.
    pub fn replace(&mut self, old: Option<u32>, set: &TaskSet) {
        self.keep(set);
        self.0.remove(&earlier_key(set.id()));
        if let Some(old) = old.filter(|&id| id != set.id()).and_then(|id| self.read(&key(id))) {
            self.0.write(&earlier_key(old.id()), &old.write());
            if ClassTable::pupils(old.id(), self.0) == 0 {
                self.0.remove(&key(old.id()));
            }
        }
    }

    /// Its title, with a word that tells it from its later version.
    pub fn label(&self, set: &TaskSet) -> String {
        let is_earlier = self.0.contains(&earlier_key(set.id()));
        if is_earlier { t::earlier_version(set.name()) } else { set.name() }
    }

    /// Keeps the set that a link holds, or says why it cannot.
    pub fn adopt(&mut self, written: &str) -> Result<TaskSet, String> {
        TaskSet::read(written).inspect(|set| self.keep(set))
    }

    /// Copies a set under a new title, so that the copy has its own link and its own table.
    pub fn copy(&mut self, set: &TaskSet) -> TaskSet {
        let stem: String = set.name().chars().take(MOST_TITLE - 6).collect();
        let numbered = |number| TaskSet { title: format!("{stem} ({number})"), ..set.clone() };
        let copy = (2..1000).map(numbered).find(|copy| !self.has(copy.id()));
        let copy = copy.unwrap_or_else(|| set.clone());
        self.keep(&copy);
        copy
    }

    /// Erases a set together with its table and its draft.
    pub fn remove(&mut self, id: u32) {
        self.0.erase_owned(Owner::Set, &id.to_string());
    }
}

fn earlier_key(id: u32) -> String {
    format!("{TASKS_EARLIER}{id}")
}

fn key(id: u32) -> String {
    format!("{TASKS}{id}")
}
