//! Records under keys: on the device where it lets us, and in memory where it does not.

use super::format::Record;

/// Sets the app's keys apart from those of other pages on the same site.
pub const PREFIX: &str = "knobel:";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoRoom;

/// A record to store under a key, or with `None` to remove.
pub type Change = (String, Option<Record>);

/// Why not everything is being saved or read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageProblem {
    Blocked,
    Full,
    Newer,
    Damaged,
}

/// The part of `localStorage` that the app needs.
pub trait Storage: Send + Sync {
    /// What is no record comes as the text that it is.
    fn get(&self, key: &str) -> Option<Result<Record, String>>;
    fn set(&mut self, key: &str, record: &Record) -> Result<(), NoRoom>;
    fn remove(&mut self, key: &str);
    /// Those that start like this, in any order.
    fn keys(&self, start: &str) -> Vec<String>;
    fn count(&self) -> usize;
}

pub struct BufferedStorage {
    device: Option<Box<dyn Storage>>,
    /// What is not on the device, sorted by key. It hides the device's record under the same key.
    memory: Vec<Unsaved>,
}

struct Unsaved {
    key: String,
    record: Record,
    /// It is to go to the device once there is room.
    is_waiting: bool,
}

impl BufferedStorage {
    pub fn new(device: Option<Box<dyn Storage>>) -> Self {
        Self { device, memory: Vec::new() }
    }

    pub fn problem(&self) -> Option<StorageProblem> {
        let is_full = || self.memory.iter().any(|unsaved| unsaved.is_waiting);
        match self.device {
            None => Some(StorageProblem::Blocked),
            Some(_) => is_full().then_some(StorageProblem::Full),
        }
    }

    fn place(&self, key: &str) -> Result<usize, usize> {
        self.memory.binary_search_by(|unsaved| unsaved.key.as_str().cmp(key))
    }

    pub fn get(&self, key: &str) -> Option<Result<Record, String>> {
        match self.place(key) {
            Ok(place) => Some(Ok(self.memory[place].record.clone())),
            Err(_) => self.on_device(key),
        }
    }

    pub fn on_device(&self, key: &str) -> Option<Result<Record, String>> {
        self.device.as_ref()?.get(&[PREFIX, key].concat())
    }

    pub fn keep_for_visit(&mut self, key: &str, record: Record) {
        self.remember(Unsaved { key: key.to_owned(), record, is_waiting: false });
    }

    fn remember(&mut self, unsaved: Unsaved) {
        match self.place(&unsaved.key) {
            Ok(place) => self.memory[place] = unsaved,
            Err(place) => self.memory.insert(place, unsaved),
        }
    }

    fn forget(&mut self, key: &str) {
        if let Ok(place) = self.place(key) {
            self.memory.remove(place);
        }
    }

    /// Also tries again whatever found no room earlier.
    pub fn set(&mut self, key: &str, record: Record) {
        self.remember(Unsaved { key: key.to_owned(), record, is_waiting: true });
        self.catch_up();
    }

    fn catch_up(&mut self) {
        if let Some(device) = &mut self.device {
            self.memory.retain(|Unsaved { key, record, is_waiting }| {
                !is_waiting || device.set(&[PREFIX, key].concat(), record).is_err()
            });
        }
    }

    /// Makes all of these changes, or none.
    pub fn change_all(&mut self, changes: &[Change]) -> Result<(), NoRoom> {
        let Some(device) = self.device.as_deref_mut() else {
            for (key, record) in changes {
                match record {
                    Some(record) => self.keep_for_visit(key, record.clone()),
                    None => self.forget(key),
                }
            }
            return Ok(());
        };
        let mut undone = Vec::new();
        for (key, record) in changes {
            let key = [PREFIX, key].concat();
            // A damaged text is still in its place only if there was no room to set it aside.
            match device.get(&key).transpose() {
                Ok(old) if apply(device, &key, record).is_ok() => undone.push((key, old)),
                _ => {
                    // Backwards, so that each old record has the room that it had before.
                    undone.iter().rev().try_for_each(|(key, old)| apply(device, key, old))?;
                    return Err(NoRoom);
                }
            }
        }
        changes.iter().for_each(|(key, _)| self.forget(key));
        self.catch_up();
        Ok(())
    }

    pub fn remove(&mut self, key: &str) {
        self.forget(key);
        if let Some(device) = &mut self.device {
            device.remove(&[PREFIX, key].concat());
        }
    }

    pub fn items_on_device(&self) -> usize {
        self.device.as_ref().map_or(0, |device| device.count())
    }

    /// In any order.
    pub fn keys(&self, start: &str) -> Vec<String> {
        let on_device = self.device.as_ref().map(|device| device.keys(&[PREFIX, start].concat()));
        let mut keys = Vec::new();
        for key in on_device.unwrap_or_default() {
            keys.extend(key.strip_prefix(PREFIX).map(str::to_owned));
        }
        for Unsaved { key, .. } in &self.memory {
            if key.starts_with(start) && self.on_device(key).is_none() {
                keys.push(key.clone());
            }
        }
        keys
    }
}

fn apply(device: &mut dyn Storage, key: &str, record: &Option<Record>) -> Result<(), NoRoom> {
    match record {
        Some(record) => device.set(key, record)?,
        None => device.remove(key),
    }
    Ok(())
}
