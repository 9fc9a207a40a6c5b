//! The sprint: as many winning moves as a minute allows.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::{
    app::{
        base::{
            choices::{Choice, Look},
            seed::Seed,
        },
        display::{Statistic, Status},
        nim::{
            boards::board::{Access, Board},
            round::seated::SeatedGame,
            words,
        },
        store::{RoundResult, SPRINT, Store},
        text::{self as t, numbers::or_dash},
    },
    engine::{
        Dice, dice,
        nim::{Last, Mode, Rules},
        takeaway::{AnyRule, Game, Move, Position},
    },
    online::Millis,
};

/// Nobody answers this many positions in a minute. The limit bounds the work that a damaged record
/// can cause.
const MOST_POSITIONS: u32 = 1000;

#[derive(Clone, Debug)]
pub struct Sprint {
    id: String,
    mode: Mode,
    /// The start by the device's clock, which dates the result.
    started_at: Millis,
    /// When it ends, by the monotonic clock that every `now` here is read from.
    deadline: Millis,
    seed: u32,
    dice: Dice,
    position: Position,
    /// How many positions came before this one.
    passed: u32,
    score: u32,
    /// After a wrong move, the time until which the position stays on screen with its answer.
    held_until: Option<Millis>,
}

/// The monotonic clock restarts with each page, so deadlines are saved as the time that is left.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Saved {
    id: String,
    mode: String,
    started_at: Millis,
    seed: u32,
    passed: u32,
    score: u32,
    saved_at: Millis,
    time_left: Millis,
    penalty_left: Option<Millis>,
}

impl Sprint {
    pub const LENGTH: Millis = 60_000;
    /// Long enough that guessing does not pay.
    pub const PENALTY: Millis = 3000;

    pub fn start(mode: Mode, started: Seed, now: Millis) -> Self {
        let seed = (started.random >> 32) as u32;
        Self::new(started.id(), mode, started.now, seed, now + Self::LENGTH)
    }

    fn new(id: String, mode: Mode, started_at: Millis, seed: u32, deadline: Millis) -> Self {
        let mut dice = dice(seed.into());
        let position = draw(mode, None, &mut dice);
        let (passed, score, held_until) = (0, 0, None);
        Self { id, mode, started_at, deadline, seed, dice, position, passed, score, held_until }
    }

    /// Keeps the run for a reload. `at` is the time by the device's clock.
    pub fn save(&self, at: Millis, now: Millis, store: &mut Store) {
        let saved = Saved {
            id: self.id.clone(),
            mode: self.mode.name().to_owned(),
            started_at: self.started_at,
            seed: self.seed,
            passed: self.passed,
            score: self.score,
            saved_at: at,
            time_left: self.time_left(now),
            penalty_left: self.held_until.map(|until| until.saturating_sub(now)),
        };
        store.write(&key(store), &saved);
    }

    /// The run that was saved and not finished. Its minute has run on meanwhile, and may be over.
    pub fn saved(at: Millis, now: Millis, store: &mut Store) -> Option<Self> {
        let saved: Saved = store.read(&key(store))?;
        let away = at.saturating_sub(saved.saved_at);
        let end_of = |left: Millis| now + left.min(Self::LENGTH).saturating_sub(away);
        let (mode, passed) = (Mode::named(&saved.mode)?, saved.passed.min(MOST_POSITIONS));
        let mut sprint =
            Self::new(saved.id, mode, saved.started_at, saved.seed, end_of(saved.time_left));
        (0..passed).for_each(|_| sprint.advance());
        let held_until = saved.penalty_left.map(end_of);
        Some(Self { score: saved.score.min(passed), held_until, ..sprint })
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn score(&self) -> u32 {
        self.score
    }

    pub fn is_held(&self) -> bool {
        self.held_until.is_some()
    }

    /// Computed from the clock instead of counted in ticks, so that time keeps running in a hidden
    /// tab.
    pub fn time_left(&self, now: Millis) -> Millis {
        self.deadline.saturating_sub(now)
    }

    pub fn answer(&mut self, step: Move, now: Millis) {
        if self.is_held() || self.time_left(now) == 0 {
            return;
        }
        if self.position.winning_moves().contains(&step) {
            self.score += 1;
            self.advance();
        } else {
            self.held_until = Some(now + Self::PENALTY);
        }
    }

    /// Goes on to the next position once a penalty is served.
    pub fn tick(&mut self, now: Millis) {
        if self.held_until.take_if(|until| now >= *until).is_some() {
            self.advance();
        }
    }

    fn advance(&mut self) {
        self.position = draw(self.mode, Some(&self.position), &mut self.dice);
        self.passed += 1;
    }

    pub fn board(&self) -> Board {
        let seated = SeatedGame::for_mover(Game::new(self.position.clone()));
        let shown = self.position.winning_moves().first().copied().filter(|_| self.is_held());
        Board { shown, ..Board::new(seated, Look::Stones, Access::open_if(!self.is_held())) }
    }

    pub fn status(&self) -> Status {
        let answer = || words::winning_moves(&self.position, &self.position, Look::Stones);
        match self.is_held() {
            true => Status::new(t::not_quite(), Some(answer())),
            false => Status::new(t::find_the_winning_move(), None),
        }
    }

    /// What a screen reader hears after an answer.
    pub fn announcement(&self) -> String {
        if self.is_held() {
            return self.status().spoken();
        }
        [t::right(), words::heaps(&self.position), words::rule(&self.position, Look::Stones)]
            .join(" ")
    }

    /// Saves the score, and says whether it is a new best.
    pub fn finish(&self, store: &mut Store) -> bool {
        let is_best = self.score > Self::best(store.results(), self.mode).unwrap_or(0);
        store.record(&self.result());
        store.remove(&key(store));
        is_best
    }

    fn result(&self) -> RoundResult {
        let at = self.started_at.saturating_add(Self::LENGTH);
        RoundResult {
            id: self.id.clone(),
            at,
            table: table(self.mode),
            won: true,
            score: self.score,
        }
    }

    pub fn was_run(results: &[RoundResult]) -> bool {
        Mode::ALL.iter().any(|&mode| Self::best(results, mode).is_some())
    }

    pub fn bests(results: &[RoundResult]) -> Vec<Statistic> {
        let statistic = |&mode: &Mode| {
            let best = Self::best(results, mode).map(|best| best.to_string());
            Statistic::new(or_dash(best), t::best_in(words::mode(mode)))
        };
        Mode::ALL.iter().map(statistic).collect()
    }

    fn best(results: &[RoundResult], mode: Mode) -> Option<u32> {
        let table = table(mode);
        results.iter().filter(|result| result.table == table).map(|result| result.score).max()
    }
}

/// Each embedded board has a run of its own.
fn key(store: &Store) -> String {
    format!("{SPRINT}{}", store.board)
}

fn table(mode: Mode) -> String {
    format!("sprint-{}", mode.name())
}

/// A won position other than the last.
fn draw(mode: Mode, last: Option<&Position>, dice: &mut Dice) -> Position {
    loop {
        let rules = Rules { max: mode.draw_limit(dice), last: Last::Wins };
        let heaps = match mode {
            Mode::TwentyOne => vec![dice.random_range(5..=35)],
            _ => mode.draw_heaps(rules.max, dice),
        };
        if let Some(position) = Position::new(heaps, AnyRule::classic(rules))
            .ok()
            .filter(|drawn| drawn.is_won() && Some(drawn) != last)
        {
            return position;
        }
    }
}
