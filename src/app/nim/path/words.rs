//! What a stage shows and says while it is played.

use super::round::StageRound;
use crate::{
    app::{
        base::choices::{Look, Opponent, Side},
        display::{Status, sentences, two_sentences},
        nim::{
            boards::board::{Access, Board},
            round::seated::SeatedGame,
            words,
        },
        round::Round,
        text as t,
    },
    engine::nim::Level,
};

impl StageRound {
    pub fn board(&self) -> Board {
        let (seated, shown) = (self.seated().clone(), self.bot_move());
        let access = Access::open_if(seated.turn() == Some(Side::You));
        let board = Board::new(seated, self.setup().look(), access);
        Board { shown, is_lifting: shown.is_some(), bot: Some(Level::Hard), ..board }
    }

    pub fn status(&self) -> Status {
        if self.is_choosing() {
            let board = self.board();
            let how = match board.row_tip() {
                Some(tip) => two_sentences(t::move_or_let_bot(), tip),
                None if board.look == Look::Stones && !board.offers_queen() => t::tap_or_let_bot(),
                None => t::move_or_let_bot(),
            };
            return Status::new(t::who_begins(), Some(how));
        }
        let turn = self.seated().turn().map(|side| words::turn(side, Opponent::Bot));
        Status::new(
            turn.unwrap_or_default(),
            words::latest_move(self.seated(), Opponent::Bot, self.setup().look()),
        )
    }

    pub fn progress(&self) -> String {
        let wins_with_this = 1 + u32::from(self.follows_win);
        match self.seated().winner() {
            None => t::win_of_two(wins_with_this),
            Some(Side::You) => t::won_of_two(wins_with_this),
            Some(Side::Opponent) => t::won_of_two(0),
        }
    }

    /// The confirmation before a new start, if there is anything to lose.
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
}
