//! Decides when a result is settled. Until then no screen names a winner, and no rating changes.

use super::{
    OnlineGame,
    result_status::{Progress, ResultStatus},
};
use crate::online::{Millis, api::Settlement, protocol::Ending};

impl OnlineGame {
    /// Whether both sides have the same ending. It is then final.
    pub fn is_confirmed(&self) -> bool {
        self.ending.is_some() && self.ending == self.opponent.ending
    }

    pub fn is_settled(&self) -> bool {
        self.ending.is_some() && self.result_status.progress == Progress::Settled
    }

    pub(super) fn is_corrected(&self) -> bool {
        self.result_status.is_corrected
    }

    pub(in super::super) fn has_news(&self) -> bool {
        self.result_status.is_news
    }

    pub(in super::super) fn mark_as_told(&mut self) {
        self.result_status.is_news = false;
    }

    pub(super) fn settlement(&self, now: Millis) -> Settlement {
        match self.result_status.progress {
            Progress::Settled => Settlement::Settled,
            Progress::Sent if !self.contact.is_silence_timer_running(now) => {
                Settlement::UpToOpponent
            }
            Progress::Unsent | Progress::Sent => Settlement::UnderWay,
        }
    }

    /// Updates the result's status for an ending that is about to become `next`.
    pub(super) fn revise_result_status(&mut self, next: Ending) {
        let winner = self.ending.and_then(Ending::winner);
        if winner != next.winner() {
            self.result_status = ResultStatus {
                progress: next.winner().map_or(Progress::Settled, |_| Progress::Unsent),
                is_corrected: winner.is_some() && self.is_settled(),
                is_news: true,
            };
        }
    }

    pub(super) fn note_ending_sent(&mut self) {
        if self.result_status.progress == Progress::Unsent {
            self.result_status.progress = Progress::Sent;
        }
    }

    pub(super) fn is_lost(&self) -> bool {
        self.ending.and_then(Ending::winner) == Some(self.seat.other())
    }

    /// A loss is settled without the opponent's confirmation. A win needs it, unless the opponent
    /// has certainly gone.
    pub(super) fn settle_if_due(&mut self, now: Millis) {
        let has_gone =
            self.contact.is_silence_timer_running(now) && self.contact.has_opponent_left(now);
        let is_sent = self.result_status.progress == Progress::Sent;
        if self.is_confirmed() || is_sent && (self.is_lost() || has_gone) {
            self.settle();
        }
    }

    pub(super) fn settle(&mut self) {
        self.result_status.is_news |= self.result_status.progress != Progress::Settled;
        self.result_status.progress = Progress::Settled;
    }
}
