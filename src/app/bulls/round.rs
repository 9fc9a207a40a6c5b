//! One round of guessing a secret.

use serde::{Deserialize, Serialize};

use super::{BullsSetup, Notes, setup::read_codes, stats};
use crate::{
    app::{
        Millis,
        daily::{self, Puzzle},
        link::{Appearance, Route},
        results::Finished,
        round::{Round, Spark},
        store::{Store, to_json},
        typed::joined,
    },
    engine::{
        bulls::{Code, Game, Outcome},
        dice,
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BullsRound {
    id: String,
    setup: BullsSetup,
    pub game: Game,
    pub notes: Notes,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Saved {
    id: String,
    secret: String,
    guesses: String,
    gave_up: bool,
    notes: Vec<u32>,
}

impl BullsRound {
    pub fn is_counted(&self) -> bool {
        let is_on_time = daily::is_on_time(self.setup.daily, &self.id);
        !self.setup.is_custom() && !self.setup.practice && is_on_time
    }
}

impl Round for BullsRound {
    type Setup = BullsSetup;

    fn start(setup: &BullsSetup, spark: Spark, store: &mut Store) -> Self {
        let game = setup.game(&mut dice(spark.seed)).expect("the set-up was checked");
        let id = Puzzle::Bulls(setup.length).round_id(setup.daily, spark, store);
        Self { id, setup: setup.clone(), game, notes: Notes::default() }
    }

    fn slot(setup: &BullsSetup) -> String {
        Route::Bulls(setup.clone()).query(Appearance::default())
    }

    fn setup(&self) -> &BullsSetup {
        &self.setup
    }

    fn id(&self) -> &str {
        &self.id
    }

    fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    fn is_begun(&self) -> bool {
        self.game.turns().len() > self.setup.guesses.len()
    }

    fn result(&self, at: Millis) -> Option<Finished> {
        let outcome = self.game.outcome().filter(|_| self.is_counted())?;
        Some(Finished {
            id: self.id.clone(),
            at,
            table: stats::table(self.game.length()),
            won: outcome == Outcome::Won,
            score: self.game.turns().len() as u32,
        })
    }

    fn encode(&self) -> String {
        to_json(&Saved {
            id: self.id.clone(),
            secret: self.game.secret().to_string(),
            guesses: joined(self.game.guesses(), ","),
            gave_up: self.game.outcome() == Some(Outcome::GaveUp),
            notes: self.notes.encode(),
        })
    }

    fn decode(setup: &BullsSetup, data: &str) -> Option<Self> {
        let saved: Saved = serde_json::from_str(data).ok()?;
        let secret =
            saved.secret.parse().ok().filter(|secret: &Code| secret.length() == setup.length)?;
        let mut game = Game::replay(secret, &read_codes(&saved.guesses).ok()?).ok()?;
        if saved.gave_up {
            game.give_up();
        }
        Some(Self { id: saved.id, setup: setup.clone(), game, notes: Notes::decode(&saved.notes)? })
    }
}
