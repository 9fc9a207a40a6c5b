//! What follows every input: sending what is due, and telling the page what has changed.

use super::{NetworkUse, StartedClient};
use crate::online::{
    Millis,
    api::{Phase, Relay, Report, View},
    client::{
        connection::{Connection, Needs},
        envelope,
        io::Effect,
        resume::Saver,
        time::Time,
    },
    comparison::ComparisonFetch,
    protocol::{DuelPlayer, OnlineGame, RoomKind},
};

/// How often the protocol's timers are polled. Moves are sent at once and do not wait for a tick.
const BUSY_TICK: Millis = 100;
const DUEL_TICK: Millis = 250;
/// Often enough for the screen to show that a rematch offer has lapsed.
const RESULT_TICK: Millis = 1_000;
const HISTORY_SHOWN: usize = 200;

impl StartedClient {
    pub(super) fn advance(&mut self, time: Time) {
        let is_sending = self.connections.iter().any(Connection::is_sending);
        if let Some(comparison_fetch) = self
            .comparison_fetch
            .take_if(|comparison_fetch| comparison_fetch.is_done(is_sending, time.now))
        {
            let (digits, others) = (comparison_fetch.length.digits() as u8, comparison_fetch.sum());
            self.effects.push(Effect::Tell(Report::Comparison { digits, others }));
        }
        if self.network_use != NetworkUse::Offline {
            let needs = self.needs();
            for index in 0..self.connections.len() {
                if self.connections[index].is_dead(time.now) {
                    self.lose(index, time.now);
                }
                if self.connections[index].advance(&needs, &self.author, time, &mut self.effects) {
                    self.player.catch_up();
                    self.current_duel.catch_up();
                }
            }
        }
        self.send_messages(time);
    }

    fn needs(&self) -> Needs {
        let (room_kind, duel_player) = (self.player.room_kind(), self.current_duel.duel_player());
        let inbox =
            (self.network_use == NetworkUse::Playing).then(|| envelope::inbox(self.author.key()));
        let topics =
            room_kind.map(RoomKind::topic).into_iter().chain(duel_player.map(DuelPlayer::topic));
        let records = self.comparison_fetch.iter().map(ComparisonFetch::subscription);
        Needs {
            subscriptions: inbox
                .into_iter()
                .chain(topics.map(envelope::room))
                .chain(records)
                .collect(),
            proof: room_kind.is_some() || duel_player.is_some_and(DuelPlayer::is_meeting),
        }
    }

    pub(super) fn send_messages(&mut self, time: Time) {
        if self.network_use == NetworkUse::Playing {
            let wall = self.author.wall(time);
            for outgoing in
                self.player.advance(time.now).into_iter().chain(self.current_duel.advance(time.now))
            {
                let opens_game = outgoing.message.opens_game();
                let draft = envelope::seal(outgoing, self.author.key(), wall);
                self.publish(draft, wall / 1000, opens_game, time.now);
            }
        }
    }

    fn new_proofs(&mut self) -> Vec<Report> {
        let mut reports = Vec::new();
        for connection in &self.connections {
            let (url, is_proven) = (&connection.url, connection.is_proven());
            if is_proven != self.proven.contains(url) {
                self.proven.retain(|other| other != url);
                self.proven.extend(is_proven.then(|| url.clone()));
                reports.push(Report::Proof { url: url.clone(), is_proven });
            }
        }
        reports
    }

    /// Returns the effects of this input. Saves come first, so that a reload cannot forget a move
    /// that was already sent.
    pub(super) fn report(&mut self, time: Time) -> Vec<Effect> {
        let records = self.player.take_records(time.now, time.wall);
        if !records.is_empty() {
            self.games.merge(records.iter().cloned());
            self.player.set_rating(self.games.rating());
        }
        let to_store = records.into_iter().map(Report::Record).chain(self.save(time));
        let to_store = to_store.chain(self.current_duel.save()).chain(self.new_proofs());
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
        self.saver.save(ongoing, &self.author.key(), time)
    }

    fn next_tick(&self, now: Millis) -> Option<Millis> {
        let is_playing = self.network_use == NetworkUse::Playing && self.player.is_busy(now);
        let duel_player = self.current_duel.duel_player();
        let poll = if is_playing
            || duel_player.is_some_and(DuelPlayer::is_meeting)
            || self.comparison_fetch.is_some()
        {
            Some(now + BUSY_TICK)
        } else if duel_player.is_some() {
            Some(now + DUEL_TICK)
        } else {
            self.player.current_game().map(|_| now + RESULT_TICK)
        };
        self.connections.iter().filter_map(Connection::deadline).chain(poll).min()
    }

    fn view(&self, now: Millis) -> View {
        let change = |game: &OnlineGame| self.games.change(&game.id().to_string());
        let past = self.player.past().iter();
        let rated_games = self.games.history().len();
        let relay = |connection: &Connection| Relay {
            url: connection.url.clone(),
            status: connection.status(),
        };
        View {
            me: self.games.rating().profile(&self.author.key()),
            history: self.games.history().skip(rated_games.saturating_sub(HISTORY_SHOWN)).collect(),
            rated_games: rated_games as u32,
            relays: self.connections.iter().map(relay).collect(),
            phase: self.player.phase(now),
            resumable: self.resumable.is_some(),
            waiting: self.player.waiting(),
            invitation: match self.player.room_kind() {
                Some(RoomKind::Host(code)) => Some(code.as_str().to_owned()),
                _ => None,
            },
            game: self.player.current_game().map(|game| game.view(change(game), now)),
            earlier: past.filter_map(|game| game.as_earlier_game(change(game), now)).collect(),
            saved_as: self.saver.name().cloned(),
            duel: self.current_duel.view(now),
        }
    }
}
