//! How a pupil has done in one task.

use serde::{Deserialize, Serialize};

use crate::app::{
    bulls::{BullsRound, LockRound, words},
    display::Ending,
    nim::{NimRound, StageRound, play},
    round::Round,
    text as t,
};

/// A task's outcome only ever changes to a later variant.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    #[default]
    Open,
    Begun,
    /// Lost, answered wrongly or given up.
    Unsolved,
    Solved,
}

impl Outcome {
    pub const ALL: [Self; 4] = [Self::Open, Self::Begun, Self::Unsolved, Self::Solved];

    pub fn words(self) -> String {
        match self {
            Self::Open => t::outcome_open(),
            Self::Begun => t::outcome_begun(),
            Self::Unsolved => t::outcome_unsolved(),
            Self::Solved => t::outcome_solved(),
        }
    }

    /// For style sheets and test hooks.
    pub fn name(self) -> &'static str {
        ["open", "begun", "unsolved", "solved"][self as usize]
    }

    pub fn sign(self) -> &'static str {
        ["–", "…", "✗", "✓"][self as usize]
    }

    fn of(ending: Option<Ending>) -> Self {
        ending.map_or(
            Self::Begun,
            |end| if end == Ending::Won { Self::Solved } else { Self::Unsolved },
        )
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Mark {
    pub outcome: Outcome,
    /// Answers to a puzzle, games of Nim, codes entered, or a table's wrong entries and its last one.
    pub tries: u32,
    pub hints: u32,
}

impl Mark {
    /// The furthest outcome and the highest counts of the two marks.
    pub fn further(self, other: Self) -> Self {
        Self {
            outcome: self.outcome.max(other.outcome),
            tries: self.tries.max(other.tries),
            hints: self.hints.max(other.hints),
        }
    }

    /// As in "solved · 2 tries · 1 hint".
    pub fn words(self) -> String {
        let tries = (self.tries > 0).then(|| t::tries(self.tries));
        let hints = (self.hints > 0).then(|| t::hints_taken(self.hints));
        let parts: Vec<_> =
            [Some(self.outcome.words()), tries, hints].into_iter().flatten().collect();
        parts.join(" · ")
    }

    /// For the teacher's table: its sign, and below that the tries and the hints.
    pub fn cell(self) -> String {
        match self.outcome {
            Outcome::Open => self.outcome.sign().to_owned(),
            _ => format!("{}\n{} · {}", self.outcome.sign(), self.tries, self.hints),
        }
    }

    /// How many of a pupil's tasks are solved, in words.
    pub fn total(marks: &[Self]) -> String {
        let solved = marks.iter().filter(|mark| mark.outcome == Outcome::Solved);
        t::solved_of(solved.count(), marks.len())
    }
}

/// Something that a pupil has done. Reporting the same state of a round again changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PupilAction {
    /// A hint, with a name that tells it from the task's other hints. Each name counts once.
    Hint(String),
    Answer {
        is_right: bool,
    },
    /// An entry in a table, or a claim of a pattern.
    Entry {
        is_right: bool,
        fills_table: bool,
    },
    Game {
        id: String,
        outcome: Outcome,
    },
    Codes {
        tries: u32,
        hints: u32,
        outcome: Outcome,
    },
}

impl PupilAction {
    /// This and the other `in_…` functions return `None` until the pupil has done something in the
    /// round.
    pub fn in_game(round: &NimRound) -> Option<Self> {
        let outcome = Outcome::of(play::ending(round));
        round.is_begun().then(|| Self::Game { id: round.id().to_owned(), outcome })
    }

    pub fn in_stage(round: &StageRound) -> Option<Self> {
        let is_decided = round.is_over() && (round.passes() || !round.is_won());
        let outcome = Outcome::of(is_decided.then(|| Ending::won_if(round.passes())));
        (!round.is_choosing()).then(|| Self::Game { id: round.id().to_owned(), outcome })
    }

    pub fn in_lock(round: &LockRound) -> Option<Self> {
        let (tries, outcome) = (round.tries() as u32, Outcome::of(round.ending()));
        (round.is_begun() || round.is_over()).then_some(Self::Codes {
            tries,
            hints: round.hints,
            outcome,
        })
    }

    pub fn in_secret(round: &BullsRound) -> Option<Self> {
        let tries = round.game.turns().len().saturating_sub(round.setup().guesses.len()) as u32;
        let outcome = Outcome::of(words::ending(&round.game));
        (round.is_begun() || round.is_over()).then_some(Self::Codes { tries, hints: 0, outcome })
    }
}
