//! One online game of Nim, from the draw until both sides agree on its ending.

mod receiving;
mod result_status;
mod schedule;
mod sending;
mod settling;
mod view;

use result_status::ResultStatus;
use schedule::Schedule;
use serde::{Deserialize, Serialize};

use super::{
    Cause, Ending, LocalPlayer, Rating, RelayId, board::Board, clocks::Clocks, contact::Contact,
    draw, ending::SeatName,
};
use crate::{
    engine::nim::{Game, Move, Seat},
    online::{
        Millis,
        api::Rematch,
        hash::{Bytes32, Key},
    },
};

/// Until both have moved, a game can be aborted, and nobody loses it by time or by leaving.
const OPENING_PLIES: usize = 2;
/// Ends a game whose connection is too poor for any other limit to be reached.
const LONGEST_GAME: Millis = 300_000;
const REMATCH_OFFER: Millis = 60_000;

/// The outcome of the draw, as this side sees it.
pub(super) struct Pairing {
    pub seed: Bytes32,
    pub seat: Seat,
    pub opponent: Key,
    pub rating: Rating,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct OnlineGame {
    id: Bytes32,
    #[serde(with = "SeatName")]
    seat: Seat,
    /// This side's rating at the start.
    rating: Rating,
    opponent: Opponent,
    board: Board,
    clocks: Clocks,
    contact: Contact,
    started_at: Millis,
    ending: Option<Ending>,
    ended_at: Millis,
    /// `ended_at` by the device's clock, fixed by the first record.
    #[serde(default)]
    dated: Option<Millis>,
    #[serde(default, rename = "standing")]
    result_status: ResultStatus,
    #[serde(skip)]
    claim: Option<Cause>,
    #[serde(default)]
    rematch: Rematch,
    #[serde(default)]
    offered_at: Millis,
    /// The opponent's offer has arrived while this side's offer was open.
    #[serde(skip)]
    is_rematch_agreed: bool,
    #[serde(skip)]
    schedule: Schedule,
    /// The ending that the page has a record of.
    #[serde(skip)]
    recorded: Option<Ending>,
}

/// What is known about the opponent from their latest message.
#[derive(Clone, Serialize, Deserialize)]
struct Opponent {
    key: Key,
    rating: Rating,
    /// That message's `run` and `at`.
    stamp: Option<(u64, Millis)>,
    plies: usize,
    ending: Option<Ending>,
    rematch: Rematch,
}

impl OnlineGame {
    pub(super) fn new(
        pairing: Pairing,
        shared: Vec<RelayId>,
        local: &LocalPlayer,
        now: Millis,
    ) -> Self {
        let Pairing { seed, seat, opponent: key, rating } = pairing;
        let rematch = Rematch::Undecided;
        let mut clocks = Clocks::new();
        match seat {
            Seat::First => clocks.mine.start(now),
            Seat::Second => clocks.start_theirs(0, now),
        }
        Self {
            id: draw::game_id(&seed),
            seat,
            rating: local.rating,
            opponent: Opponent { key, rating, stamp: None, plies: 0, ending: None, rematch },
            board: Board::new(seed),
            clocks,
            contact: Contact::new(shared, now),
            started_at: now,
            ending: None,
            ended_at: 0,
            dated: None,
            result_status: ResultStatus::default(),
            claim: None,
            rematch,
            offered_at: 0,
            is_rematch_agreed: false,
            schedule: Schedule::with_news(),
            recorded: None,
        }
    }

    /// The rematch: the same start, with the sides swapped.
    pub(super) fn next(&self, local: &LocalPlayer, now: Millis) -> Self {
        let Opponent { key: opponent, rating, .. } = self.opponent;
        let pairing = Pairing { seed: self.board.seed, seat: self.seat.other(), opponent, rating };
        let game = Self::new(pairing, self.contact.shared().to_vec(), local, now);
        Self { id: draw::rematch_id(&self.id), ..game }
    }

    pub fn id(&self) -> Bytes32 {
        self.id
    }

    pub fn opponent(&self) -> Key {
        self.opponent.key
    }

    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// The start and the moves.
    pub fn nim(&self) -> &Game {
        &self.board.game
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub fn is_running(&self) -> bool {
        self.ending.is_none()
    }

    pub fn is_my_turn(&self) -> bool {
        self.is_running() && self.nim().turn() == self.seat
    }

    pub(super) fn age(&self, now: Millis) -> Millis {
        now.saturating_sub(self.started_at)
    }

    fn is_opening(&self) -> bool {
        self.board.plies() < OPENING_PLIES
    }

    pub(super) fn play(&mut self, ply: usize, step: Move, now: Millis) {
        if self.is_my_turn() && ply == self.board.plies() && self.clocks.mine.left(now) > 0 {
            self.apply(step, now);
        }
    }

    pub(super) fn resign(&mut self, now: Millis) {
        if self.is_running() {
            self.end(Ending::Won { by: self.seat.other(), cause: Cause::Resignation }, now);
        }
    }

    pub(super) fn abort(&mut self, now: Millis) {
        if self.is_running() && self.is_opening() {
            self.end(Ending::Aborted, now);
        }
    }

    pub(super) fn leave(&mut self, now: Millis) {
        self.abort(now);
        self.resign(now);
        // A player cannot put off a loss by leaving before it is settled.
        if self.is_lost() {
            self.settle();
        }
        self.rematch = Rematch::Declined;
        self.schedule.announce();
    }

    pub(super) fn offer_rematch(&mut self, now: Millis) {
        if !self.is_running() && self.rematch == Rematch::Undecided {
            (self.rematch, self.offered_at) = (Rematch::Offered, now);
            self.schedule.announce();
        }
    }

    /// Ends the offer without sending a message, for example because the rematch has begun.
    pub(super) fn withdraw_rematch(&mut self) {
        self.rematch = Rematch::Undecided;
    }

    pub(super) fn offers_rematch(&self) -> bool {
        self.rematch == Rematch::Offered
    }

    /// An offer that the opponent made before this side's is not enough, because they may have gone
    /// since.
    pub(super) fn is_rematch_agreed(&self) -> bool {
        self.offers_rematch() && self.is_rematch_agreed
    }

    /// The opponent repeats an open offer, so an offer that has not been heard lately has lapsed.
    fn their_rematch(&self, now: Millis) -> Rematch {
        match self.opponent.rematch {
            Rematch::Offered if !self.contact.is_opponent_recent(now) => Rematch::Undecided,
            rematch => rematch,
        }
    }

    pub(super) fn limit_to(&mut self, open: &[RelayId]) {
        self.contact.limit_to(open);
    }

    pub(super) fn allow_for_sleep(&mut self) {
        self.contact.allow_for_sleep();
    }

    /// Acts on the time that has passed, and sends whatever is due.
    pub(super) fn advance(&mut self, local: &mut LocalPlayer, now: Millis) {
        if self.is_running() {
            self.check_time_limits(now);
        }
        self.settle_if_due(now);
        let is_in_vain =
            self.opponent.rematch == Rematch::Declined || now >= self.offered_at + REMATCH_OFFER;
        if self.offers_rematch() && is_in_vain {
            self.withdraw_rematch();
            self.schedule.announce();
        }
        self.send_if_due(local, now);
    }

    fn check_time_limits(&mut self, now: Millis) {
        let has_flagged = self.is_my_turn() && self.clocks.mine.left(now) == 0;
        if self.contact.should_give_up(now) || self.age(now) >= LONGEST_GAME {
            self.end(Ending::CutOff, now);
        } else if has_flagged && self.contact.has_caught_up(now) {
            self.forfeit(self.seat, Cause::Time, now);
        } else if self.claim != self.due_claim(now) {
            self.claim = self.due_claim(now);
            self.schedule.announce();
        }
    }

    fn due_claim(&self, now: Millis) -> Option<Cause> {
        let has_flagged = self.clocks.until_claim(self.contact.uptime(now), now) == 0;
        if !self.is_running() || !self.contact.has_caught_up(now) {
            None
        } else if !self.is_my_turn() && has_flagged {
            Some(Cause::Time)
        } else {
            self.contact.has_opponent_left(now).then_some(Cause::Leaving)
        }
    }

    /// Every move goes through here, whoever made it. An illegal one changes nothing.
    fn apply(&mut self, step: Move, now: Millis) {
        let is_mine = self.nim().turn() == self.seat;
        if self.board.game.play(step).is_err() {
            return;
        }
        // The opponent's clock starts later, when an echo shows that the move has got out.
        if is_mine {
            self.clocks.press(now);
            self.schedule.announce();
        } else if self.is_running() {
            self.clocks.start_mine(self.contact.uptime(now), now);
        }
        if let Some(by) = self.nim().winner().filter(|_| self.is_running()) {
            self.end(Ending::Won { by, cause: Cause::LastStone }, now);
        }
    }

    fn forfeit(&mut self, loser: Seat, cause: Cause, now: Millis) {
        let loss = Ending::Won { by: loser.other(), cause };
        self.end(if self.is_opening() { Ending::Aborted } else { loss }, now);
    }

    fn end(&mut self, ending: Ending, now: Millis) {
        if self.is_running() {
            self.ended_at = now;
            self.claim = None;
            self.clocks.stop(self.contact.uptime(now), now);
        }
        let joined = self.ending.map_or(ending, |held| held.join(ending));
        if Some(joined) != self.ending {
            self.revise_result_status(joined);
            self.ending = Some(joined);
            self.schedule.announce();
        }
    }
}
