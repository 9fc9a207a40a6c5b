//! What an import tells the player.

use crate::app::{display::sentences, routes::Route, text as t, titles};

/// In megabytes. A browser stores about 5 million characters, and an export may spell each with six.
pub const MOST_MEGABYTES: u64 = 32;

/// Why a file is refused. A refused file adds and removes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    Unreadable,
    TooLarge,
    Empty,
    /// It stops being JSON on this line.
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
    /// So many rounds had two results, and the one from there stands.
    Results(Origin, usize),
    /// Of two rounds with this link, the one from there stayed, and the other had play in it.
    Round(Origin, Route),
    /// A rated game had two results, and the one from there stands.
    Rated(Origin),
    /// There were two keys for online play, and the one from there stayed.
    Key(Origin),
    KeptSettings,
    /// A later version's records differ, and this version cannot judge them.
    KeptUnknown,
    /// There was no room otherwise.
    Thinned,
    /// The file has letters that its encoding has spoilt.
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

    pub fn counts(&self) -> String {
        sentences([
            Some(t::imported(self.added, self.known)),
            (self.unfinished > 0).then(|| t::imported_unfinished(self.unfinished)),
            self.has_lessons.then(t::imported_lessons),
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
            Self::Key(Origin::Device) => t::import_kept_key(),
            Self::Key(Origin::File) => t::import_took_key(),
            Self::KeptUnknown => t::import_kept_unknown(),
            Self::Thinned => t::import_thinned(),
            Self::Garbled => t::import_garbled(),
        }
    }
}
