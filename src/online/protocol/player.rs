//! One tab's side of the protocol: a room or a game, and earlier games that are not settled yet.

use std::cmp::Ordering;

use super::{
    Code, LocalPlayer, Message, OngoingPlay, OnlineGame, Outgoing, Rating, RelayId, RoomKind,
    State, draw,
    room::{Exit, Room},
};
use crate::{
    engine::nim::Move,
    online::{
        Millis,
        api::{Phase, Record},
        hash::{Entropy, Key},
    },
};

/// After any call, [`advance`](Self::advance) gives the messages to send.
pub struct Player {
    local: LocalPlayer,
    ongoing: OngoingPlay,
    /// The phase while there is neither a room nor a game.
    idle_phase: Phase,
}

impl Player {
    pub fn new(key: Key, rating: Rating, mut entropy: Entropy, now: Millis) -> Self {
        let run = now * 1000 + entropy.below(1000);
        let local = LocalPlayer { key, run, rating, entropy, outbox: Vec::new() };
        Self {
            local,
            ongoing: OngoingPlay { run, ..OngoingPlay::default() },
            idle_phase: Phase::Idle,
        }
    }

    /// Takes over from an earlier run. That run's connections count as closed.
    pub fn resume(&mut self, ongoing: OngoingPlay) {
        self.local.run = self.local.run.max(ongoing.run + 1 + self.local.entropy.below(1000));
        self.ongoing = OngoingPlay { run: self.local.run, ..ongoing };
        self.limit_to(&[]);
    }

    pub fn ongoing(&self) -> &OngoingPlay {
        &self.ongoing
    }

    pub fn set_rating(&mut self, rating: Rating) {
        self.local.rating = rating;
    }

    pub fn current_game(&self) -> Option<&OnlineGame> {
        self.ongoing.current.as_ref()
    }

    /// The games that have left the screen, oldest first.
    pub fn past(&self) -> &[OnlineGame] {
        &self.ongoing.past
    }

    /// The player has seen what became of those games.
    pub fn mark_past_as_told(&mut self) {
        self.ongoing.past.iter_mut().for_each(OnlineGame::mark_as_told);
    }

    pub fn room_kind(&self) -> Option<&RoomKind> {
        self.ongoing.room.as_ref().map(Room::room_kind)
    }

    pub fn waiting(&self) -> u32 {
        self.ongoing.room.as_ref().map_or(0, Room::waiting)
    }

    pub fn phase(&self, now: Millis) -> Phase {
        match (self.current_game(), &self.ongoing.room) {
            (Some(game), _) if game.is_running() => Phase::Playing,
            (Some(_), _) => Phase::Over,
            (None, Some(room)) => room.phase(now),
            (None, None) => self.idle_phase,
        }
    }

    /// Whether a timer may make the player act soon, without any input.
    pub fn is_busy(&self, now: Millis) -> bool {
        self.ongoing.room.is_some() || self.ongoing.games().any(|game| game.has_more_to_say(now))
    }

    pub fn seek(&mut self, now: Millis) {
        self.enter(RoomKind::Lobby, now);
    }

    pub fn invite(&mut self, now: Millis) {
        if !matches!(self.room_kind(), Some(RoomKind::Host(_))) {
            let code = Code::generate(&mut self.local.entropy);
            self.enter(RoomKind::Host(code), now);
        }
    }

    pub fn join(&mut self, code: &str, now: Millis) {
        let played = self.current_game().and(self.ongoing.invitation.as_ref());
        let present = self.room_kind().and_then(RoomKind::code).or(played);
        match Code::parse(code) {
            // A reload opens the invitation link again, and a host may try their own link.
            Some(code) if present == Some(&code) => {}
            Some(code) => self.enter(RoomKind::Guest(code), now),
            None if self.is_playing() => {}
            None => {
                self.leave(now);
                self.idle_phase = Phase::BadCode;
            }
        }
    }

    fn is_playing(&self) -> bool {
        self.current_game().is_some_and(OnlineGame::is_running)
    }

    fn enter(&mut self, room_kind: RoomKind, now: Millis) {
        if !self.is_playing() && self.room_kind() != Some(&room_kind) {
            self.leave(now);
            self.ongoing.room = Some(Room::new(room_kind, now));
        }
    }

    pub fn leave(&mut self, now: Millis) {
        self.idle_phase = Phase::Idle;
        if let Some(room) = self.ongoing.room.take() {
            room.leave(false, &mut self.local, now);
        }
        if let Some(mut game) = self.ongoing.current.take() {
            game.leave(now);
            self.ongoing.move_to_past(game);
        }
    }

    pub fn play(&mut self, ply: usize, step: Move, now: Millis) {
        self.with_game(|game| game.play(ply, step, now));
    }

    pub fn resign(&mut self, now: Millis) {
        self.with_game(|game| game.resign(now));
    }

    pub fn abort(&mut self, now: Millis) {
        self.with_game(|game| game.abort(now));
    }

    pub fn offer_rematch(&mut self, now: Millis) {
        self.with_game(|game| game.offer_rematch(now));
    }

    fn with_game(&mut self, act: impl FnOnce(&mut OnlineGame)) {
        if let Some(game) = &mut self.ongoing.current {
            act(game);
        }
    }

    /// A relay has become usable.
    pub fn catch_up(&mut self) {
        self.ongoing.room.iter_mut().for_each(Room::catch_up);
        self.ongoing.games_mut().for_each(OnlineGame::catch_up);
    }

    /// A relay has been lost, and only these are open.
    pub fn limit_to(&mut self, open: &[RelayId]) {
        self.ongoing.games_mut().for_each(|game| game.limit_to(open));
    }

    /// The device's clock has leapt ahead, as it does over a sleep.
    pub fn allow_for_sleep(&mut self) {
        self.ongoing.games_mut().for_each(OnlineGame::allow_for_sleep);
    }

    /// Whether this key is the player's own or an opponent's.
    pub fn knows(&self, key: Key) -> bool {
        key == self.local.key
            || self.ongoing.room.as_ref().and_then(Room::peer) == Some(key)
            || self.ongoing.games().any(|game| game.opponent() == key)
    }

    /// False for a message that is not worth the check of its signature.
    pub fn may_concern(&self, from: Key, message: &Message) -> bool {
        let room = self.ongoing.room.as_ref();
        let Message::State(state) = message else { return room.is_some() };
        let is_known_game = self.ongoing.games().any(|game| game.id() == state.game);
        is_known_game && self.knows(from)
            || self.accepts_rematch(from, state)
            || room.and_then(Room::peer) == Some(from)
    }

    /// The opponent's first message of the rematch may arrive before their agreement to it.
    fn accepts_rematch(&self, from: Key, state: &State) -> bool {
        self.current_game().is_some_and(|game| {
            game.offers_rematch()
                && game.opponent() == from
                && draw::rematch_id(&game.id()) == state.game
        })
    }

    pub fn hear(&mut self, from: Key, message: &Message, relay: RelayId, now: Millis) {
        let room = self.ongoing.room.as_mut();
        if let Some(exit) = room.and_then(|room| room.hear(from, message, &mut self.local, now))
            && let Some(room) = self.ongoing.room.take()
        {
            match exit {
                Exit::Paired(pairing) => {
                    self.ongoing.current =
                        Some(OnlineGame::new(pairing, vec![relay], &self.local, now));
                    self.ongoing.invitation = room.room_kind().code().cloned();
                    room.leave(true, &mut self.local, now);
                    self.mark_past_as_told();
                }
                Exit::Taken if from == self.local.key => self.idle_phase = Phase::Elsewhere,
                Exit::Taken => self.idle_phase = Phase::Taken,
            }
        }
        if let Message::State(state) = message {
            if self.accepts_rematch(from, state) {
                self.start_rematch(now);
            }
            self.hear_state(from, state, relay, now);
        }
    }

    fn hear_state(&mut self, from: Key, state: &State, relay: RelayId, now: Millis) {
        let is_game = |game: &OnlineGame| game.id() == state.game;
        let Some(game) = self.ongoing.games_mut().find(|game| is_game(game)) else {
            return;
        };
        if from == game.opponent() {
            game.hear_opponent(state, relay, now);
        } else if from == self.local.key {
            match state.run.cmp(&self.local.run) {
                Ordering::Equal => game.hear_echo(state, relay, now),
                Ordering::Less => game.hear_predecessor(state, now),
                Ordering::Greater => {
                    // Send the state once more, in case the later tab has missed a move.
                    game.catch_up();
                    game.advance(&mut self.local, now);
                    self.ongoing.past.retain(|game| !is_game(game));
                    if self.ongoing.current.take_if(|game| is_game(game)).is_some() {
                        self.idle_phase = Phase::Elsewhere;
                    }
                }
            }
        }
    }

    fn start_rematch(&mut self, now: Millis) {
        if let Some(mut game) = self.ongoing.current.take() {
            self.ongoing.current = Some(game.next(&self.local, now));
            game.withdraw_rematch();
            self.ongoing.move_to_past(game);
            self.mark_past_as_told();
        }
    }

    /// Acts on the time that has passed, and gives every message that is due.
    pub fn advance(&mut self, now: Millis) -> Vec<Outgoing> {
        if self.current_game().is_some_and(OnlineGame::is_rematch_agreed) {
            self.start_rematch(now);
        }
        if let Some(room) = &mut self.ongoing.room {
            room.advance(&mut self.local, now);
        }
        for game in self.ongoing.games_mut() {
            game.advance(&mut self.local, now);
        }
        std::mem::take(&mut self.local.outbox)
    }

    /// The records that are new or corrected since the last call. `wall` dates them.
    pub fn take_records(&mut self, now: Millis, wall: Millis) -> Vec<Record> {
        self.ongoing.games_mut().filter_map(|game| game.take_record(now, wall)).collect()
    }
}
