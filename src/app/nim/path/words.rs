//! What a stage shows and says while it is played.

use super::round::StageRound;
use crate::{
    app::{
        base::{
            choices::{Look, Opponent, Side},
            typed::joined,
        },
        display::{Status, sentences},
        nim::{
            board::{Access, Board},
            seated::SeatedGame,
            words,
        },
        round::Round,
        text as t,
    },
    engine::{nim::Level, takeaway::Position},
};

const HINTS: usize = 3;
/// The last hint names so many of the smallest safe positions.
const NAMED: usize = 3;

impl StageRound {
    pub fn board(&self) -> Board {
        let (seated, shown) = (self.seated().clone(), self.bot_move());
        let access = Access::open_if(seated.turn() == Some(Side::You));
        let board = Board::new(seated, self.setup().look(), access);
        Board { shown, is_lifting: shown.is_some(), bot: Some(Level::Hard), ..board }
    }

    pub fn status(&self) -> Status {
        if self.is_choosing() {
            return Status::new(t::who_begins(), Some(t::move_or_let_bot()));
        }
        let turn = self.seated().turn().map(|side| words::turn(side, Opponent::Bot));
        Status::new(
            turn.unwrap_or_default(),
            words::latest_move(self.seated(), Opponent::Bot, self.setup().look()),
        )
    }

    pub fn progress(&self) -> String {
        t::win_of_two(1 + u32::from(self.follows_win))
    }

    /// What a new start asks first, if there is anything to lose.
    pub fn restart_question(&self) -> Option<String> {
        let question = [Some(t::restart_again()), self.follows_win.then(t::restart_ends_streak)];
        (self.follows_win || !self.is_choosing()).then(|| sentences(question))
    }

    /// The player's own experiment on this start, in which they move for both sides.
    pub fn trial_board(&self, trial: SeatedGame) -> Board {
        let access = Access::open_if(trial.turn().is_some());
        Board::new(trial, self.setup().look(), access)
    }

    pub fn trial_status(&self, trial: &SeatedGame) -> Status {
        let state = match trial.winner() {
            Some(winner) => Some(words::winner(winner, Opponent::Friend)),
            None => trial.turn().map(|side| words::turn(side, Opponent::Friend)),
        };
        Status::new(state.unwrap_or_default(), Some(t::both_sides_are_yours()))
    }

    /// The hint after the one on screen. `None` after the last.
    pub fn hint_after(shown: Option<usize>) -> Option<usize> {
        shown.map_or(Some(0), |shown| Some(shown + 1).filter(|&next| next < HINTS))
    }

    pub fn hint_label(shown: Option<usize>) -> String {
        match (shown, Self::hint_after(shown)) {
            (None, _) => t::hint(),
            (_, Some(_)) => t::next_hint(),
            (_, None) => t::close(),
        }
    }

    /// First how to go about it, then where to look, then the smallest safe positions.
    pub fn hint(&self, index: usize) -> Status {
        let start = self.seated().game.start();
        let text = match (index, start.heaps().len()) {
            (0, 1) => t::hint_from_the_end(),
            (0, _) => t::hint_small_heaps(),
            (1, _) => (self.setup().texts)().nudge,
            _ if self.setup().look() == Look::Count => {
                let said =
                    smallest_safe(start).into_iter().map(|heaps| start.heaps()[0] - heaps[0]);
                t::hint_safe_to_say(joined(said, ", "))
            }
            _ => {
                let written =
                    smallest_safe(start).into_iter().map(|heaps| joined(heaps, "\u{a0}·\u{a0}"));
                t::hint_safe_to_leave(joined(written, "; "))
            }
        };
        Status::new(t::hint_stage(index + 1, HINTS), Some(text))
    }
}

/// Lost starts under this rule, with as many heaps as this one, or three.
fn smallest_safe(like: &Position) -> Vec<Vec<u32>> {
    let sizes = 1..=if like.heaps().len() == 1 { 30 } else { 8 };
    let mut all = vec![Vec::new()];
    for _ in 0..like.heaps().len().min(3) {
        let longer = |heaps: &Vec<u32>| {
            let sizes = sizes.clone().filter(|size| heaps.last().is_none_or(|last| last <= size));
            sizes.map(|size| [&heaps[..], &[size]].concat()).collect::<Vec<_>>()
        };
        all = all.iter().flat_map(longer).collect();
    }
    all.retain(|heaps| {
        Position::new(heaps.clone(), like.rule().clone()).is_ok_and(|start| !start.is_won())
    });
    all.sort_by_key(|heaps| heaps.iter().sum::<u32>());
    all.truncate(NAMED);
    all
}
