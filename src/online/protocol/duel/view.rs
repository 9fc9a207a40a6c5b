//! A game as the page shows it and stores it.

use super::Duel;
use crate::{
    engine::nim::{Last, Seat},
    online::{
        Millis,
        api::{Clock, Match, Outcome, Profile, RECORD_VERSION, Reason, Record},
        hash::Key,
        names::name,
        protocol::{Cause, Ending, Rating},
    },
};

impl Rating {
    pub fn profile(self, key: &Key) -> Profile {
        Profile { name: name(key), rating: self.value, provisional: self.is_provisional() }
    }
}

impl Duel {
    /// `wall` is `now` on the page's clock. The view stays the same while time merely passes.
    pub fn view(&self, rating_change: i16, now: Millis, wall: Millis) -> Match {
        let start = self.game().start();
        let is_connected = self.contact.is_connected(now);
        let clock = |left, is_running| match left {
            1.. if is_running => Clock::RunsOutAt(wall + left),
            _ => Clock::Stopped(left),
        };
        let (mine, theirs) = (&self.clocks.mine, &self.clocks.theirs);
        let patience = self.contact.patience(now).filter(|_| self.is_running());
        Match {
            id: self.id.to_string(),
            opponent: self.opponent.rating.profile(&self.opponent.key),
            heaps: start.heaps().to_vec(),
            max: start.rules().max,
            misere: start.rules().last == Last::Loses,
            i_start: self.seat == Seat::First,
            moves: self.game().moves().iter().map(|step| (step.heap, step.count)).collect(),
            my_clock: clock(mine.left(now), mine.is_running()),
            their_clock: clock(
                theirs.left(self.contact.uptime(now)),
                theirs.is_running() && is_connected,
            ),
            can_abort: self.is_running() && self.is_opening(),
            cut_off: self.is_running() && !is_connected,
            silence_ends_at: patience.map(|patience| wall + patience),
            my_rematch: self.rematch,
            their_rematch: self.their_rematch(now),
            outcome: self.ending.map(|ending| Outcome {
                won: ending.winner().map(|winner| winner == self.seat),
                reason: reason(ending),
                rating_change,
                settled: self.is_settled(),
            }),
        }
    }

    /// The game's record, if the page does not have it as it now stands.
    pub(in super::super) fn take_record(&mut self) -> Option<Record> {
        let ending = self.ending.filter(|_| self.ending != self.recorded)?;
        self.recorded = self.ending;
        Some(Record {
            version: RECORD_VERSION,
            id: self.id.to_string(),
            revision: ending.revision(),
            ended_at: self.ended_at,
            opponent_rating: self.opponent.rating.value,
            opponent_deviation: self.opponent.rating.deviation,
            won: ending.winner() == Some(self.seat),
            rated: ending.winner().is_some(),
        })
    }
}

fn reason(ending: Ending) -> Reason {
    match ending {
        Ending::Won { cause: Cause::LastStone, .. } => Reason::LastStone,
        Ending::Won { cause: Cause::Resignation, .. } => Reason::Resignation,
        Ending::Won { cause: Cause::Time, .. } => Reason::Time,
        Ending::Won { cause: Cause::Leaving, .. } => Reason::Leaving,
        Ending::Aborted => Reason::Aborted,
        Ending::CutOff => Reason::CutOff,
        Ending::Disputed => Reason::Disputed,
    }
}
