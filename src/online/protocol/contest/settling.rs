//! When a result counts. Until then no screen names a winner, and no rating moves.

use super::{
    Contest,
    standing::{Progress, Standing},
};
use crate::online::{Millis, api::Settlement, protocol::Ending};

impl Contest {
    /// Both hold the same ending, which is then final.
    pub fn is_confirmed(&self) -> bool {
        self.ending.is_some() && self.ending == self.opponent.ending
    }

    pub fn is_settled(&self) -> bool {
        self.ending.is_some() && self.standing.progress == Progress::Settled
    }

    pub(super) fn is_corrected(&self) -> bool {
        self.standing.is_corrected
    }

    pub(in super::super) fn has_news(&self) -> bool {
        self.standing.is_news
    }

    pub(in super::super) fn mark_as_told(&mut self) {
        self.standing.is_news = false;
    }

    pub(super) fn settlement(&self, now: Millis) -> Settlement {
        match self.standing.progress {
            Progress::Settled => Settlement::Settled,
            Progress::Sent if !self.contact.keeps_vigil(now) => Settlement::UpToOpponent,
            Progress::Unsent | Progress::Sent => Settlement::UnderWay,
        }
    }

    /// The ending is about to become `next`.
    pub(super) fn revise_standing(&mut self, next: Ending) {
        let winner = self.ending.and_then(Ending::winner);
        if winner != next.winner() {
            self.standing = Standing {
                progress: next.winner().map_or(Progress::Settled, |_| Progress::Unsent),
                is_corrected: winner.is_some() && self.is_settled(),
                is_news: true,
            };
        }
    }

    pub(super) fn note_ending_sent(&mut self) {
        if self.standing.progress == Progress::Unsent {
            self.standing.progress = Progress::Sent;
        }
    }

    pub(super) fn is_lost(&self) -> bool {
        self.ending.and_then(Ending::winner) == Some(self.seat.other())
    }

    /// A loss needs nobody's consent. A win does without it only if the opponent has surely gone.
    pub(super) fn settle_if_due(&mut self, now: Millis) {
        let has_gone = self.contact.keeps_vigil(now) && self.contact.has_opponent_left(now);
        let is_sent = self.standing.progress == Progress::Sent;
        if self.is_confirmed() || is_sent && (self.is_lost() || has_gone) {
            self.settle();
        }
    }

    pub(super) fn settle(&mut self) {
        self.standing.is_news |= self.standing.progress != Progress::Settled;
        self.standing.progress = Progress::Settled;
    }
}
