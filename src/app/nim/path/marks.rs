//! The positions that a player takes to be safe. Nothing here knows whether they are.

use serde::{Deserialize, Serialize};

use crate::app::{
    base::{choices::Look, typed::joined},
    nim::boards::board::Board,
    text as t,
};

const MOST_MARKS: usize = 100;

/// Each marked position is a list of its heaps or runs, the smallest first. In counting it is the number
/// said.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks(Vec<Vec<u32>>);

/// A button that marks a position, or takes its mark away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    pub heaps: Vec<u32>,
    pub text: String,
    pub is_set: bool,
    /// Whether the position is on the board, or will be after the picked move.
    pub is_here: bool,
}

impl Marks {
    pub fn toggle(&mut self, heaps: Vec<u32>) {
        match self.0.binary_search(&heaps) {
            Ok(index) => drop(self.0.remove(index)),
            Err(index) if self.0.len() < MOST_MARKS => self.0.insert(index, heaps),
            Err(_) => {}
        }
    }

    pub fn written(&self) -> Vec<String> {
        self.0.iter().map(|heaps| joined(heaps, ",")).collect()
    }

    pub fn prompt(board: &Board) -> String {
        match Self::are_numbers(board) {
            _ if board.look == Look::Count => t::mark_numbers_to_say(),
            true => t::mark_numbers(),
            false => t::mark_positions(),
        }
    }

    /// Whether each position of this game is a single number.
    pub fn are_numbers(board: &Board) -> bool {
        board.start().heaps().len() == 1 && !board.start().rule().has_rows()
    }

    /// With one heap there is a button for every number up to the start. With several, there is one
    /// for the current position and one for each marked position.
    pub fn buttons(&self, board: &Board) -> Vec<Mark> {
        let picked = board.picked().and_then(|step| board.position().after(step).ok());
        let mut here = picked.as_ref().unwrap_or(board.position()).parts();
        here.sort_unstable();
        if board.look == Look::Count {
            here[0] = board.start().heaps()[0] - here[0];
        }
        let offered: Vec<_> = match *board.start().heaps() {
            [stones] if Self::are_numbers(board) => {
                (1..=stones).map(|number| vec![number]).collect()
            }
            _ => Some(here.clone())
                .filter(|here| !here.is_empty())
                .into_iter()
                .chain(self.0.iter().filter(|&heaps| *heaps != here).cloned())
                .collect(),
        };
        let button = |heaps: Vec<u32>| Mark {
            text: joined(&heaps, "\u{a0}·\u{a0}"),
            is_set: self.0.contains(&heaps),
            is_here: heaps == here,
            heaps,
        };
        offered.into_iter().map(button).collect()
    }
}
