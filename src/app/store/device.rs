//! A device's storage, and how it can fail.

use super::format::Record;

/// Sets the app's keys apart from those of other pages on the same site.
pub const PREFIX: &str = "knobel:";

/// The device did not take a set of changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoRoom;

/// The browser refuses access. It may begin to do so at any time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blocked;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WriteError {
    Full,
    Blocked,
}

impl From<Blocked> for WriteError {
    fn from(Blocked: Blocked) -> Self {
        Self::Blocked
    }
}

/// A record to store under a key, or with `None` to remove.
pub type Change = (String, Option<Record>);

/// What is stored under a key: a record, or the raw text if that is not a record.
pub type Stored = Result<Record, String>;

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
    fn get(&self, key: &str) -> Result<Option<Stored>, Blocked>;
    fn set(&mut self, key: &str, record: &Record) -> Result<(), WriteError>;
    fn remove(&mut self, key: &str) -> Result<(), Blocked>;
    /// The keys that begin with `start`, in any order.
    fn keys(&self, start: &str) -> Result<Vec<String>, Blocked>;
    fn count(&self) -> Result<usize, Blocked>;
}
