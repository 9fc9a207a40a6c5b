//! The ladder: beat Hard in each mode, and then play online.

use super::{setup::NimSetup, stats::has_beaten_hard, words};
use crate::{
    app::{
        base::choices::Choice,
        store::{RoundResult, Store},
        text as t,
    },
    engine::nim::{Level, Mode},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ladder {
    pub advice: String,
    pub rungs: Vec<Rung>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rung {
    pub name: String,
    /// For a screen reader, with its state.
    pub label: String,
    /// `None` for online play.
    pub setup: Option<NimSetup>,
    pub is_beaten: bool,
    pub is_next: bool,
}

impl Ladder {
    /// `None` until the results are read.
    pub fn of(store: &mut Store) -> Option<Self> {
        let look = store.choice().unwrap_or_default();
        let results = store.results_if_read()?;
        let next = next_rung(results);
        let mut rungs = Vec::new();
        for &mode in Mode::ALL {
            let (name, is_beaten) = (words::mode(mode), has_beaten_hard(results, mode));
            let setup = NimSetup { look, ..NimSetup::standard(mode, Level::Hard) };
            rungs.push(Rung {
                label: if is_beaten { t::rung_beaten(&name) } else { t::rung_open(&name) },
                name,
                setup: Some(setup.with_fitting_look()),
                is_beaten,
                is_next: next == Some(mode),
            });
        }
        let (name, is_next) = (t::online_rung(), next.is_none());
        rungs.push(Rung { label: name.clone(), name, setup: None, is_beaten: false, is_next });
        let advice = next.map_or_else(t::ladder_done, |mode| t::ladder_next(words::mode(mode)));
        Some(Self { advice, rungs })
    }
}

/// The first mode in which Hard is still unbeaten.
pub fn next_rung(results: &[RoundResult]) -> Option<Mode> {
    Mode::ALL.iter().copied().find(|&mode| !has_beaten_hard(results, mode))
}
