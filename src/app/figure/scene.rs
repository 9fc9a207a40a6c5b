//! What a figure's subject comes to: a game of Nim, or a list of clues.

use super::link::Subject;
use crate::{
    app::{
        base::choices::Look,
        bulls::{ClueSheet, Lock},
    },
    engine::{
        bulls::{Code, Length, Turn, reasoning::Clues},
        dice,
        takeaway::Game,
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scene {
    Nim(Game, Look),
    Clues {
        length: Length,
        turns: Vec<Turn>,
        /// A secret that gives these clues.
        secret: Code,
        /// Whether the clues were given rather than played. Given clues are shown in a lock's plain
        /// words.
        is_given: bool,
    },
}

impl Scene {
    /// The scene, or why the subject's clues cannot be used.
    pub fn of(subject: &Subject) -> Result<Self, String> {
        Ok(match subject {
            Subject::Nim(setup) => Self::Nim(setup.game(true, &mut dice(0)), setup.look),
            Subject::Bulls(setup) => {
                let game = setup.game(&mut dice(0)).expect("the set-up was checked");
                let (length, turns) = (game.length(), game.turns().to_vec());
                Self::Clues { length, turns, secret: game.secret(), is_given: false }
            }
            Subject::Clues(text) => Self::given(&ClueSheet::of_text(text)?.clues()?),
            Subject::Lock(setup) => Self::given(&Lock::new(setup)?.clues),
        })
    }

    fn given(clues: &Clues) -> Self {
        let (turns, secret) = (clues.turns().to_vec(), clues.fit()[clues.fit().len() / 2]);
        Self::Clues { length: clues.length(), turns, secret, is_given: true }
    }
}
