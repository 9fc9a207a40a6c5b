//! A practice game's hints: won or lost, then the idea, then the move.

use super::{board::Board, theory};
use crate::{
    app::text as t,
    engine::{dice, nim::Level, takeaway::Position},
};

const STEPS: u32 = 3;

/// How many hints were asked for, and in which position. They lapse when it changes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hints(Option<(Position, u32)>);

impl Hints {
    fn given(&self, board: &Board) -> u32 {
        let current = self.0.as_ref().filter(|(asked, _)| asked == board.position());
        current.filter(|_| board.is_open()).map_or(0, |&(_, given)| given)
    }

    pub fn has_more(&self, board: &Board) -> bool {
        board.is_open() && self.given(board) < STEPS
    }

    pub fn ask(&mut self, board: &Board) {
        self.0 = Some((board.position().clone(), self.given(board) + 1));
    }

    /// For a hint that costs something, and so must tell more than that a win is there.
    pub fn ask_for_idea(&mut self, board: &Board) {
        self.ask(board);
        if self.given(board) == 1 && !board.position().winning_moves().is_empty() {
            self.ask(board);
        }
    }

    pub fn label(&self, board: &Board) -> String {
        if self.given(board) == 0 { t::hint() } else { t::next_hint() }
    }

    pub fn latest(&self, board: &Board) -> Option<String> {
        let position = board.position();
        let win = position.winning_moves().first().copied();
        Some(match (self.given(board), win) {
            (0, _) => return None,
            (1, Some(_)) => t::hint_won(),
            (1, None) => t::hint_lost(),
            (2, Some(_)) => theory::aim(board.start(), position, board.look),
            (2, None) => t::hint_lost_idea(),
            _ => t::hint_move(
                board.command(win.or_else(|| position.choice(Level::Hard, &mut dice(0)))?),
            ),
        })
    }
}
