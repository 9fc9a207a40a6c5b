//! Saved records. Each has its own key and version, so that tabs do not overwrite each other's
//! records, and damage to one record affects no other.

mod buffered;
mod device;
mod format;
mod json;
mod kind;
mod kinds;
mod log;
mod pack;
mod records;
mod results;
mod settings;
mod slices;

pub use device::{Blocked, Change, NoRoom, PREFIX, Storage, StorageProblem, Stored, WriteError};
pub use format::{FORMATS, Formats, Opened, Record, without_pupil};
pub use json::{from_json, to_json};
pub use kind::{Kind, Merge, Migration, Owner, Transfer, Worth};
pub use kinds::*;
pub use log::RoundResult;
pub use pack::{is_packable, pack, unpack};
pub use records::Store;
