//! What follows every input: sending what is due, and telling the page what has changed.

use super::{NetworkUse, StartedClient};
use crate::online::{
    Millis,
    api::{Phase, Relay, Report, View},
    client::{envelope, io::Effect, link::Link, resume::Saver, time::Time},
    comparison::ComparisonFetch,
    nostr::Subscription,
    protocol::{Contest, Venue},
};

/// The protocol's timers are polled at this pace. No move waits for it.
const BUSY_TICK: Millis = 100;
/// Enough for a rematch offer to lapse on the screen.
const RESULT_TICK: Millis = 1_000;
const HISTORY_SHOWN: usize = 200;

impl StartedClient {
    pub(super) fn advance(&mut self, time: Time) {
        if let Some(comparison_fetch) =
            self.comparison_fetch.take_if(|comparison_fetch| comparison_fetch.is_done(time.now))
        {
            let (digits, others) = (comparison_fetch.length.digits() as u8, comparison_fetch.sum());
            self.effects.push(Effect::Tell(Report::Comparison { digits, others }));
        }
        if self.network_use != NetworkUse::Offline {
            let wanted = self.subscriptions();
            for index in 0..self.links.len() {
                if self.links[index].is_dead(time.now) {
                    self.lose(index, time.now);
                }
                if self.links[index].advance(&wanted, time.now, &mut self.effects) {
                    self.player.catch_up();
                }
            }
        }
        self.send_messages(time);
    }

    fn subscriptions(&self) -> Vec<Subscription> {
        let inbox =
            (self.network_use == NetworkUse::Playing).then(|| envelope::inbox(self.identity.key()));
        let room = self.player.venue().map(envelope::room);
        let comparison_fetch = self.comparison_fetch.as_ref().map(ComparisonFetch::subscription);
        [inbox, room, comparison_fetch].into_iter().flatten().collect()
    }

    pub(super) fn send_messages(&mut self, time: Time) {
        if self.network_use == NetworkUse::Playing {
            for outgoing in self.player.advance(time.now) {
                let draft = envelope::seal(outgoing, self.identity.key(), time.wall);
                self.publish(draft, time.wall / 1000, time.now);
            }
        }
    }

    /// What is to be stored comes first, so that a reload does not forget a move that was sent.
    pub(super) fn report(&mut self, time: Time) -> Vec<Effect> {
        let records = self.player.take_records(time.now, time.wall);
        if !records.is_empty() {
            self.games.merge(records.iter().cloned());
            self.player.set_rating(self.games.rating());
        }
        let to_store = records.into_iter().map(Report::Record).chain(self.save(time));
        let mut effects: Vec<_> = to_store.map(Effect::Tell).collect();
        effects.append(&mut self.effects);

        let view = self.view(time.now);
        if self.told_view.as_ref() != Some(&view) {
            self.told_view = Some(view.clone());
            effects.push(Effect::Tell(Report::Time(time.now)));
            effects.push(Effect::Tell(Report::View(Box::new(view))));
        }
        if let Some(due) = self.next_tick(time.now)
            && self.wake_at.is_none_or(|asked| due < asked)
        {
            self.wake_at = Some(due);
            effects.push(Effect::WakeAt(time.monotonic + due.saturating_sub(time.now)));
        }
        effects
    }

    fn save(&mut self, time: Time) -> Vec<Report> {
        // What is stored now belongs to the tab that took over.
        if self.player.phase(time.now) == Phase::Elsewhere {
            self.saver = Saver::default();
            return Vec::new();
        }
        let ongoing = self.player.ongoing().clone().worth_resuming(time.now);
        self.saver.save(ongoing, &self.identity.key(), time)
    }

    fn next_tick(&self, now: Millis) -> Option<Millis> {
        let is_playing = self.network_use == NetworkUse::Playing && self.player.is_busy(now);
        let poll = if is_playing || self.comparison_fetch.is_some() {
            Some(now + BUSY_TICK)
        } else {
            self.player.contest().map(|_| now + RESULT_TICK)
        };
        self.links.iter().filter_map(Link::deadline).chain(poll).min()
    }

    fn view(&self, now: Millis) -> View {
        let change = |contest: &Contest| self.games.change(&contest.id().to_string());
        let past = self.player.past().iter();
        let rated_games = self.games.history().len();
        let relay = |link: &Link| Relay { url: link.url.clone(), status: link.status() };
        View {
            me: self.games.rating().profile(&self.identity.key()),
            history: self.games.history().skip(rated_games.saturating_sub(HISTORY_SHOWN)).collect(),
            rated_games: rated_games as u32,
            relays: self.links.iter().map(relay).collect(),
            phase: self.player.phase(now),
            resumable: self.dormant.is_some(),
            waiting: self.player.waiting(),
            invitation: match self.player.venue() {
                Some(Venue::Host(code)) => Some(code.as_str().to_owned()),
                _ => None,
            },
            game: self.player.contest().map(|contest| contest.view(change(contest), now)),
            earlier: past.filter_map(|contest| contest.mention(change(contest), now)).collect(),
            saved_as: self.saver.name().cloned(),
        }
    }
}
