//! One tab's part in the protocol: a room or a game, and earlier games that are still to settle.

use std::cmp::Ordering;

use super::{
    Code, Contest, Local, Message, OngoingPlay, Outgoing, Rating, RelayId, State, Venue, draw,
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
    local: Local,
    ongoing: OngoingPlay,
    /// The phase while there is neither a room nor a game.
    resting: Phase,
}

impl Player {
    pub fn new(key: Key, rating: Rating, mut entropy: Entropy, now: Millis) -> Self {
        let run = now * 1000 + entropy.below(1000);
        let local = Local { key, run, rating, entropy, outbox: Vec::new() };
        Self { local, ongoing: OngoingPlay { run, ..OngoingPlay::default() }, resting: Phase::Idle }
    }

    /// Takes over from an earlier run, whose connections are not this one's.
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

    pub fn contest(&self) -> Option<&Contest> {
        self.ongoing.current.as_ref()
    }

    /// The games that have left the screen, oldest first.
    pub fn past(&self) -> &[Contest] {
        &self.ongoing.past
    }

    /// The player has seen what became of those games.
    pub fn mark_past_as_told(&mut self) {
        self.ongoing.past.iter_mut().for_each(Contest::mark_as_told);
    }

    pub fn venue(&self) -> Option<&Venue> {
        self.ongoing.room.as_ref().map(Room::venue)
    }

    pub fn waiting(&self) -> u32 {
        self.ongoing.room.as_ref().map_or(0, Room::waiting)
    }

    pub fn phase(&self, now: Millis) -> Phase {
        match (self.contest(), &self.ongoing.room) {
            (Some(contest), _) if contest.is_running() => Phase::Playing,
            (Some(_), _) => Phase::Over,
            (None, Some(room)) => room.phase(now),
            (None, None) => self.resting,
        }
    }

    /// Whether the mere passing of time can make it act soon.
    pub fn is_busy(&self, now: Millis) -> bool {
        self.ongoing.room.is_some()
            || self.ongoing.contests().any(|contest| contest.has_more_to_say(now))
    }

    pub fn seek(&mut self, now: Millis) {
        self.enter(Venue::Lobby, now);
    }

    pub fn invite(&mut self, now: Millis) {
        if !matches!(self.venue(), Some(Venue::Host(_))) {
            let code = Code::generate(&mut self.local.entropy);
            self.enter(Venue::Host(code), now);
        }
    }

    pub fn join(&mut self, code: &str, now: Millis) {
        let played = self.contest().and(self.ongoing.invitation.as_ref());
        let present = self.venue().and_then(Venue::code).or(played);
        match Code::parse(code) {
            // A reload repeats the link, and a host may well try their own.
            Some(code) if present == Some(&code) => {}
            Some(code) => self.enter(Venue::Guest(code), now),
            None if self.is_playing() => {}
            None => {
                self.leave(now);
                self.resting = Phase::BadCode;
            }
        }
    }

    fn is_playing(&self) -> bool {
        self.contest().is_some_and(Contest::is_running)
    }

    fn enter(&mut self, venue: Venue, now: Millis) {
        if !self.is_playing() && self.venue() != Some(&venue) {
            self.leave(now);
            self.ongoing.room = Some(Room::new(venue, now));
        }
    }

    pub fn leave(&mut self, now: Millis) {
        self.resting = Phase::Idle;
        if let Some(room) = self.ongoing.room.take() {
            room.leave(false, &mut self.local, now);
        }
        if let Some(mut contest) = self.ongoing.current.take() {
            contest.leave(now);
            self.ongoing.shelve(contest);
        }
    }

    pub fn play(&mut self, ply: usize, step: Move, now: Millis) {
        self.with_contest(|contest| contest.play(ply, step, now));
    }

    pub fn resign(&mut self, now: Millis) {
        self.with_contest(|contest| contest.resign(now));
    }

    pub fn abort(&mut self, now: Millis) {
        self.with_contest(|contest| contest.abort(now));
    }

    pub fn offer_rematch(&mut self, now: Millis) {
        self.with_contest(|contest| contest.offer_rematch(now));
    }

    fn with_contest(&mut self, act: impl FnOnce(&mut Contest)) {
        if let Some(contest) = &mut self.ongoing.current {
            act(contest);
        }
    }

    /// A relay has become usable.
    pub fn catch_up(&mut self) {
        self.ongoing.room.iter_mut().for_each(Room::catch_up);
        self.ongoing.contests_mut().for_each(Contest::catch_up);
    }

    /// A relay has been lost, and only these are open.
    pub fn limit_to(&mut self, open: &[RelayId]) {
        self.ongoing.contests_mut().for_each(|contest| contest.limit_to(open));
    }

    /// The device's clock has leapt ahead, as it does over a sleep.
    pub fn allow_for_sleep(&mut self) {
        self.ongoing.contests_mut().for_each(Contest::allow_for_sleep);
    }

    /// Whether this key is the player's own or an opponent's.
    pub fn knows(&self, key: Key) -> bool {
        key == self.local.key
            || self.ongoing.room.as_ref().and_then(Room::peer) == Some(key)
            || self.ongoing.contests().any(|contest| contest.opponent() == key)
    }

    /// False for a message that is not worth the check of its signature.
    pub fn may_concern(&self, from: Key, message: &Message) -> bool {
        let room = self.ongoing.room.as_ref();
        let Message::State(state) = message else { return room.is_some() };
        let is_known_game = self.ongoing.contests().any(|contest| contest.id() == state.game);
        is_known_game && self.knows(from)
            || self.accepts_rematch(from, state)
            || room.and_then(Room::peer) == Some(from)
    }

    /// The opponent's first word in the rematch may overtake their agreement to it.
    fn accepts_rematch(&self, from: Key, state: &State) -> bool {
        self.contest().is_some_and(|contest| {
            contest.offers_rematch()
                && contest.opponent() == from
                && draw::rematch_id(&contest.id()) == state.game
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
                        Some(Contest::new(pairing, vec![relay], &self.local, now));
                    self.ongoing.invitation = room.venue().code().cloned();
                    room.leave(true, &mut self.local, now);
                    self.mark_past_as_told();
                }
                Exit::Taken if from == self.local.key => self.resting = Phase::Elsewhere,
                Exit::Taken => self.resting = Phase::Taken,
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
        let is_game = |contest: &Contest| contest.id() == state.game;
        let Some(contest) = self.ongoing.contests_mut().find(|contest| is_game(contest)) else {
            return;
        };
        if from == contest.opponent() {
            contest.hear_opponent(state, relay, now);
        } else if from == self.local.key {
            match state.run.cmp(&self.local.run) {
                Ordering::Equal => contest.hear_echo(state, relay, now),
                Ordering::Less => contest.hear_predecessor(state, now),
                Ordering::Greater => {
                    // A last word, in case the later tab has missed a move.
                    contest.catch_up();
                    contest.advance(&mut self.local, now);
                    self.ongoing.past.retain(|contest| !is_game(contest));
                    if self.ongoing.current.take_if(|contest| is_game(contest)).is_some() {
                        self.resting = Phase::Elsewhere;
                    }
                }
            }
        }
    }

    fn start_rematch(&mut self, now: Millis) {
        if let Some(mut contest) = self.ongoing.current.take() {
            self.ongoing.current = Some(contest.next(&self.local, now));
            contest.withdraw_rematch();
            self.ongoing.shelve(contest);
            self.mark_past_as_told();
        }
    }

    /// Acts on the time that has passed, and gives every message that is due.
    pub fn advance(&mut self, now: Millis) -> Vec<Outgoing> {
        if self.contest().is_some_and(Contest::is_rematch_agreed) {
            self.start_rematch(now);
        }
        if let Some(room) = &mut self.ongoing.room {
            room.advance(&mut self.local, now);
        }
        for contest in self.ongoing.contests_mut() {
            contest.advance(&mut self.local, now);
        }
        std::mem::take(&mut self.local.outbox)
    }

    /// The records that are new or corrected since the last call. `wall` dates them.
    pub fn take_records(&mut self, now: Millis, wall: Millis) -> Vec<Record> {
        self.ongoing.contests_mut().filter_map(|contest| contest.take_record(now, wall)).collect()
    }
}
