//! The sprint: as many winning moves as a minute allows.

use rand::RngExt;

use crate::{
    app::{Millis, choices::Choice, results::Finished, round::Spark},
    engine::{
        Dice, dice,
        nim::{Last, Mode, Move, Position, Rules},
    },
};

#[derive(Clone, Debug)]
pub struct Sprint {
    mode: Mode,
    started: Spark,
    dice: Dice,
    position: Position,
    score: u32,
    /// After a wrong move, until when its position stays with the answer showing.
    held_until: Option<Millis>,
}

impl Sprint {
    pub const LENGTH: Millis = 60_000;
    /// Long enough that guessing does not pay.
    pub const PENALTY: Millis = 3000;

    pub fn start(mode: Mode, started: Spark) -> Self {
        let mut dice = dice(started.seed);
        Self {
            mode,
            started,
            position: draw(mode, None, &mut dice),
            dice,
            score: 0,
            held_until: None,
        }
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

    /// From the clock and not from ticks, so that it runs on in a hidden tab.
    pub fn time_left(&self, now: Millis) -> Millis {
        Self::LENGTH.saturating_sub(now.saturating_sub(self.started.now))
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
    }

    pub fn result(&self) -> Finished {
        let at = self.started.now + Self::LENGTH;
        Finished {
            id: self.started.id(),
            at,
            table: table(self.mode),
            won: true,
            score: self.score,
        }
    }

    pub fn best(results: &[Finished], mode: Mode) -> Option<u32> {
        let table = table(mode);
        results.iter().filter(|result| result.table == table).map(|result| result.score).max()
    }
}

fn table(mode: Mode) -> String {
    ["sprint-", mode.name()].concat()
}

/// A won position other than the last.
fn draw(mode: Mode, last: Option<&Position>, dice: &mut Dice) -> Position {
    loop {
        let rules = Rules { max: mode.draw_limit(dice), last: Last::Wins };
        let heaps = match mode {
            Mode::TwentyOne => vec![dice.random_range(5..=35)],
            _ => mode.draw_heaps(rules.max, dice),
        };
        if let Some(position) =
            Position::new(heaps, rules).ok().filter(|drawn| drawn.is_won() && Some(drawn) != last)
        {
            return position;
        }
    }
}
