//! Decides when a game sends its state. News goes out at once, and is repeated with back-off until
//! it has got through. Otherwise the state goes out as a slow heartbeat.

use super::{OnlineGame, schedule::Schedule};
use crate::online::{
    Millis,
    api::Settlement,
    backoff,
    protocol::{Address, LocalPlayer, Message, Outgoing, State, contact::HEARTBEAT},
};

const FIRST_RESEND: Millis = 500;
/// The least time between two answers, however often the opponent asks.
const ANSWER_GAP: Millis = 200;
/// An unconfirmed ending is repeated this many times on each connection. After that, the opponent
/// gets it from the relays' storage.
const ENDING_TRIES: u32 = 10;
const SLOWEST_RESEND: Millis = 30_000;

impl OnlineGame {
    /// A relay has become usable, and either side may have missed something.
    pub(in super::super) fn catch_up(&mut self) {
        if !self.is_confirmed() {
            self.schedule.is_up_to_date = false;
            self.schedule.announce();
        }
    }

    fn needs_answer(&self) -> bool {
        if self.is_running() {
            !self.schedule.is_up_to_date || self.claim.is_some()
        } else {
            !self.is_confirmed()
        }
    }

    /// Whether this side's latest move is neither echoed nor seen by the opponent. An echo from a
    /// shared relay is enough, because the heartbeat repeats the move anyway.
    fn is_move_under_way(&self) -> bool {
        self.opponent.plies < self.board.plies() && !self.clocks.theirs.is_running()
    }

    /// The time from the last message to the next, if there is to be one.
    fn pause(&self, now: Millis) -> Option<Millis> {
        let Schedule { tries, has_news, owes_answer, .. } = self.schedule;
        let resend = |longest| backoff(FIRST_RESEND, tries, longest);
        if has_news {
            Some(0)
        } else if owes_answer {
            Some(ANSWER_GAP)
        } else if self.is_running() {
            Some(if self.needs_answer() || self.is_move_under_way() {
                resend(HEARTBEAT)
            } else {
                HEARTBEAT
            })
        } else if self.offers_rematch() || self.settlement(now) == Settlement::UnderWay {
            Some(resend(HEARTBEAT))
        } else {
            (self.needs_answer() && tries < ENDING_TRIES).then(|| resend(SLOWEST_RESEND))
        }
    }

    pub(in super::super) fn has_more_to_say(&self, now: Millis) -> bool {
        self.pause(now).is_some()
    }

    pub(super) fn send_if_due(&mut self, local: &mut LocalPlayer, now: Millis) {
        let Schedule { sent_at, tries, has_news, stored, is_up_to_date, .. } = self.schedule;
        if self.pause(now).is_none_or(|pause| now.saturating_sub(sent_at) < pause) {
            return;
        }
        // Two messages within a millisecond still need an order.
        let at = now.max(sent_at + 1);
        let state = State {
            game: self.id,
            run: local.run,
            at,
            rating: self.rating,
            moves: self.board.moves(),
            spent: self.clocks.mine.read(now),
            charged: self.clocks.charged(self.contact.uptime(now)),
            // A repeated move may arrive late. The opponent's answer says how much time that cost.
            ask: self.needs_answer() || !has_news && self.is_running() && self.is_move_under_way(),
            claim: self.claim,
            ending: self.ending,
            rematch: self.rematch,
        };
        self.contact.note_sending(now);
        local.outbox.push(Outgoing {
            to: Address::Player(self.opponent.key),
            message: Message::State(state),
            stored: self.ending != stored,
        });
        self.schedule = Schedule {
            sent_at: at,
            tries: if has_news { 0 } else { tries.saturating_add(1) },
            has_news: false,
            owes_answer: false,
            is_up_to_date,
            stored: self.ending,
        };
    }
}
