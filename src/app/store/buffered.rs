//! Stores records on the device, and in memory whenever the device refuses.

use std::{
    cell::{Cell, RefCell},
    collections::{BTreeMap, BTreeSet},
};

use super::{
    device::{Blocked, Change, NoRoom, PREFIX, Storage, StorageProblem, Stored, WriteError},
    format::Record,
    kinds::ANY_RESULT,
};

#[derive(Default)]
pub struct BufferedStorage {
    device: Option<Box<dyn Storage>>,
    /// Records that the device has refused. They are offered to it again later.
    waiting: BTreeMap<String, Record>,
    /// Records that last for this visit only, and never reach the device.
    for_visit: BTreeMap<String, Record>,
    /// Keys that count as removed, but stay on the device until no record is waiting.
    removed: BTreeSet<String>,
    /// The last record that the device had under each key, in case it stops answering.
    seen: RefCell<BTreeMap<String, Record>>,
    is_blocked: Cell<bool>,
}

impl BufferedStorage {
    pub fn new(device: Option<Box<dyn Storage>>) -> Self {
        Self { is_blocked: Cell::new(device.is_none()), device, ..Self::default() }
    }

    pub fn problem(&self) -> Option<StorageProblem> {
        if self.is_blocked.get() {
            Some(StorageProblem::Blocked)
        } else {
            (!self.waiting.is_empty()).then_some(StorageProblem::Full)
        }
    }

    /// `None` where the device does not answer.
    fn ask<T>(&self, question: impl FnOnce(&dyn Storage) -> Result<T, Blocked>) -> Option<T> {
        question(self.device.as_deref()?).inspect_err(|_| self.is_blocked.set(true)).ok()
    }

    fn note_seen(&self, key: &str, record: Option<&Record>) {
        // Results are not cached here. There may be tens of thousands, and the store has its own
        // list of them.
        match record.filter(|_| !key.starts_with(ANY_RESULT)) {
            Some(record) => self.seen.borrow_mut().insert(key.to_owned(), record.clone()),
            None => self.seen.borrow_mut().remove(key),
        };
    }

    pub fn get(&self, key: &str) -> Option<Stored> {
        match self.waiting.get(key).or_else(|| self.for_visit.get(key)) {
            Some(record) => Some(Ok(record.clone())),
            None if self.removed.contains(key) => None,
            None => self.on_device(key),
        }
    }

    pub fn on_device(&self, key: &str) -> Option<Stored> {
        let Some(stored) = self.ask(|device| device.get(&format!("{PREFIX}{key}"))) else {
            return self.seen.borrow().get(key).cloned().map(Ok);
        };
        self.note_seen(key, stored.as_ref().and_then(|stored| stored.as_ref().ok()));
        stored
    }

    pub fn items_on_device(&self) -> usize {
        self.ask(|device| device.count()).unwrap_or(0)
    }

    /// The keys that begin with `start`, in any order.
    pub fn keys(&self, start: &str) -> Vec<String> {
        let in_memory = |records: &BTreeMap<String, Record>| -> Vec<String> {
            records.keys().filter(|key| key.starts_with(start)).cloned().collect()
        };
        let mut keys = match self.ask(|device| device.keys(&format!("{PREFIX}{start}"))) {
            Some(keys) => {
                keys.iter().filter_map(|key| key.strip_prefix(PREFIX)).map(str::to_owned).collect()
            }
            None => in_memory(&self.seen.borrow()),
        };
        keys.retain(|key| !self.is_held_in_memory(key));
        [keys, in_memory(&self.waiting), in_memory(&self.for_visit)].concat()
    }

    fn is_held_in_memory(&self, key: &str) -> bool {
        self.waiting.contains_key(key)
            || self.for_visit.contains_key(key)
            || self.removed.contains(key)
    }

    fn forget(&mut self, key: &str) {
        self.waiting.remove(key);
        self.for_visit.remove(key);
        self.removed.remove(key);
    }

    pub fn keep_for_visit(&mut self, key: &str, record: Record) {
        self.forget(key);
        self.for_visit.insert(key.to_owned(), record);
    }

    /// Stores a record. If the device takes it, whatever it refused earlier is tried again.
    pub fn set(&mut self, key: &str, record: Record) {
        if self.device.is_none() {
            return self.keep_for_visit(key, record);
        }
        self.forget(key);
        match self.apply(key, Some(&record)) {
            Ok(()) => self.catch_up(),
            Err(_) => _ = self.waiting.insert(key.to_owned(), record),
        }
    }

    /// Removes a record. It stays on the device while any other record is waiting, since that one
    /// may be its replacement.
    pub fn remove(&mut self, key: &str) {
        self.forget(key);
        if !self.waiting.is_empty() || self.apply(key, None).is_err() {
            self.removed.insert(key.to_owned());
        }
    }

    /// Removes a record from the device at once. Use it when nothing replaces the record.
    pub fn erase(&mut self, key: &str) {
        self.forget(key);
        if self.apply(key, None).is_err() {
            self.removed.insert(key.to_owned());
        }
    }

    fn apply(&mut self, key: &str, record: Option<&Record>) -> Result<(), WriteError> {
        let Some(device) = &mut self.device else { return Ok(()) };
        let outcome = match record {
            Some(record) => device.set(&format!("{PREFIX}{key}"), record),
            None => device.remove(&format!("{PREFIX}{key}")).map_err(WriteError::from),
        };
        if record.is_some() || outcome.is_err() {
            self.is_blocked.set(outcome == Err(WriteError::Blocked));
        }
        outcome.inspect(|()| self.note_seen(key, record))
    }

    pub fn catch_up(&mut self) {
        while let Some((key, record)) = self.waiting.pop_first() {
            if self.apply(&key, Some(&record)).is_err() {
                self.waiting.insert(key, record);
                return;
            }
        }
        std::mem::take(&mut self.removed).iter().for_each(|key| self.erase(key));
    }

    /// Makes all of these changes, or none. No key may occur twice.
    pub fn change_all(&mut self, changes: &[Change]) -> Result<(), NoRoom> {
        if self.device.is_none() {
            for (key, record) in changes {
                match record {
                    Some(record) => self.keep_for_visit(key, record.clone()),
                    None => self.forget(key),
                }
            }
            return Ok(());
        }
        let (writes, removals): (Vec<_>, Vec<_>) =
            changes.iter().partition(|(_, record)| record.is_some());
        let outcome = match self.apply_all(&[&writes[..], &removals].concat()) {
            // The writes do not fit yet, so try the removals first. If that fails too, the room
            // that they freed is enough to put them back.
            Err(WriteError::Full) if self.would_take_back(&removals) => {
                self.apply_all(&[removals, writes].concat())
            }
            outcome => outcome,
        };
        outcome.map_err(|_| NoRoom)?;
        changes.iter().for_each(|(key, _)| self.forget(key));
        self.catch_up();
        Ok(())
    }

    /// Whether removed records could be put back. It rewrites one of them in place, which a merely
    /// full device accepts and a device that refuses every write does not.
    fn would_take_back(&mut self, removals: &[&Change]) -> bool {
        let sample = removals.iter().find_map(|(key, _)| Some((key, self.on_device(key)?.ok()?)));
        sample.is_some_and(|(key, record)| self.apply(key, Some(&record)).is_ok())
    }

    fn apply_all(&mut self, changes: &[&Change]) -> Result<(), WriteError> {
        let mut before = Vec::new();
        let outcome = changes.iter().try_for_each(|(key, record)| {
            // A damaged text could not be put back. It is only still here if there was no room to
            // set it aside, so report the device as full.
            let old = self.on_device(key).transpose().map_err(|_| WriteError::Full)?;
            self.apply(key, record.as_ref()).map(|()| before.push((key, old)))
        });
        if outcome.is_err() {
            // Roll back in reverse order, so that each old record has the room that it had before.
            for (key, old) in before.into_iter().rev() {
                if self.apply(key, old.as_ref()).is_err() && !self.is_held_in_memory(key) {
                    self.waiting.extend(old.map(|old| (key.clone(), old)));
                }
            }
        }
        outcome
    }
}
