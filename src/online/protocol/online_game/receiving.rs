//! How a game handles a message from the opponent, its own echo, or a message from another tab.

use super::{OPENING_PLIES, OnlineGame};
use crate::{
    engine::nim::Seat,
    online::{
        Millis,
        api::Rematch,
        protocol::{
            Cause, Ending, RelayId, State,
            board::{Fit, to_move},
        },
    },
};

/// This side accepts a loss on time if its own clock shows no more than this left.
const CLOCK_TOLERANCE: Millis = 3_000;

impl OnlineGame {
    pub(in super::super) fn hear_opponent(&mut self, state: &State, relay: RelayId, now: Millis) {
        let stamp = Some((state.run, state.at));
        if stamp == self.opponent.stamp {
            self.contact.share(relay);
        }
        if stamp <= self.opponent.stamp || !state.rating.is_in_range() {
            return;
        }
        match self.board.fit(&state.moves, self.seat.other()) {
            Fit::Known => {}
            Fit::Adds(step) => {
                if self.is_running() {
                    self.clocks.charge_move(state.spent, self.contact.uptime(now));
                    // Answer only if the move was charged more time than the opponent reported.
                    self.schedule.owes_answer |= self.clocks.theirs.read(now) > state.spent;
                }
                self.apply(step, now);
            }
            Fit::Diverges => return self.hear_divergent(state, now),
        }
        if self.is_running() {
            if self.opponent.stamp.is_none() {
                self.opponent.rating = state.rating;
            }
            self.compare_clocks(state, now);
        }
        self.contact.share(relay);
        self.contact.hear(now);
        self.schedule.hear(state.ask);
        self.opponent.stamp = stamp;
        self.opponent.plies = state.moves.len();
        self.opponent.rematch = state.rematch;
        self.is_rematch_agreed = self.offers_rematch() && state.rematch == Rematch::Offered;
        if let Some(ending) = state.ending.filter(|_| !self.is_confirmed()) {
            self.hear_ending(ending, state.moves.len(), now);
        }
    }

    /// If the two lists of moves have diverged, each side ignores the other's messages and claims
    /// the game. The result is then disputed.
    fn hear_divergent(&mut self, state: &State, now: Millis) {
        self.contact.stop_silence_timer();
        let has_claimed = self.ending.is_some_and(|ending| ending != Ending::CutOff);
        if has_claimed && !self.is_confirmed() && state.ending.is_some() {
            self.opponent.ending = state.ending;
            self.end(Ending::Disputed, now);
        }
    }

    fn compare_clocks(&mut self, state: &State, now: Millis) {
        let uptime = self.contact.uptime(now);
        if !self.is_my_turn() && state.moves.len() == self.board.plies() {
            self.clocks.start_theirs(uptime, now);
        }
        self.clocks.compare(state, self.age(now), uptime, now);
    }

    fn hear_ending(&mut self, theirs: Ending, their_plies: usize, now: Millis) {
        let is_possible = match theirs {
            // The starter's abort can cross this side's first move in transit. Their list then
            // gains that move.
            Ending::Aborted => their_plies < OPENING_PLIES + usize::from(self.seat == Seat::Second),
            Ending::Won { by, cause: Cause::LastStone } => self.nim().winner() == Some(by),
            Ending::Won { by, cause: Cause::Resignation } => by == self.seat,
            _ => true,
        };
        if !is_possible && self.ending != Some(theirs) {
            return;
        }
        self.opponent.ending = Some(theirs);
        let is_open = matches!(self.ending, None | Some(Ending::CutOff));
        let is_disputed = is_open && !self.is_believable(theirs, now);
        self.end(if is_disputed { Ending::Disputed } else { theirs }, now);
    }

    /// Nobody can prove a timeout, but a player knows whether one can have happened.
    fn is_believable(&self, theirs: Ending, now: Millis) -> bool {
        let was_cut_off = self.contact.was_ever_cut_off(now);
        let was_short_of_time = self.clocks.mine.left(now) <= CLOCK_TOLERANCE;
        match theirs {
            Ending::Won { by, cause } if by != self.seat => match cause {
                Cause::Time => !self.is_opening() && (was_cut_off || was_short_of_time),
                Cause::Leaving => !self.is_opening() && was_cut_off,
                Cause::LastStone | Cause::Resignation => true,
            },
            _ => true,
        }
    }

    pub(in super::super) fn hear_echo(&mut self, state: &State, relay: RelayId, now: Millis) {
        if self.is_confirmed() || !self.contact.echo(relay, state.at, now) {
            return;
        }
        if state.ending == self.ending {
            self.note_ending_sent();
        }
        if !self.is_running() || state.moves.len() != self.board.plies() {
            return;
        }
        if !self.is_my_turn() {
            self.clocks.start_theirs(self.contact.uptime(now), now);
        }
        if let Some(cause) = state.claim.filter(|_| state.claim == self.due_claim(now)) {
            self.forfeit(self.seat.other(), cause, now);
        }
    }

    /// Adopts the moves and the ending that an earlier tab with this key sent after its last save.
    pub(in super::super) fn hear_predecessor(&mut self, state: &State, now: Millis) {
        let Some(missed) = state.moves.strip_prefix(self.board.moves().as_slice()) else { return };
        for &step in missed {
            self.apply(to_move(step), now);
        }
        if let Some(ending) = state.ending.filter(|_| !self.is_confirmed()) {
            self.end(ending, now);
        }
    }
}
