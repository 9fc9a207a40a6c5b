//! Blitz: the rated game's draw and clocks, against a bot whose strength follows the player's.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{
    clock::ClockFace,
    early_end::{Cause, EarlyEnd},
};
use crate::{
    app::{
        base::{
            choices::{BLITZ, Choice, GameKind, Look, Opponent, Side},
            query::QueryWriter,
            seed::Seed,
        },
        display::{Ending, Status, sentences},
        nim::{
            boards::board::{Access, Board},
            review::{drill, moves::NimReview},
            round::{
                seated::{SavedGame, SeatedGame},
                setup::NimSetup,
            },
            stats::{BLITZ_TABLE, NimStats},
            words,
        },
        round::Round,
        store::{RoundResult, Store, TAKEAWAY},
        text as t,
    },
    engine::{
        nim::{Last, Level, Mode},
        takeaway::{Game, Move, MoveError},
    },
    online::{
        Millis,
        hash::tagged,
        protocol::{BUDGET, draw},
    },
};

const FIRST_STRENGTH: u32 = 3;
const MOST_STRENGTH: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BlitzRound {
    id: String,
    seated: SeatedGame,
    seed: u32,
    strength: u32,
    /// The time used on the player's clock, and on the bot's.
    spent: [Millis; 2],
    pub resigned: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Saved {
    id: String,
    game: SavedGame,
    misere: bool,
    seed: u32,
    strength: u32,
    spent: [Millis; 2],
    resigned: bool,
}

impl BlitzRound {
    /// The bot's strength: one up for each of the player's wins, and one down for each loss.
    pub fn strength_after(results: &[RoundResult]) -> u32 {
        let games = results.iter().filter(|result| result.table == BLITZ_TABLE);
        games.fold(FIRST_STRENGTH, |strength, game| {
            if game.won { MOST_STRENGTH.min(strength + 1) } else { 1.max(strength - 1) }
        })
    }

    pub fn seated(&self) -> &SeatedGame {
        &self.seated
    }

    /// Whether the player is out of time. The bot never is.
    fn is_out_of_time(&self) -> bool {
        self.spent[0] >= BUDGET
    }

    /// Until a clock has run, the game waits for the player to start it.
    pub fn awaits_start(&self) -> bool {
        self.spent == [0; 2] && self.seated.game.moves().is_empty() && !self.is_over()
    }

    fn early_end(&self) -> Option<EarlyEnd> {
        let resignation = self.resigned.then_some(Cause::Resignation);
        let cause = resignation.or(self.is_out_of_time().then_some(Cause::Time))?;
        Some(EarlyEnd::Lost(Side::You, cause))
    }

    fn winner(&self) -> Option<Side> {
        self.early_end().map_or(self.seated.winner(), EarlyEnd::winner)
    }

    pub fn ending(&self) -> Option<Ending> {
        self.winner().map(|winner| Ending::won_if(winner == Side::You))
    }

    fn turn(&self) -> Option<Side> {
        self.seated.turn().filter(|_| !self.is_over())
    }

    /// Runs the clock of whoever is to move.
    pub fn spend(&mut self, millis: Millis) {
        if let Some(side) = self.turn() {
            let spent = &mut self.spent[side as usize];
            // The bot's timer stops while a phone sleeps. Cap the time charged, so that the bot
            // does not lose by that.
            let millis = if side == Side::Opponent {
                millis.min(BUDGET.saturating_sub(*spent) / 4)
            } else {
                millis
            };
            *spent = BUDGET.min(spent.saturating_add(millis));
        }
    }

    pub fn play(&mut self, step: Move) -> Result<(), MoveError> {
        self.turn().ok_or(MoveError::Over)?;
        self.seated.game.play(step)
    }

    /// What the bot will play, and after how many milliseconds. It ponders a full table longer, and
    /// hurries when its time is short.
    pub fn bot_move(&self) -> Option<(Move, u32)> {
        self.turn().filter(|&side| side == Side::Opponent)?;
        let (position, mut dice) = (self.seated.game.position(), self.seated.dice(self.seed));
        let is_inspired = dice.random_range(1..=MOST_STRENGTH) < self.strength;
        let step = position
            .choice(if is_inspired { Level::Hard } else { self.usual_level() }, &mut dice)?;
        let stones: u32 = position.heaps().iter().sum();
        let moment = 900 + dice.random_range(0..=100 * stones.min(20));
        Some((step, moment.min(BUDGET.saturating_sub(self.spent[1]) as u32 / 8)))
    }

    fn usual_level(&self) -> Level {
        if self.strength < FIRST_STRENGTH { Level::Easy } else { Level::Medium }
    }

    /// `running` is the time that has passed since the last call of [`spend`](Self::spend).
    pub fn clock(&self, side: Side, running: Millis) -> ClockFace {
        let is_running = self.turn() == Some(side);
        let spent = self.spent[side as usize].saturating_add(if is_running { running } else { 0 });
        ClockFace::new(BUDGET.saturating_sub(spent), is_running)
    }

    pub fn bot_caption(&self) -> String {
        t::strength_of(self.strength, MOST_STRENGTH)
    }

    pub fn board(&self) -> Board {
        let board = Board::new(
            self.seated.clone(),
            Look::Stones,
            Access::open_if(self.turn() == Some(Side::You)),
        );
        let face = if self.strength > 7 { Level::Hard } else { self.usual_level() };
        Board { bot: Some(face), ..board }
    }

    pub fn status(&self) -> Status {
        let turn = self.turn().map(|side| words::turn(side, Opponent::Bot));
        Status::new(
            turn.unwrap_or_default(),
            words::latest_move(&self.seated, Opponent::Bot, Look::Stones),
        )
    }
}

impl Round for BlitzRound {
    type Setup = ();
    type Saved = Saved;

    fn start((): &(), seed: Seed, store: &mut Store) -> Self {
        let drawn = tagged(BLITZ, &[&seed.random.to_be_bytes()]);
        let opener = if draw::offerer_starts(&drawn) { Side::You } else { Side::Opponent };
        Self {
            id: seed.id(),
            seated: SeatedGame { game: Game::new(draw::start(&drawn).into()), opener },
            seed: (seed.random >> 32) as u32,
            strength: Self::strength_after(store.results()),
            spent: [0; 2],
            resigned: false,
        }
    }

    fn kind((): &()) -> &'static str {
        TAKEAWAY
    }

    fn link((): &()) -> String {
        QueryWriter::written(|query| {
            query.choice(Some(GameKind::Nim));
            query.text(Mode::KEY, BLITZ);
        })
    }

    fn setup(&self) -> &() {
        &()
    }

    fn id(&self) -> &str {
        &self.id
    }

    fn is_over(&self) -> bool {
        self.winner().is_some()
    }

    fn is_begun(&self) -> bool {
        self.resigned
            || (0..self.seated.game.moves().len().min(2))
                .any(|ply| self.seated.side_at(ply) == Side::You)
    }

    /// A game counts only once the player has begun it. If the clock ran out before their first
    /// move, nobody was playing.
    fn result(&self, at: Millis) -> Option<RoundResult> {
        let won = self.winner().filter(|_| self.is_begun())? == Side::You;
        Some(RoundResult {
            id: self.id.clone(),
            at,
            table: BLITZ_TABLE.to_owned(),
            won,
            score: self.spent[0] as u32,
        })
    }

    fn commemorate(&self, now: Millis, store: &mut Store) {
        drill::note_mistake(&self.seated, 0, Look::default(), now, store);
    }

    fn played(&self) -> Vec<String> {
        self.seated.played()
    }

    fn to_saved(&self) -> Saved {
        let Self { id, seated, seed, strength, spent, resigned } = self.clone();
        let misere = seated.game.start().rule().terms().last == Last::Loses;
        Saved { id, game: seated.to_saved(), misere, seed, strength, spent, resigned }
    }

    fn replay((): &(), saved: Saved) -> Option<Self> {
        let Saved { id, game, misere, seed, strength, spent, resigned } = saved;
        let last = if misere { Last::Loses } else { Last::Wins };
        let seated = game.replay(&NimSetup { last, ..NimSetup::default() })?;
        Some(Self { id, seated, seed, strength, spent, resigned })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BlitzResult {
    pub ending: Ending,
    pub title: String,
    pub standing: String,
    pub review: NimReview,
}

impl BlitzResult {
    /// `None` for a round that is not over.
    pub fn of(round: &BlitzRound, results: &[RoundResult]) -> Option<Self> {
        let winner = round.winner()?;
        let how = match round.resigned {
            true => Some(t::you_resigned()),
            false if round.is_out_of_time() => Some(t::your_time_ran_out()),
            false => words::latest_move(&round.seated, Opponent::Bot, Look::Stones),
        };
        let records = match round.result(0) {
            Some(result) => sentences([
                Some(NimStats::of_table(results, BLITZ_TABLE).standing(result.won, result.score)),
                Some(t::next_strength(BlitzRound::strength_after(results))),
            ]),
            None => t::not_counted(),
        };
        Some(Self {
            ending: round.ending()?,
            title: words::winner(winner, Opponent::Bot),
            standing: sentences([how, Some(records)]),
            review: NimReview::new(round.seated.clone(), Opponent::Bot, Look::Stones)
                .ended(round.early_end()),
        })
    }
}
