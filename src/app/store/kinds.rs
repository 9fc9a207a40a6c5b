//! Every kind of record, and what becomes of it. Export, import and erasing all go by this table,
//! and a debug build refuses to write a key that is not in it.

use super::{
    json::{from_json, to_json},
    kind::{
        Kind, Merge, Owner,
        Transfer::{Exported, OnRequest, StaysHere},
        Worth::{Lasting, Passing},
    },
};

// How the keys of each kind start.
pub const SETTING: &str = "setting:";
/// How far a lesson has got. The lesson's name follows.
pub const LESSON_PLACE: &str = "setting:place-in-";
pub const RESULT: &str = "result:";
pub const RESULT_PACK: &str = "result-pack:";
/// How the keys of both single results and packs start.
pub const ANY_RESULT: &str = "result";
/// The rest of the key is the link that opens the round.
pub const ROUND: &str = "round:";
/// Like [`ROUND`], for a lock. It has its own prefix because the first release would take a
/// `round:` that it cannot open for a damaged one.
pub const LOCK: &str = "lock:";
/// Like [`LOCK`], for Nim under another rule, in a stage, or in Blitz.
pub const TAKEAWAY: &str = "takeaway:";
/// Like [`LOCK`], for a duel by link or on one device.
pub const DUEL: &str = "duel:";
pub const ROUND_KINDS: [&str; 4] = [ROUND, LOCK, TAKEAWAY, DUEL];
pub const OPENED: &str = "opened:";
/// A finished round of Bulls and Cows. These keys sort by time. A round's grades have the same key,
/// with [`GRADES`] as the prefix.
pub const PAST: &str = "past:";
pub const GRADES: &str = "grades:";
/// A mistake that the training asks again. These keys sort by the time of the mistake.
pub const DRILL: &str = "drill:";
/// A table of safe positions and values. The parameters of its rule follow.
pub const TABLE: &str = "values:";
pub const LESSON: &str = "lesson:";
/// A daily puzzle that was solved on a try that does not count. The puzzle's id follows.
pub const LATE: &str = "late:";
/// A challenge whose secret the player chose. The challenge's id follows.
pub const OWN_CHALLENGE: &str = "own-challenge:";
pub const ONLINE_KEY: &str = "online-key";
pub const RATED: &str = "rated:";
/// Despite its name, this prefix does not decide whether a record is exported. [`KINDS`] does.
pub const DEVICE: &str = "device:";
pub const LIVE_DUEL: &str = "device:duel:";
pub const PROVEN: &str = "device:proven";
/// The rounds that the start screen offers to continue.
pub const UNDER_WAY: &str = "device:under-way";
/// The key of the stage or lesson that was finished last.
pub const LATEST_STOP: &str = "device:latest-stop";
/// A sprint under way. An embedded board's key has a suffix.
pub const SPRINT: &str = "device:sprint";
/// The sitting of the training that is under way.
pub const SITTING: &str = "device:sitting";
/// Which mistake of a game is being retried.
pub const RETRY_PLACE: &str = "device:retry";
/// A teacher's task set.
pub const TASKS: &str = "tasks:";
pub const TASKS_DRAFT: &str = "device:draft:";
/// A set as it was before a change, since its link may have gone out.
pub const TASKS_EARLIER: &str = "device:earlier:";
/// A pupil's marks in a set.
pub const PUPIL: &str = "device:pupil:";
/// A pupil's round in a task. Numbers follow, and then the round's usual key.
pub const TASK_ROUND: &str = "device:task:";
/// Like [`TABLE`], for a pupil. The ids of the set and the pupil come first.
pub const PUPIL_TABLE: &str = "device:values:";
/// A result code in the teacher's table.
pub const HANDED_IN: &str = "device:handed-in:";
/// The text of a record that could not be read. Its key follows.
pub const DAMAGED: &str = "damaged:";

/// For records that are not erased with a set or a pupil. They stay until they are replaced or
/// removed individually.
const NOBODY: &[Owner] = &[];
const A_ROUND: Kind = Kind::new(ROUND, Exported(Merge::Round), NOBODY, Passing);
const A_TAKEAWAY: Kind = Kind::new(TAKEAWAY, Exported(Merge::Round), NOBODY, Passing);
const NIM: Kind = A_ROUND.containing("game=nim");

/// A record is of the first kind that its key fits.
pub const KINDS: &[Kind] = &[
    Kind::new(LESSON_PLACE, Exported(Merge::LessonPlace), NOBODY, Passing),
    Kind::new(SETTING, Exported(Merge::Setting), NOBODY, Passing),
    Kind::new(RESULT, Exported(Merge::Result), NOBODY, Lasting),
    Kind::new(RESULT_PACK, Exported(Merge::ResultPack), NOBODY, Lasting),
    // A game by correspondence goes on for days.
    Kind { worth: Lasting, ..NIM.containing("vs=post") },
    Kind { worth: Lasting, ..A_TAKEAWAY.containing("vs=post") },
    NIM,
    A_ROUND.containing("guesser=bot"),
    A_ROUND.containing("game=bulls"),
    A_ROUND.containing("view=party"),
    A_TAKEAWAY.containing("stage="),
    A_TAKEAWAY.containing("mode=blitz"),
    A_TAKEAWAY,
    Kind::new(LOCK, Exported(Merge::Round), NOBODY, Passing),
    Kind::new(DUEL, Exported(Merge::Round), NOBODY, Lasting),
    Kind::new(OPENED, Exported(Merge::Fact), NOBODY, Lasting),
    Kind::new(PAST, Exported(Merge::PastRound), NOBODY, Lasting),
    Kind::new(GRADES, Exported(Merge::Grades), NOBODY, Passing),
    Kind::new(DRILL, Exported(Merge::Drill), NOBODY, Passing),
    Kind::new(TABLE, Exported(Merge::ValueTable), NOBODY, Lasting),
    Kind::new(LESSON, Exported(Merge::Fact), NOBODY, Lasting),
    Kind::new(LATE, Exported(Merge::Fact), NOBODY, Lasting),
    Kind::new(OWN_CHALLENGE, Exported(Merge::Fact), NOBODY, Passing),
    Kind::new(ONLINE_KEY, OnRequest(Merge::SecretKey), NOBODY, Passing),
    Kind::new(RATED, Exported(Merge::RatedGame), NOBODY, Lasting),
    Kind::new(TASKS, Exported(Merge::TaskSet), &[Owner::Set], Lasting),
    Kind::new(TASKS_DRAFT, Exported(Merge::Draft), &[Owner::Set], Lasting),
    Kind::new(TASKS_EARLIER, Exported(Merge::TaskSet), &[Owner::Set], Lasting),
    Kind::new(PUPIL, Exported(Merge::Work), &[Owner::Pupil], Lasting),
    Kind::new(TASK_ROUND, Exported(Merge::Round), &[Owner::Pupil], Lasting),
    Kind::new(PUPIL_TABLE, Exported(Merge::ValueTable), &[Owner::Pupil], Lasting),
    Kind::new(
        HANDED_IN,
        Exported(Merge::TableRow),
        &[Owner::Set, Owner::Table, Owner::Pupil],
        Lasting,
    ),
    // Each device must give its own consent, and live play holds the secrets of one connection, so
    // these are not exported.
    Kind::new("device:agreed-", StaysHere, NOBODY, Passing),
    Kind::new("device:resume", StaysHere, NOBODY, Passing),
    Kind::new(LIVE_DUEL, StaysHere, NOBODY, Passing),
    Kind::new(PROVEN, StaysHere, NOBODY, Passing),
    Kind::new(LATEST_STOP, StaysHere, NOBODY, Passing),
    // These only bring a screen back after a reload.
    Kind::new(SPRINT, StaysHere, NOBODY, Passing),
    Kind::new(SITTING, StaysHere, NOBODY, Passing),
    Kind::new(RETRY_PLACE, StaysHere, NOBODY, Passing),
    Kind {
        migrations: &[list_links_without_titles],
        ..Kind::new(UNDER_WAY, StaysHere, NOBODY, Passing)
    },
    Kind::new(DAMAGED, Exported(Merge::Damaged), NOBODY, Passing),
];

/// Version 1 had a line for each round: its link, a tab, and its title in the language that was
/// spoken when it was saved.
fn list_links_without_titles(data: &str) -> Option<String> {
    let lines: String = from_json(data)?;
    let links = lines.lines().filter_map(|line| Some(line.split_once('\t')?.0));
    Some(to_json(&links.collect::<Vec<_>>()))
}
