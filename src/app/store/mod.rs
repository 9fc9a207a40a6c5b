//! Saved records. Each has a key and a version of its own, so that tabs do not overwrite each
//! other's and damage to one costs no other.

mod device;
mod format;
mod log;
mod object;
mod pack;
mod records;
mod results;
mod settings;
mod slices;

pub use device::{Change, NoRoom, PREFIX, Storage, StorageProblem};
pub use format::{
    ANY_RESULT, DAMAGED, DEVICE, DUEL, FORMATS, Format, Formats, GRADES, HANDED_IN, LATE, LESSON,
    LIVE_DUEL, LOCK, Migration, ONLINE_KEY, OPENED, Opened, PAST, PROVEN, PUPIL, RATED, RESULT,
    RESULT_PACK, ROUND, ROUND_KINDS, Record, SETTING, TAKEAWAY, TASK_ROUND, TASKS, TASKS_DRAFT,
    TASKS_EARLIER, UNDER_WAY, from_json, to_json,
};
pub use log::RoundResult;
pub use object::from_json_object;
pub use pack::{is_packable, pack, unpack};
pub use records::Store;
