//! Today's puzzles, as the start screen shows them.

use super::{puzzle::Puzzle, streak::Streak, words};
use crate::app::{
    base::day::Day,
    store::{RoundResult, Store},
    text as t,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Today {
    pub tiles: [PuzzleTile; 4],
    pub streak: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleTile {
    pub puzzle: Puzzle,
    pub name: String,
    pub sign: String,
    /// The sign in words.
    pub state: String,
    pub is_over: bool,
    pub is_solved: bool,
}

impl Today {
    pub fn of(today: Day, store: &mut Store) -> Self {
        let streak = Streak::of(store.results_if_read().unwrap_or_default(), today).current;
        let tile = |puzzle: Puzzle| {
            let result = store.result(&puzzle.id(today));
            let (sign, state) = match (puzzle, &result) {
                (_, None) => ("?".to_owned(), t::daily_open()),
                (_, Some(RoundResult { won: false, .. })) => {
                    ("×".to_owned(), t::outcome_unsolved())
                }
                (Puzzle::Bulls(_), Some(result)) => {
                    (format!("✓ {}", result.score), t::outcome_solved())
                }
                _ => ("✓".to_owned(), t::outcome_solved()),
            };
            let (is_over, is_solved) = (result.is_some(), result.is_some_and(|result| result.won));
            PuzzleTile { puzzle, name: words::short_title(puzzle), sign, state, is_over, is_solved }
        };
        Self { tiles: Puzzle::ALL.map(tile), streak }
    }
}
