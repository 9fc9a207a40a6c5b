//! What a relay's frame brings the player, the duel or the comparison.

use super::StartedClient;
use crate::online::{
    Millis,
    client::{connection::Heard, envelope, time::Time},
    comparison::ComparisonFetch,
    nostr::Event,
    protocol::Message,
};

impl StartedClient {
    /// `None` if the frame was dropped, or can wait for the next tick to take effect.
    pub(super) fn read(&mut self, index: usize, text: &str, time: Time) -> Option<()> {
        let link = &mut self.links[index];
        let (relay, status) = (link.id, link.status());
        let is_news = match link.read(text, time.now)? {
            Heard::Event { subscription, event } if ComparisonFetch::is_record(&event) => {
                self.comparison_fetch.as_mut()?.receive(relay, &subscription, &event);
                false
            }
            Heard::Event { event, .. } => self.read_event(index, &event, time.now).is_some(),
            Heard::Finished(subscription) => {
                if let Some(fetch) = &mut self.comparison_fetch {
                    fetch.finish(relay, &subscription);
                }
                true
            }
            Heard::WrongDate(date) => {
                self.correct_date(date, time);
                true
            }
            Heard::Accepted(_) => false,
            Heard::Change => true,
        };
        (is_news || self.links[index].status() != status).then_some(())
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
        let (from, link) = (event.pubkey, &mut self.links[index]);
        let message = envelope::open(event).filter(|it| link.is_ready() || !it.opens_game())?;
        let is_known = match &message {
            Message::Probe { .. } => return None,
            Message::Duel(state) => {
                self.duelling.duellist().filter(|it| it.may_concern(from, state))?.knows(from)
            }
            other => self.player.may_concern(from, other).then(|| self.player.knows(from))?,
        };
        let allowance = if is_known { &mut link.acquaintances } else { &mut link.strangers };
        self.verifier.admits(event, allowance, now).then(|| match &message {
            Message::Duel(state) => self.duelling.hear(from, state, now),
            other => self.player.hear(from, other, link.id, now),
        })
    }
}
