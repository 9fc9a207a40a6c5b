//! What an import tells the player.

use crate::app::{
    base::{choices::Lang, day::Day},
    daily::{self, Puzzle, Streak},
    display::sentences,
    routes::Route,
    store::{ONLINE_KEY, Store},
    text as t, titles,
};

/// The size limit for an import. A browser stores about 5 million characters, and an export may
/// escape each of them as six.
pub const MOST_MEGABYTES: u64 = 32;

/// Why a file is refused. A refused file adds and removes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    Unreadable,
    TooLarge,
    Empty,
    /// The file has a JSON syntax error on this line.
    NotJson(usize),
    NotAnExport,
    Newer,
    /// The record with this key cannot be read.
    Damaged(String),
    NoRoom,
}

impl ImportError {
    pub fn explain(&self) -> String {
        t::import_refused(match self {
            Self::Unreadable => t::import_unreadable(),
            Self::TooLarge => t::import_too_large(MOST_MEGABYTES),
            Self::Empty => t::import_empty(),
            Self::NotJson(line) => t::import_not_json(line),
            Self::NotAnExport => t::import_not_an_export(),
            Self::Newer => t::import_newer(),
            Self::Damaged(key) => t::import_damaged(key.chars().take(60).collect::<String>()),
            Self::NoRoom => t::import_no_room(),
        })
    }
}

/// How many counted rounds a file brought, how many of them were here already, and what else the
/// player should know.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: usize,
    pub known: usize,
    /// Games and parties that can be continued.
    pub unfinished: usize,
    pub has_lessons: bool,
    /// Task sets, including drafts and earlier versions.
    pub task_sets: usize,
    /// Rows of a teacher's tables, and pupils' work.
    pub pupils: usize,
    /// The file's secret key, if the device has a different one. The player chooses between them.
    pub offered_key: Option<String>,
    pub notes: Vec<Note>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Device,
    File,
}

impl Origin {
    pub(super) fn file_if(is_from_file: bool) -> Self {
        if is_from_file { Self::File } else { Self::Device }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// This many rounds had two different results, and the one from this origin was kept.
    Results(Origin, usize),
    /// Both sides had a round with this link. The one from this origin was kept, and some play in
    /// the other was lost.
    Round(Origin, Route),
    /// A rated game had two different results, and the one from this origin was kept.
    Rated(Origin),
    /// This daily puzzle was first tried and not solved on one device, and then solved on the other.
    SolvedLater(Puzzle, Day),
    /// Keeping such a failed first try has shortened a streak. Holds the streak before and after
    /// the import.
    Streak([Streak; 2]),
    /// Online play continues with the secret key from this origin.
    Key(Origin),
    /// The device had no language chosen, so it takes the file's.
    Language(Lang),
    /// Each side had a draft. The file's draft is now a set with this title.
    DraftListed(String),
    KeptSettings,
    /// Records from a later release differ. This release cannot compare them, so it keeps the
    /// device's.
    KeptUnknown,
    /// Old results were packed, because the import would not have fitted otherwise.
    Thinned,
    /// The file was saved in an encoding that has spoilt some of its letters.
    Garbled,
}

impl Imported {
    pub(super) fn count(&mut self, is_taken: bool) {
        *(if is_taken { &mut self.added } else { &mut self.known }) += 1;
    }

    pub(super) fn note(&mut self, note: Note) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// The player has chosen which of two secret keys stays.
    pub fn settle_key(&mut self, stays: Origin, store: &mut Store) {
        let Some(key) = self.offered_key.take() else { return };
        if stays == Origin::File {
            store.write(ONLINE_KEY, &key);
        }
        self.note(Note::Key(stays));
    }

    pub fn counts(&self) -> String {
        let is_only_classwork = self.added + self.known == 0 && self.task_sets + self.pupils > 0;
        sentences([
            Some(if is_only_classwork {
                t::import_done()
            } else {
                t::imported(self.added, self.known)
            }),
            (self.unfinished > 0).then(|| t::imported_unfinished(self.unfinished)),
            self.has_lessons.then(t::imported_lessons),
            (self.task_sets > 0).then(|| t::imported_sets(self.task_sets)),
            (self.pupils > 0).then(|| t::imported_pupils(self.pupils)),
        ])
    }
}

impl Note {
    pub fn explain(&self) -> String {
        match self {
            Self::Results(Origin::Device, count) => t::import_kept_results(count),
            Self::Results(Origin::File, count) => t::import_took_results(count),
            Self::Round(origin, route) => sentences([
                Some(t::import_two_rounds(titles::of_round(route))),
                Some(match origin {
                    Origin::Device => t::import_kept_round(),
                    Origin::File => t::import_took_round(),
                }),
            ]),
            Self::KeptSettings => t::import_kept_settings(),
            Self::Rated(Origin::Device) => t::import_kept_rated(),
            Self::Rated(Origin::File) => t::import_took_rated(),
            Self::SolvedLater(puzzle, day) => {
                t::import_solved_later(daily::words::title(*puzzle), daily::words::date(*day))
            }
            Self::Streak([before, now]) => sentences([
                (now.current < before.current)
                    .then(|| t::import_streak_fell(before.current, now.current)),
                (now.longest < before.longest)
                    .then(|| t::import_longest_fell(before.longest, now.longest)),
            ]),
            Self::Key(Origin::Device) => t::import_kept_key(),
            Self::Key(Origin::File) => t::import_took_key(),
            Self::Language(lang) => t::import_set_language(t::own_name(*lang)),
            Self::DraftListed(title) => t::import_listed_draft(title),
            Self::KeptUnknown => t::import_kept_unknown(),
            Self::Thinned => t::import_thinned(),
            Self::Garbled => t::import_garbled(),
        }
    }
}
