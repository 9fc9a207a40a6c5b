//! One game of a stage, with what carries over from game to game.

use serde::{Deserialize, Serialize};

use super::{marks::Marks, stage::Stage};
use crate::{
    app::{
        base::{
            choices::{Choice, Look, Page, Side},
            query::QueryWriter,
            seed::Seed,
        },
        nim::round::seated::{SavedGame, SeatedGame},
        round::Round,
        store::{RoundResult, Store, TAKEAWAY},
    },
    engine::{
        dice,
        nim::Level,
        takeaway::{Game, Move, MoveError},
    },
    online::Millis,
};

/// This many of the latest starts are not drawn again.
const REMEMBERED_STARTS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StageRound {
    id: String,
    stage: &'static Stage,
    /// The player opens, unless they have let the bot.
    seated: SeatedGame,
    seed: u32,
    /// Whether the previous game was the first of the two wins in a row that pass the stage.
    pub follows_win: bool,
    earlier: Vec<Vec<u32>>,
    pub marks: Marks,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Saved {
    id: String,
    game: SavedGame,
    seed: u32,
    follows_win: bool,
    earlier: Vec<Vec<u32>>,
    marks: Marks,
}

impl StageRound {
    pub fn seated(&self) -> &SeatedGame {
        &self.seated
    }

    /// Whether it is still open who begins.
    pub fn is_choosing(&self) -> bool {
        self.seated.opener == Side::You && self.seated.game.moves().is_empty()
    }

    pub fn let_bot_begin(&mut self) {
        if self.is_choosing() {
            self.seated.opener = Side::Opponent;
        }
    }

    pub fn bot_move(&self) -> Option<Move> {
        self.seated.turn().filter(|&side| side == Side::Opponent)?;
        self.seated.game.position().choice(Level::Hard, &mut self.seated.dice(self.seed))
    }

    /// Plays for whoever is to move.
    pub fn play(&mut self, step: Move) -> Result<(), MoveError> {
        self.seated.game.play(step)
    }

    pub fn is_won(&self) -> bool {
        self.seated.winner() == Some(Side::You)
    }

    /// Whether this game is lost, and it is not the first try at two wins.
    pub fn is_lost_again(&self) -> bool {
        self.is_over() && !self.is_won() && !self.follows_win && !self.earlier.is_empty()
    }

    /// Whether this game is the second win in a row.
    pub fn passes(&self) -> bool {
        self.follows_win && self.is_won()
    }
}

impl Round for StageRound {
    type Setup = &'static Stage;
    type Saved = Saved;

    fn start(stage: &Self::Setup, seed: Seed, store: &mut Store) -> Self {
        let before = Self::saved(stage, store);
        let follows_win = before.as_ref().is_some_and(|before| before.is_won() && !before.passes());
        let starts = before.iter().flat_map(|before| {
            [before.seated.game.start().heaps().to_vec()].into_iter().chain(before.earlier.clone())
        });
        let earlier: Vec<_> = starts.take(REMEMBERED_STARTS).collect();
        let start = stage.draw(!follows_win, &earlier, &mut dice(seed.random));
        // Keep the player's marks only if the rule and the target are unchanged, since the safe
        // positions depend on both.
        let still_holds = |before: &&Self| {
            let old = before.seated.game.start();
            old.rule() == start.rule()
                && (stage.look() != Look::Count || old.heaps() == start.heaps())
        };
        Self {
            id: seed.id(),
            stage,
            seed: (seed.random >> 32) as u32,
            follows_win,
            earlier,
            marks: before
                .as_ref()
                .filter(still_holds)
                .map(|before| before.marks.clone())
                .unwrap_or_default(),
            seated: SeatedGame { game: Game::new(start), opener: Side::You },
        }
    }

    fn kind(_: &Self::Setup) -> &'static str {
        TAKEAWAY
    }

    fn link(stage: &Self::Setup) -> String {
        QueryWriter::written(|query| {
            query.text(Page::KEY, Page::Learn.name());
            query.text("stage", stage.name);
        })
    }

    fn setup(&self) -> &Self::Setup {
        &self.stage
    }

    fn id(&self) -> &str {
        &self.id
    }

    fn is_over(&self) -> bool {
        self.seated.game.position().is_over()
    }

    fn is_begun(&self) -> bool {
        !self.is_choosing() || self.follows_win || self.marks != Marks::default()
    }

    fn result(&self, _: Millis) -> Option<RoundResult> {
        None
    }

    fn commemorate(&self, _: Millis, store: &mut Store) {
        if self.passes() {
            self.stage.pass(store);
        }
    }

    fn played(&self) -> Vec<String> {
        self.seated.played()
    }

    fn noted(&self) -> Vec<String> {
        self.marks.written()
    }

    fn to_saved(&self) -> Saved {
        let Self { id, seated, seed, follows_win, earlier, marks, .. } = self.clone();
        Saved { id, game: seated.to_saved(), seed, follows_win, earlier, marks }
    }

    fn replay(stage: &Self::Setup, saved: Saved) -> Option<Self> {
        let Saved { id, game, seed, follows_win, earlier, marks } = saved;
        let seated =
            game.replay(&stage.setup()).filter(|seated| stage.has_room_for(seated.game.start()))?;
        Some(Self { id, stage, seated, seed, follows_win, earlier, marks })
    }
}
