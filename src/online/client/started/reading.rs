//! Passes what a relay's frame holds to the player, the duel or the comparison.

use super::StartedClient;
use crate::online::{
    Millis,
    client::{connection::Incoming, envelope, time::Time},
    comparison::ComparisonFetch,
    nostr::Event,
    protocol::Message,
};

impl StartedClient {
    /// `None` if the frame was dropped, or can wait for the next tick to take effect.
    pub(super) fn read(&mut self, index: usize, text: &str, time: Time) -> Option<()> {
        let connection = &mut self.connections[index];
        let (relay, status) = (connection.id, connection.status());
        let is_news = match connection.read(text, time.now)? {
            Incoming::Event { subscription, event } if ComparisonFetch::is_record(&event) => {
                self.comparison_fetch.as_mut()?.receive(relay, &subscription, &event);
                false
            }
            Incoming::Event { event, .. } => self.read_event(index, &event, time.now).is_some(),
            Incoming::Finished(subscription) => {
                if let Some(fetch) = &mut self.comparison_fetch {
                    fetch.finish(relay, &subscription);
                }
                true
            }
            Incoming::WrongDate(date) => {
                self.correct_date(date, time);
                true
            }
            Incoming::Accepted(_) => false,
            Incoming::Change => true,
        };
        (is_news || self.connections[index].status() != status).then_some(())
    }

    fn correct_date(&mut self, refused: u64, time: Time) {
        if self.author.correct_date(refused, time)
            && let Some(fetch) = &self.comparison_fetch
        {
            self.compared_at = 0;
            self.publish_record(fetch.length, time);
        }
    }

    fn read_event(&mut self, index: usize, event: &Event, now: Millis) -> Option<()> {
        let (from, connection) = (event.pubkey, &mut self.connections[index]);
        let message =
            envelope::open(event).filter(|it| connection.is_ready() || !it.opens_game())?;
        let is_known = match &message {
            Message::Probe { .. } => return None,
            Message::Duel(state) => self
                .current_duel
                .duel_player()
                .filter(|it| it.may_concern(from, state))?
                .knows(from),
            other => self.player.may_concern(from, other).then(|| self.player.knows(from))?,
        };
        let allowance =
            if is_known { &mut connection.acquaintances } else { &mut connection.strangers };
        self.verifier.admits(event, allowance, now).then(|| match &message {
            Message::Duel(state) => self.current_duel.hear(from, state, now),
            other => self.player.hear(from, other, connection.id, now),
        })
    }
}
