//! The properties that each kind of record declares.

/// Turns one version's data into the next one's, both as JSON. `None` if it is damaged.
pub type Migration = fn(&str) -> Option<String>;

#[derive(Clone, Copy)]
pub struct Kind {
    /// The prefix of this kind's keys.
    pub start: &'static str,
    /// Text that the keys must also contain.
    pub part: &'static str,
    /// The kind's current version is 1 plus the number of migrations.
    pub migrations: &'static [Migration],
    pub transfer: Transfer,
    /// A record is erased together with any of these owners. The owner's id follows the prefix in
    /// its key.
    pub owners: &'static [Owner],
    pub worth: Worth,
}

impl Kind {
    pub const fn new(
        start: &'static str,
        transfer: Transfer,
        owners: &'static [Owner],
        worth: Worth,
    ) -> Self {
        Self { start, part: "", migrations: &[], transfer, owners, worth }
    }

    pub const fn containing(self, part: &'static str) -> Self {
        Self { part, ..self }
    }
}

/// Whether a record goes into an export, and how an import then merges it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transfer {
    Exported(Merge),
    /// Only if the player asks for it.
    OnRequest(Merge),
    StaysHere,
}

/// How an import checks a record, and what stays where the device has one under the same key.
/// docs/saves.md has the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merge {
    Setting,
    LessonPlace,
    Result,
    ResultPack,
    Round,
    PastRound,
    Grades,
    Drill,
    ValueTable,
    /// The key alone carries the information, so either side's record will do.
    Fact,
    SecretKey,
    RatedGame,
    TaskSet,
    Draft,
    Work,
    TableRow,
    Damaged,
    /// A later release's kind.
    Unknown,
}

/// What a person can erase as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Set,
    /// A set's table of results.
    Table,
    /// One pupil's work on a set, or that of all.
    Pupil,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worth {
    /// Losing such a record would hurt, so the browser is asked for persistent storage.
    Lasting,
    Passing,
}
