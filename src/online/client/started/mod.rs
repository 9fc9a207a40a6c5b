//! A started client: it routes each input to the player, the comparison or a link.

mod output;

use super::{
    envelope,
    io::{Effect, Input},
    link::Link,
    resume::{Dormant, Saver},
    time::{Moment, Time},
    verifier::Verifier,
};
use crate::{
    engine::{bulls::Length, nim::Move},
    online::{
        Millis,
        api::{Command, Report, View},
        comparison::{self, ComparisonFetch},
        hash::Entropy,
        nostr::{Draft, Event, Frame, Identity},
        protocol::Player,
        rating::RatedGames,
    },
};

const MAX_RELAYS: usize = 8;

/// How much of the network the page has asked for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum NetworkUse {
    Offline,
    Comparing,
    Playing,
}

pub struct StartedClient {
    identity: Identity,
    player: Player,
    /// Left alone until the page asks to play, so that a comparison takes no game from another tab.
    dormant: Option<Dormant>,
    games: RatedGames,
    comparison_fetch: Option<ComparisonFetch>,
    /// The last comparison record's time in seconds. Only a later record replaces it.
    compared_at: u64,
    network_use: NetworkUse,
    links: Vec<Link>,
    verifier: Verifier,
    effects: Vec<Effect>,
    told_view: Option<View>,
    saver: Saver,
    time: Time,
    wake_at: Option<Millis>,
}

impl StartedClient {
    pub fn new(identity: Identity, entropy: Entropy, dormant: Option<Dormant>, time: Time) -> Self {
        let (key, games) = (identity.key(), RatedGames::default());
        Self {
            identity,
            player: Player::new(key, games.rating(), entropy, time.now),
            dormant,
            games,
            comparison_fetch: None,
            compared_at: 0,
            network_use: NetworkUse::Offline,
            links: Vec::new(),
            verifier: Verifier::default(),
            effects: Vec::new(),
            told_view: None,
            saver: Saver::default(),
            time,
            wake_at: None,
        }
    }

    pub fn handle(&mut self, input: Input<'_>, moment: Moment) -> Vec<Effect> {
        let time = self.time.moved_on_to(moment);
        if time.lead < self.time.lead {
            self.player.allow_for_sleep();
        }
        self.time = time;
        let index_of = |relay| self.links.iter().position(|link| link.slot() == relay);
        match input {
            Input::Command(command) => self.obey(command, time),
            Input::Opened { relay } => {
                if let Some(index) = index_of(relay) {
                    self.links[index].opened(time.now);
                }
            }
            Input::Closed { relay } => {
                if let Some(index) = index_of(relay) {
                    self.lose(index, time.now);
                }
            }
            // A dropped frame must cost no more than its parsing.
            Input::Frame { relay, text } => {
                if index_of(relay).and_then(|index| self.read(index, text, time.now)).is_none() {
                    return Vec::new();
                }
            }
            Input::Tick => self.wake_at = None,
        }
        self.advance(time);
        self.report(time)
    }

    fn obey(&mut self, command: Command, time: Time) {
        let now = time.now;
        match command {
            Command::Start { .. } => {}
            Command::Relays(urls) => self.use_relays(urls),
            Command::Merge(records) => {
                self.games.merge(records);
                self.player.set_rating(self.games.rating());
            }
            Command::Resume if self.dormant.is_none() => {}
            Command::Resume => _ = self.go_online(now),
            Command::Seek => self.go_online(now).seek(now),
            Command::Invite => self.go_online(now).invite(now),
            Command::Join(code) => self.go_online(now).join(&code, now),
            Command::Move { ply, heap, count } => self.player.play(ply, Move { heap, count }, now),
            Command::Resign => self.player.resign(now),
            Command::Abort => self.player.abort(now),
            Command::Rematch => self.player.offer_rematch(now),
            Command::Leave => self.player.leave(now),
            Command::Disconnect => self.disconnect(time),
            Command::Compare { digits, guesses } => self.compare(digits, &guesses, time),
        }
    }

    fn go_online(&mut self, now: Millis) -> &mut Player {
        if let Some(Dormant { ongoing, names, .. }) = self.dormant.take()
            && let Some(ongoing) = ongoing.worth_resuming(now)
        {
            self.player.resume(ongoing);
            self.saver = Saver::owning(names);
        }
        if self.network_use != NetworkUse::Playing {
            self.network_use = NetworkUse::Playing;
            self.player.catch_up();
        }
        &mut self.player
    }

    fn disconnect(&mut self, time: Time) {
        self.player.leave(time.now);
        self.player.mark_past_as_told();
        self.send_messages(time);
        self.network_use = NetworkUse::Offline;
        for link in &mut self.links {
            link.switch_off(&mut self.effects);
            self.comparison_fetch
                .iter_mut()
                .for_each(|comparison_fetch| comparison_fetch.finish(link.id));
        }
    }

    /// A relay that stays on the list keeps its socket.
    fn use_relays(&mut self, urls: Vec<String>) {
        let mut wanted = Vec::new();
        for url in urls {
            if wanted.len() < MAX_RELAYS && !wanted.contains(&url) {
                wanted.push(url);
            }
        }
        for mut link in self.links.extract_if(.., |link| !wanted.contains(&link.url)) {
            link.switch_off(&mut self.effects);
        }
        for url in wanted {
            let is_free = |slot: &usize| self.links.iter().all(|link| link.slot() != *slot);
            if self.links.iter().all(|link| link.url != url) {
                let slot = (0..MAX_RELAYS).find(is_free);
                self.links.extend(slot.map(|slot| Link::new(url, slot)));
            }
        }
        self.recount_open_relays();
    }

    fn compare(&mut self, digits: u8, guesses: &[u16], time: Time) {
        let Some(length) = Length::new(digits.into()) else {
            return self.effects.push(Effect::Tell(Report::Comparison { digits, others: None }));
        };
        self.network_use = self.network_use.max(NetworkUse::Comparing);
        let relays: Vec<_> = self.links.iter().map(|link| link.id).collect();
        self.comparison_fetch =
            Some(ComparisonFetch::new(length, self.identity.key(), &relays, time.now));
        if let Some(record) = comparison::record(length, guesses) {
            self.compared_at = (time.wall / 1000).max(self.compared_at + 1);
            self.publish(record, self.compared_at, time.now);
        }
    }

    fn publish(&mut self, draft: Draft, created_at: u64, now: Millis) {
        let Some(event) = self.identity.sign(draft, created_at) else { return };
        self.verifier.vouch_for(event.id);
        for link in &mut self.links {
            link.publish(&event, now, &mut self.effects);
        }
    }

    fn lose(&mut self, index: usize, now: Millis) {
        let link = &mut self.links[index];
        link.fail(now, &mut self.effects);
        self.comparison_fetch
            .iter_mut()
            .for_each(|comparison_fetch| comparison_fetch.finish(link.id));
        self.recount_open_relays();
    }

    fn recount_open_relays(&mut self) {
        let open = self.links.iter().filter(|link| link.is_open());
        self.player.limit_to(&open.map(|link| link.id).collect::<Vec<_>>());
    }

    /// `None` if the frame was dropped, or can wait for the next tick to take effect.
    fn read(&mut self, index: usize, text: &str, now: Millis) -> Option<()> {
        let link = Some(&mut self.links[index]).filter(|link| link.is_open())?;
        link.note_sign_of_life();
        let subscription = match Frame::parse(text)? {
            Frame::Ok { id, answer } => {
                let status = link.status();
                link.note_answer(id, answer, now);
                return (link.status() != status).then_some(());
            }
            Frame::Event { subscription, event } => {
                let Some(comparison_fetch) = survey_of(&mut self.comparison_fetch, &subscription)
                else {
                    return self.read_event(index, &event, now);
                };
                comparison_fetch.receive(link.id, &event);
                return None;
            }
            // Without its subscriptions a relay is no use, and reconnecting brings the back-off.
            Frame::Closed { subscription }
                if link.is_subscribed(&subscription)
                    && survey_of(&mut self.comparison_fetch, &subscription).is_none() =>
            {
                self.lose(index, now);
                return Some(());
            }
            Frame::Closed { subscription } | Frame::EndOfStored { subscription } => subscription,
        };
        survey_of(&mut self.comparison_fetch, &subscription)
            .map(|comparison_fetch| comparison_fetch.finish(link.id))
    }

    fn read_event(&mut self, index: usize, event: &Event, now: Millis) -> Option<()> {
        let (from, link) = (event.pubkey, &mut self.links[index]);
        let message = envelope::open(event).filter(|it| self.player.may_concern(from, it))?;
        let allowance =
            if self.player.knows(from) { &mut link.acquaintances } else { &mut link.strangers };
        self.verifier.admits(event, allowance, now).then(|| {
            self.player.hear(from, &message, link.id, now);
        })
    }
}

fn survey_of<'a>(
    comparison_fetch: &'a mut Option<ComparisonFetch>,
    subscription: &str,
) -> Option<&'a mut ComparisonFetch> {
    comparison_fetch
        .as_mut()
        .filter(|comparison_fetch| comparison_fetch.subscription_id() == subscription)
}
