//! A task set in the making. It is saved with each change.

use super::{library::Library, set::TaskSet};
use crate::app::{
    store::{Store, TASKS_DRAFT},
    text as t,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetDraft {
    /// The id of the set that it changes.
    pub origin: Option<u32>,
    pub set: TaskSet,
}

impl SetDraft {
    /// The saved draft if there is one, and otherwise a fresh copy of `origin`.
    pub fn open(origin: Option<&TaskSet>, store: &mut Store) -> Self {
        let id = origin.map(TaskSet::id);
        let left = store.read::<String>(&key(id)).and_then(|text| TaskSet::read(&text).ok());
        Self { origin: id, set: left.or(origin.cloned()).unwrap_or_default() }
    }

    pub fn save(&self, store: &mut Store) {
        store.write(&key(self.origin), &self.set.write());
    }

    pub fn discard(&self, store: &mut Store) {
        store.erase(&key(self.origin));
    }

    /// Whether the draft differs from the set that it began as.
    pub fn is_changed(&self) -> bool {
        self.set.id() != self.origin.unwrap_or_else(|| TaskSet::default().id())
    }

    /// Gives the finished set's id.
    pub fn finish(&self, store: &mut Store) -> Result<u32, String> {
        if self.set.tasks.is_empty() {
            return Err(t::set_needs_a_task());
        }
        Library(store).replace(self.origin, &self.set);
        store.remove(&key(self.origin));
        Ok(self.set.id())
    }
}

fn key(origin: Option<u32>) -> String {
    origin.map_or(format!("{TASKS_DRAFT}new"), |id| format!("{TASKS_DRAFT}{id}"))
}
