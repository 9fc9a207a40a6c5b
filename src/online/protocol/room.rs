//! Finding an opponent: announcements, and the handshake that is also the fair draw.
//!
//! A player is in one handshake at a time, and so is never paired twice.

use serde::{Deserialize, Serialize};

use super::{
    Address, LocalPlayer, Message, Outgoing, Rating, RoomKind, draw, online_game::Pairing,
    seekers::Seekers,
};
use crate::{
    engine::nim::Seat,
    online::{
        Millis,
        api::Phase,
        backoff,
        hash::{Bytes32, Key},
    },
};

const FIRST_ANNOUNCEMENT: Millis = 1_000;
const SLOWEST_ANNOUNCEMENT: Millis = 15_000;
/// A guest repeats its announcement more often, since the host may return from a chat app at any
/// moment.
const SLOWEST_KNOCK: Millis = 5_000;
const UNANSWERED: Millis = 10_000;
/// An offer waits a random time, longer in a crowd, so that not everybody is busy offering at once.
const LEAST_SPREAD: Millis = 200;
const SPREAD_PER_SEEKER: Millis = 40;
const FIRST_RESEND: Millis = 500;
const SLOWEST_RESEND: Millis = 2_000;
const OFFER_TIMEOUT: Millis = 4_000;
const DRAW_TIMEOUT: Millis = 10_000;
/// The least time between two refusals, however many offers come.
const BUSY_GAP: Millis = 100;
const OFFERS_REMEMBERED: usize = 8;
const INVITATION_LIFE: Millis = 24 * 3_600_000;

#[derive(Clone, Serialize, Deserialize)]
pub struct Room {
    #[serde(rename = "venue")]
    room_kind: RoomKind,
    entered_at: Millis,
    handshake: Option<Handshake>,
    #[serde(skip)]
    seekers: Seekers,
    #[serde(skip)]
    announcements: Repeater,
    #[serde(skip)]
    offer_at: Option<Millis>,
    #[serde(skip)]
    refused_at: Millis,
    /// The commits of this tab's latest offers.
    #[serde(skip)]
    offered: Vec<Bytes32>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Handshake {
    peer: Key,
    commit: Bytes32,
    step: Step,
    expires_at: Millis,
    #[serde(skip)]
    resends: Repeater,
}

/// The last thing that this side has said.
#[derive(Clone, Copy, Serialize, Deserialize)]
enum Step {
    Offered { secret: Bytes32 },
    Accepted { nonce: Bytes32 },
    Revealed { secret: Bytes32, nonce: Bytes32 },
}

/// Due at once, and then with back-off.
#[derive(Clone, Default)]
struct Repeater {
    due: Millis,
    tries: u32,
}

impl Repeater {
    fn fire(&mut self, first: Millis, longest: Millis, now: Millis) -> bool {
        let is_due = now >= self.due;
        if is_due {
            self.due = now + backoff(first, self.tries, longest);
            self.tries = self.tries.saturating_add(1);
        }
        is_due
    }
}

/// Why the player leaves a room.
pub(super) enum Exit {
    Paired(Pairing),
    Taken,
}

impl Room {
    pub fn new(room_kind: RoomKind, now: Millis) -> Self {
        Self {
            room_kind,
            entered_at: now,
            handshake: None,
            seekers: Seekers::default(),
            announcements: Repeater::default(),
            offer_at: None,
            refused_at: 0,
            offered: Vec::new(),
        }
    }

    pub fn room_kind(&self) -> &RoomKind {
        &self.room_kind
    }

    pub fn peer(&self) -> Option<Key> {
        self.handshake.as_ref().map(|handshake| handshake.peer)
    }

    pub fn waiting(&self) -> u32 {
        if self.room_kind == RoomKind::Lobby { self.seekers.count() } else { 0 }
    }

    pub fn phase(&self, now: Millis) -> Phase {
        match (self.handshake.as_ref().map(|handshake| handshake.step), &self.room_kind) {
            (Some(Step::Accepted { .. } | Step::Revealed { .. }), _) => Phase::Drawing,
            (_, RoomKind::Lobby) => Phase::Seeking,
            (_, RoomKind::Host(_)) => Phase::Inviting,
            (_, RoomKind::Guest(_)) if now < self.entered_at + UNANSWERED => Phase::Joining,
            (_, RoomKind::Guest(_)) => Phase::Unanswered,
        }
    }

    /// Whether a reload should return to this room: during a handshake, or as the host of an
    /// invitation that has not expired.
    pub fn is_worth_resuming(&self, now: Millis) -> bool {
        let is_drawing = self.handshake.as_ref().is_some_and(|shake| now < shake.expires_at);
        let is_hosting = matches!(self.room_kind, RoomKind::Host(_));
        is_drawing || is_hosting && now < self.entered_at + INVITATION_LIFE
    }

    /// A relay has become usable.
    pub fn catch_up(&mut self) {
        self.announcements = Repeater::default();
        if let Some(handshake) = &mut self.handshake {
            handshake.resends = Repeater::default();
        }
    }

    pub(super) fn hear(
        &mut self,
        from: Key,
        message: &Message,
        local: &mut LocalPlayer,
        now: Millis,
    ) -> Option<Exit> {
        let is_admitted = |pass| pass == self.room_kind.pass(&from);
        match *message {
            Message::Taken { pass } if self.room_kind != RoomKind::Lobby && is_admitted(pass) => {
                return Some(Exit::Taken);
            }
            // Another tab of this browser is no opponent.
            _ if from == local.key => {}
            Message::Seek { pass, at, waiting } if is_admitted(pass) => {
                let is_news = self.seekers.hear(from, at, waiting, now);
                if is_news && !waiting && self.is_offering(from) {
                    self.handshake = None;
                }
            }
            Message::Offer { pass, to, commit } if to == local.key && is_admitted(pass) => {
                self.hear_offer(from, commit, local, now);
            }
            // A late copy of an offer can be accepted after the offer has been given up.
            Message::Accept { commit, .. } if self.has_given_up(commit) => {
                self.refuse(from, commit, local, now);
            }
            _ if self.peer() == Some(from) => {
                return self.hear_peer(message, local, now).map(Exit::Paired);
            }
            _ => {}
        }
        None
    }

    fn is_offering(&self, to: Key) -> bool {
        matches!(self.handshake, Some(Handshake { peer, step: Step::Offered { .. }, .. }) if peer == to)
    }

    fn hear_offer(&mut self, from: Key, commit: Bytes32, local: &mut LocalPlayer, now: Millis) {
        if matches!(self.room_kind, RoomKind::Host(_)) {
            return;
        }
        // If two offers cross, the one from the lower key counts.
        if self.handshake.is_none() || self.is_offering(from) && from < local.key {
            self.take_step(from, commit, Step::Accepted { nonce: local.entropy.secret() }, now);
        } else if self.peer() != Some(from) {
            self.refuse(from, commit, local, now);
        }
    }

    fn has_given_up(&self, commit: Bytes32) -> bool {
        self.offered.contains(&commit)
            && self.handshake.as_ref().is_none_or(|open| open.commit != commit)
    }

    fn refuse(&mut self, from: Key, commit: Bytes32, local: &mut LocalPlayer, now: Millis) {
        if now >= self.refused_at + BUSY_GAP {
            self.refused_at = now;
            local.send(Address::Player(from), Message::Busy { commit });
        }
    }

    fn hear_peer(
        &mut self,
        message: &Message,
        local: &LocalPlayer,
        now: Millis,
    ) -> Option<Pairing> {
        let &Handshake { peer, commit: open, step, .. } = self.handshake.as_ref()?;
        let pairing = |seed, is_offerer, rating: Rating| {
            let starts = draw::offerer_starts(&seed) == is_offerer;
            let seat = if starts { Seat::First } else { Seat::Second };
            rating.is_in_range().then_some(Pairing { seed, seat, opponent: peer, rating })
        };
        match (step, message) {
            (Step::Offered { .. } | Step::Accepted { .. }, &Message::Busy { commit })
                if commit == open =>
            {
                self.handshake = None;
            }
            (Step::Offered { secret }, &Message::Accept { commit, nonce }) if commit == open => {
                self.take_step(peer, commit, Step::Revealed { secret, nonce }, now);
            }
            (Step::Accepted { nonce: mine }, &Message::Reveal { secret, nonce, rating })
                if draw::commit(&secret, &peer, &local.key) == open =>
            {
                if nonce == mine {
                    return pairing(draw::seed(&secret, &nonce), false, rating);
                }
                // Another tab of this key accepted first.
                self.handshake = None;
            }
            (Step::Revealed { secret, nonce }, Message::State(state)) => {
                let seed = draw::seed(&secret, &nonce);
                if state.game == draw::game_id(&seed) {
                    return pairing(seed, true, state.rating);
                }
            }
            _ => {}
        }
        None
    }

    fn take_step(&mut self, peer: Key, commit: Bytes32, step: Step, now: Millis) {
        let is_offer = matches!(step, Step::Offered { .. });
        let expires_at = now + if is_offer { OFFER_TIMEOUT } else { DRAW_TIMEOUT };
        let resends = Repeater::default();
        self.handshake = Some(Handshake { peer, commit, step, expires_at, resends });
        self.offer_at = None;
    }

    pub(super) fn advance(&mut self, local: &mut LocalPlayer, now: Millis) {
        self.seekers.expire(now);
        if let Some(failed) = self.handshake.take_if(|handshake| now >= handshake.expires_at) {
            self.seekers.skip(failed.peer);
        }
        let is_guest = matches!(self.room_kind, RoomKind::Guest(_));
        if self.handshake.is_none() && !is_guest {
            self.make_offer(local, now);
        }
        let slowest = if is_guest { SLOWEST_KNOCK } else { SLOWEST_ANNOUNCEMENT };
        if self.announcements.fire(FIRST_ANNOUNCEMENT, slowest, now) {
            self.announce(true, local, now);
        }
        if let Some(Handshake { peer, commit, step, resends, .. }) = &mut self.handshake
            && resends.fire(FIRST_RESEND, SLOWEST_RESEND, now)
        {
            let (to, commit, rating) = (*peer, *commit, local.rating);
            let message = match *step {
                Step::Offered { .. } => {
                    Message::Offer { pass: self.room_kind.pass(&local.key), to, commit }
                }
                Step::Accepted { nonce } => Message::Accept { commit, nonce },
                Step::Revealed { secret, nonce } => Message::Reveal { secret, nonce, rating },
            };
            local.send(Address::Player(to), message);
        }
    }

    fn make_offer(&mut self, local: &mut LocalPlayer, now: Millis) {
        if self.seekers.count() == 0 {
            self.offer_at = None;
            return;
        }
        let spread = LEAST_SPREAD + SPREAD_PER_SEEKER * Millis::from(self.seekers.count());
        if now >= *self.offer_at.get_or_insert_with(|| now + local.entropy.below(spread))
            && let Some(peer) = self.seekers.pick(&mut local.entropy)
        {
            let secret = local.entropy.secret();
            let commit = draw::commit(&secret, &local.key, &peer);
            self.offered.insert(0, commit);
            self.offered.truncate(OFFERS_REMEMBERED);
            self.take_step(peer, commit, Step::Offered { secret }, now);
        }
    }

    fn announce(&self, waiting: bool, local: &mut LocalPlayer, at: Millis) {
        let pass = self.room_kind.pass(&local.key);
        local.send(Address::Room(self.room_kind.topic()), Message::Seek { pass, at, waiting });
    }

    pub(super) fn leave(self, is_paired: bool, local: &mut LocalPlayer, now: Millis) {
        if is_paired && matches!(self.room_kind, RoomKind::Host(_)) {
            let message = Message::Taken { pass: self.room_kind.pass(&local.key) };
            let to = Address::Room(self.room_kind.topic());
            local.outbox.push(Outgoing { to, message, stored: true });
        } else {
            // The timestamp must be later than any announcement, even one from this millisecond.
            self.announce(false, local, now + 1);
        }
    }
}
