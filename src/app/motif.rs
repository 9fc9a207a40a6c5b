//! The small picture that stands for a game, a stage or a lesson.

use super::{
    base::{
        choices::{Habit, Look, Page},
        form::Form,
        symbols::Peg,
        typed::joined,
    },
    bulls::DuelLink,
    nim::{NimSetup, RowPiece, Stage, rule_words},
    routes::Route,
};
use crate::engine::{
    bulls::Length,
    nim::{Last, Mode},
};

/// A picture has room for this many heaps, and this many pieces in each.
const MOST_HEAPS: usize = 5;
const TALLEST: u32 = 4;
const MOST_ROWS: usize = 3;
/// The most pieces that a picture shows as one move.
const LONGEST_MOVE: u32 = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Motif {
    /// One heap, with the largest move lifted. In misère play its last piece is dark.
    Row {
        taken: u32,
        look: Look,
        last: Last,
    },
    Heaps {
        sizes: Vec<u32>,
        look: Look,
        last: Last,
    },
    Rows {
        piece: RowPiece,
        lengths: Vec<u32>,
    },
    /// A rule or an idea of Nim, in numbers.
    Numbers(String),
    Queen,
    Clock,
    /// A tile for each character.
    Tiles(String),
    Pegs(Vec<Peg>),
    Lock(Length),
}

impl Motif {
    /// Nim's things lie on felt, and those of Bulls and Cows on slate.
    pub fn is_on_felt(&self) -> bool {
        !matches!(self, Self::Tiles(_) | Self::Pegs(_) | Self::Lock(_))
    }

    pub fn secret(form: impl Into<Form>) -> Self {
        let form = form.into();
        if form.has_colours() {
            Self::sample(form)
        } else {
            Self::Tiles("?".repeat(form.rules().places()))
        }
    }

    /// A code that shows what is special about the form: its first and last symbols, and a repeat.
    pub fn sample(form: Form) -> Self {
        let (rules, (first, last)) = (form.rules(), form.rules().symbols().into_inner());
        let middle = (first + 1..).take(rules.places() - 2);
        let mut digits: Vec<_> = [first].into_iter().chain(middle).chain([last]).collect();
        if rules.repeats() {
            digits[1] = first;
        }
        match form.has_colours() {
            true => Self::Pegs(digits.iter().filter_map(|&it| form.symbols().peg(it)).collect()),
            false => Self::Tiles(joined(digits, "")),
        }
    }

    pub fn of(route: &Route) -> Self {
        match route {
            Route::Nim(setup) if setup.mode == Some(Mode::Heaps) && setup.heaps.is_none() => {
                Self::of_nim(setup, &[2, 3, 4])
            }
            Route::Nim(setup) => Self::of_nim(setup, setup.heaps.as_deref().unwrap_or_default()),
            Route::Stage(name) => Stage::named(name).map_or(Self::Clock, Self::of_stage),
            Route::Lesson(lesson) => Self::of_stage(Stage::taught_in(*lesson)),
            Route::Table(setup) => Self::of_nim(&setup.as_game(), &[setup.largest()]),
            Route::Page(Page::Values) => Self::values(),
            Route::Page(Page::Train) => Self::Tiles("×→✓".to_owned()),
            Route::Habit(habit) => Self::of_habit(*habit),
            Route::Lock(setup) => Self::Lock(setup.form.length()),
            Route::Bulls(setup) | Route::Reverse(setup) => Self::secret(setup.form),
            Route::Party(setup) => Self::secret(setup.form),
            Route::Duel(DuelLink::Kept(setup)) => Self::secret(setup.form),
            _ => Self::Clock,
        }
    }

    fn values() -> Self {
        Self::Numbers("0 1 ?".to_owned())
    }

    fn of_stage(stage: &Stage) -> Self {
        match (stage.look(), stage.famous) {
            _ if stage.begins_with_table() => Self::values(),
            (Look::Count, [target]) => Self::Numbers(format!("…{target}")),
            // The heaps grow from left to right, since two equal ones would show a trick.
            _ => {
                let heaps =
                    stage.heaps.iter().zip(2..).map(|(sizes, most)| most.min(*sizes.start()));
                Self::of_nim(&stage.setup(), &Vec::from_iter(heaps))
            }
        }
    }

    fn of_nim(setup: &NimSetup, heaps: &[u32]) -> Self {
        let NimSetup { look, last, .. } = *setup;
        match &setup.rule {
            Some(rule) if let Some(piece) = rule_words::row_piece(rule.kind()) => {
                // The rows grow downwards, since two equal ones would show a trick.
                let rows = if heaps.is_empty() { MOST_ROWS } else { heaps.len().min(MOST_ROWS) };
                Self::Rows { piece, lengths: (TALLEST + 1 - rows as u32..=TALLEST).collect() }
            }
            Some(rule) if rule.takes_from_both() => Self::Queen,
            _ if heaps.len() > 1 => {
                let sizes = heaps.iter().take(MOST_HEAPS).map(|&size| size.min(TALLEST));
                Self::Heaps { sizes: sizes.collect(), look, last }
            }
            Some(rule) if rule.terms().counts.is_empty() => Self::Numbers("×2".to_owned()),
            Some(rule) => Self::Numbers(joined(rule.terms().counts.iter().take(3), "·")),
            None if look == Look::Count => Self::Numbers("1 2 3".to_owned()),
            None if setup.mode == Some(Mode::Limit) => Self::Numbers("1…?".to_owned()),
            None => Self::Row { taken: setup.max.unwrap_or(3).min(LONGEST_MOVE), look, last },
        }
    }

    fn of_habit(habit: Habit) -> Self {
        let tiles = match habit {
            Habit::Add => "1+2",
            Habit::Fit => "✓✓?",
            Habit::Cases => "4?6",
            Habit::Second => "12?",
            Habit::Probe => "?!?",
        };
        Self::Tiles(tiles.to_owned())
    }
}
