//! A practice game's hints: won or lost, then the idea, then the move.

use crate::{
    app::{
        base::typed::joined,
        nim::{
            boards::board::Board,
            notation::write_rows,
            review::theory::{self, ExplanationPart},
        },
        text as t,
    },
    engine::{dice, nim::Level, takeaway::Position},
};

const STEPS: u32 = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    /// How many were asked for, and in which position. They lapse when it changes.
    asked: Option<(Position, u32)>,
    /// The names of the hints that a pupil has taken before. They are shown again without being
    /// asked for.
    taken: Vec<String>,
}

/// A name that tells a hint from the task's other hints.
fn name(position: &Position, step: u32) -> String {
    let pieces = write_rows(position).unwrap_or_else(|| joined(position.heaps(), ","));
    format!("{pieces}/{}/{step}", position.allowed().most())
}

impl Hints {
    pub fn after(taken: Vec<String>) -> Self {
        Self { asked: None, taken }
    }

    fn given(&self, board: &Board) -> u32 {
        let position = board.position();
        let now = self.asked.as_ref().filter(|(asked, _)| asked == position).map(|&(_, step)| step);
        let before = (1..=STEPS).rfind(|&step| self.taken.contains(&name(position, step)));
        now.max(before).filter(|_| board.is_open()).unwrap_or(0)
    }

    pub fn has_more(&self, board: &Board) -> bool {
        board.is_open() && self.given(board) < STEPS
    }

    pub fn ask(&mut self, board: &Board) {
        self.asked = Some((board.position().clone(), self.given(board) + 1));
    }

    /// Asks for a hint that counts against a pupil. It skips the step that only says that there is
    /// a win, which would not be worth the cost. Returns the hint's name.
    pub fn ask_for_idea(&mut self, board: &Board) -> String {
        self.ask(board);
        if self.given(board) == 1 && !board.position().winning_moves().is_empty() {
            self.ask(board);
        }
        name(board.position(), self.given(board))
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

impl Board {
    /// The live view of the theory. The queen's grid shows its safe squares itself, so it needs only
    /// words.
    pub fn theory(&self) -> ExplanationPart {
        match self.queen_grid() {
            Some(_) => {
                ExplanationPart::Words(theory::aim(self.start(), self.position(), self.look))
            }
            None => theory::working(self.start(), self.position(), self.look),
        }
    }
}
