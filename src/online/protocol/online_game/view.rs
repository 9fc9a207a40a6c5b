//! A game as the page shows it and stores it.

use super::{LONGEST_GAME, OnlineGame};
use crate::{
    engine::nim::{Last, Seat},
    online::{
        Millis,
        api::{Clock, EarlierGame, EndCause, Match, Outcome, Profile, RECORD_VERSION, Record},
        hash::Key,
        names::name,
        protocol::{
            Cause, Ending, Rating,
            clocks::{GRACE, Stopwatch},
        },
    },
};

impl Rating {
    pub fn profile(self, key: &Key) -> Profile {
        Profile { name: name(key), rating: self.value, provisional: self.is_provisional() }
    }
}

impl OnlineGame {
    /// The view stays the same while time merely passes.
    pub fn view(&self, rating_change: i16, now: Millis) -> Match {
        let start = self.nim().start();
        let [my_clock, their_clock] = self.clocks.shown().map(|watch| clock(watch, now));
        let cut_off = self.is_running() && self.contact.is_failing(now);
        Match {
            id: self.id.to_string(),
            opponent: self.opponent.rating.profile(&self.opponent.key),
            heaps: start.heaps().to_vec(),
            max: start.rules().max,
            misere: start.rules().last == Last::Loses,
            i_start: self.seat == Seat::First,
            moves: self.nim().moves().iter().map(|step| (step.heap, step.count)).collect(),
            my_clock,
            their_clock,
            can_abort: self.is_running() && self.is_opening(),
            at_risk_from: cut_off.then(|| self.at_risk_from(now)),
            silence_ends_at: self.silence_ends_at(now).filter(|_| self.is_running()),
            my_rematch: self.rematch,
            their_rematch: self.their_rematch(now),
            outcome: self.outcome(rating_change, now),
        }
    }

    /// What the lobby says about a game that has left the screen. `None` if it is settled and the
    /// player has seen the result.
    pub fn as_earlier_game(&self, rating_change: i16, now: Millis) -> Option<EarlierGame> {
        let outcome =
            self.outcome(rating_change, now).filter(|_| self.has_news() || !self.is_settled())?;
        Some(EarlierGame { opponent: name(&self.opponent.key), outcome })
    }

    fn outcome(&self, rating_change: i16, now: Millis) -> Option<Outcome> {
        self.ending.map(|ending| Outcome {
            won: ending.winner().map(|winner| winner == self.seat),
            reason: end_cause(ending),
            rating_change,
            settlement: self.settlement(now),
            corrected: self.is_corrected(),
        })
    }

    /// The first moment at which being cut off can cost the game.
    fn at_risk_from(&self, now: Millis) -> Millis {
        let [mine, _] = self.clocks.shown();
        let flag = match mine.runs_out_at() {
            Some(flag) if self.is_my_turn() => flag,
            Some(flag) => flag + GRACE,
            // The opponent may have moved just after the last echo.
            None => self.contact.echoed_at() + mine.left(now) + GRACE,
        };
        flag.min(self.contact.missed_at())
    }

    /// When this side ends the game if nothing more is heard.
    fn silence_ends_at(&self, now: Millis) -> Option<Millis> {
        let end = if self.contact.is_failing(now) {
            self.contact.gives_up_at()
        } else {
            let claim = || now + self.clocks.until_claim(self.contact.uptime(now), now);
            let flag = self.clocks.mine.runs_out_at().unwrap_or_else(claim);
            self.contact.opponent_leaves_at(now)?.min(flag)
        };
        Some(end.min(self.started_at + LONGEST_GAME))
    }

    /// The game's record, if the result is settled and the page does not have this version of it
    /// yet.
    pub(in super::super) fn take_record(&mut self, now: Millis, wall: Millis) -> Option<Record> {
        let ending = self.ending.filter(|_| self.is_settled() && self.ending != self.recorded)?;
        self.recorded = self.ending;
        Some(Record {
            version: RECORD_VERSION,
            id: self.id.to_string(),
            revision: ending.revision(),
            ended_at: *self.dated.get_or_insert((self.ended_at + wall).saturating_sub(now)),
            opponent_rating: self.opponent.rating.value,
            opponent_deviation: self.opponent.rating.deviation,
            won: ending.winner() == Some(self.seat),
            rated: ending.winner().is_some(),
        })
    }
}

fn clock(watch: &Stopwatch, now: Millis) -> Clock {
    watch.runs_out_at().map_or(Clock::Stopped(watch.left(now)), Clock::RunsOutAt)
}

fn end_cause(ending: Ending) -> EndCause {
    match ending {
        Ending::Won { cause: Cause::LastStone, .. } => EndCause::LastStone,
        Ending::Won { cause: Cause::Resignation, .. } => EndCause::Resignation,
        Ending::Won { cause: Cause::Time, .. } => EndCause::Time,
        Ending::Won { cause: Cause::Leaving, .. } => EndCause::Leaving,
        Ending::Aborted => EndCause::Aborted,
        Ending::CutOff => EndCause::CutOff,
        Ending::Disputed => EndCause::Disputed,
    }
}
