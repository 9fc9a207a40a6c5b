//! "Find the winning move": one try at a won position, and the refutation if it fails.

use super::theory;
use crate::{
    app::{
        base::choices::{Look, Opponent, Side},
        display::{Status, Tone, sentences},
        nim::{
            boards::board::{Access, Board},
            round::{seated::SeatedGame, setup::NimSetup},
            words,
        },
        text as t,
    },
    engine::{
        dice,
        nim::Level,
        takeaway::{Game, Move, Position},
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    seated: SeatedGame,
    /// The index of the move that is asked for.
    asked: usize,
    look: Look,
    shows_answer: bool,
    /// If set, a right answer is not followed by the theory behind it.
    pub keeps_secret: bool,
    /// For a position from a finished game: whose move it was, and whom that game was against.
    origin: Option<(Side, Opponent)>,
}

impl Attempt {
    pub fn new(game: Game, look: Look) -> Self {
        Self {
            asked: game.moves().len(),
            seated: SeatedGame::for_mover(game),
            look,
            shows_answer: false,
            keeps_secret: false,
            origin: None,
        }
    }

    /// The player takes the place of whoever was to move.
    pub fn again(played: SeatedGame, opponent: Opponent, look: Look) -> Self {
        Self { origin: played.turn().map(|side| (side, opponent)), ..Self::new(played.game, look) }
    }

    /// Says which move of the original game this was, and whose.
    fn place(&self) -> Option<String> {
        let ((side, opponent), number) = (self.origin?, self.asked + 1);
        Some(match words::subject(side, opponent) {
            Some(name) => t::their_move_was(number, name),
            None => t::your_move_was(number),
        })
    }

    /// Who plays this side of a refutation. `None` for the reader.
    fn subject(&self, side: Side) -> Option<String> {
        match self.origin {
            Some((mover, Opponent::Friend)) => words::subject(
                if side == Side::You { mover } else { mover.other() },
                Opponent::Friend,
            ),
            None | Some((Side::You, Opponent::Bot)) => words::subject(side, Opponent::Bot),
            Some(_) => (side == Side::Opponent).then(t::the_other_side),
        }
    }

    pub fn seated(&self) -> &SeatedGame {
        &self.seated
    }

    pub fn position(&self) -> Position {
        self.seated.game.rewound(self.asked).position().clone()
    }

    pub fn answer(&self) -> Option<Move> {
        self.seated.game.moves().get(self.asked).copied()
    }

    /// `None` until the player has moved. Every winning move is right.
    pub fn is_right(&self) -> Option<bool> {
        self.answer().map(|step| self.position().winning_moves().contains(&step))
    }

    /// After a wrong answer, the next move of best play for either side.
    pub fn refutation(&self) -> Option<Move> {
        self.is_right().filter(|is_right| !is_right)?;
        self.seated.game.position().choice(Level::Hard, &mut dice(0))
    }

    /// An illegal move changes nothing.
    pub fn play(&mut self, step: Move) {
        let _ = self.seated.game.play(step);
    }

    pub fn reset(&mut self) {
        self.seated = self.seated.rewound(self.asked);
    }

    /// Starts again, with the winning moves named.
    pub fn show_answer(&mut self) {
        self.shows_answer = true;
        self.reset();
    }

    pub fn board(&self) -> Board {
        let access = if self.answer().is_none() { Access::Open } else { Access::Still };
        let shown = self.refutation();
        Board {
            shown,
            is_lifting: shown.is_some(),
            ..Board::new(self.seated.clone(), self.look, access)
        }
    }

    pub fn status(&self) -> Status {
        let (start, look) = (self.seated.game.start(), self.look);
        match self.is_right() {
            None => {
                let answer =
                    self.shows_answer.then(|| words::winning_moves(start, &self.position(), look));
                Status::new(t::find_the_winning_move(), Some(sentences([self.place(), answer])))
            }
            Some(true) => Status {
                title: t::right(),
                detail: match self.keeps_secret {
                    true => t::why_might_that_be(),
                    false => theory::aim(start, &self.position(), look),
                },
                tone: Tone::Good,
            },
            Some(false) => {
                let end = self.seated.winner().and_then(|side| self.subject(side)).map(t::they_won);
                let latest =
                    || words::latest_move_by(&self.seated, |side| self.subject(side), look);
                Status::new(t::that_loses(), end.or_else(latest))
            }
        }
    }

    /// The set-up that plays the puzzle out against a bot, from the player's side.
    pub fn as_whole_game(&self, level: Level) -> NimSetup {
        let game = self.seated.game.rewound(self.asked);
        NimSetup {
            first: Some(self.seated.opener),
            level,
            ..NimSetup::of_game(&game, Opponent::Bot, self.look)
        }
    }
}
