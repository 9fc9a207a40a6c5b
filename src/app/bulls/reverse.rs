//! The game the other way round: the player has the secret and gives the clues.

use serde::{Deserialize, Serialize};

use super::{
    BullsSetup,
    question::{read_turns, write_turns},
};
use crate::{
    app::{
        Millis,
        link::{Appearance, Route},
        results::Finished,
        round::{Round, Spark},
        store::{Store, to_json},
    },
    engine::{
        bulls::{Clue, Turn, candidates},
        dice,
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReverseRound {
    id: String,
    setup: BullsSetup,
    turns: Vec<Turn>,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    id: String,
    turns: String,
}

impl ReverseRound {
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// How many secrets fit the clues. None do when the clues conflict.
    pub fn secrets_left(&self) -> usize {
        candidates(self.setup.length, &self.turns).len()
    }

    pub fn answer(&mut self, turn: Turn) {
        self.turns.push(turn);
    }

    /// Changes an earlier clue. The later ones stay, since they are as true as they were.
    pub fn correct(&mut self, index: usize, clue: Clue) {
        if let Some(turn) = self.turns.get_mut(index) {
            turn.clue = clue;
            if turn.solves() {
                self.turns.truncate(index + 1);
            }
        }
    }
}

impl Round for ReverseRound {
    type Setup = BullsSetup;

    fn start(setup: &BullsSetup, spark: Spark, _: &mut Store) -> Self {
        let turns = setup.game(&mut dice(spark.seed)).map(|game| game.turns().to_vec());
        Self { id: spark.id(), setup: setup.clone(), turns: turns.unwrap_or_default() }
    }

    fn slot(setup: &BullsSetup) -> String {
        Route::Reverse(setup.clone()).query(Appearance::default())
    }

    fn setup(&self) -> &BullsSetup {
        &self.setup
    }

    fn id(&self) -> &str {
        &self.id
    }

    fn is_over(&self) -> bool {
        self.turns.last().is_some_and(|turn| turn.solves()) && self.secrets_left() == 1
    }

    fn is_begun(&self) -> bool {
        self.turns.len() > self.setup.guesses.len()
    }

    fn result(&self, _: Millis) -> Option<Finished> {
        None
    }

    fn encode(&self) -> String {
        to_json(&Saved { id: self.id.clone(), turns: write_turns(&self.turns) })
    }

    fn decode(setup: &BullsSetup, data: &str) -> Option<Self> {
        let Saved { id, turns } = serde_json::from_str(data).ok()?;
        Some(Self { id, setup: setup.clone(), turns: read_turns(&turns, setup.length)? })
    }
}
