//! What an import keeps when the device and the file have the same draft, pupil or table row.

use crate::app::{
    store::{from_json, to_json},
    tasks::{CollectedCode, TaskSet, Work},
};

/// What to do with two drafts that differ.
pub enum Drafts {
    /// The file's draft holds nothing that the device's lacks.
    KeepOurs,
    TakeTheirs,
    /// Each draft has tasks of its own. The file's draft is added to the teacher's list as this
    /// set.
    KeepBoth(TaskSet),
}

pub fn drafts(ours: &str, theirs: &str) -> Drafts {
    let [ours, theirs] = [ours, theirs].map(|data| TaskSet::read(&from_json::<String>(data)?).ok());
    let holds = |set: &TaskSet, other: &TaskSet| {
        set.tasks.starts_with(&other.tasks) && (other.title.is_empty() || other.title == set.title)
    };
    match ours.zip(theirs) {
        Some((ours, theirs)) if holds(&theirs, &ours) => Drafts::TakeTheirs,
        Some((ours, theirs)) if !holds(&ours, &theirs) => Drafts::KeepBoth(theirs),
        _ => Drafts::KeepOurs,
    }
}

/// A pupil's work from both sides, merged. `None` if the device already has all of it.
pub fn merged_work(ours: &str, theirs: &str) -> Option<String> {
    let (ours, theirs) = (Work::decode(ours), Work::decode(theirs)?);
    let merged = ours.clone().unwrap_or_else(|| theirs.clone()).merged(theirs);
    (Some(&merged) != ours.as_ref()).then(|| to_json(&merged))
}

/// Whether the file's row has more work in it.
pub fn is_further(ours: &str, theirs: &str) -> bool {
    let effort = |data| CollectedCode::decode(data).map(|entry| entry.code.effort());
    effort(theirs) > effort(ours)
}
