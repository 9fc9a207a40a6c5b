//! One tab's side of a live duel. It meets the opponent through an invitation, plays the matches,
//! and gives way to other tabs.

use serde::{Deserialize, Serialize};

use super::{
    duel_match::DuelMatch,
    log::{DuelState, HostTerms},
    schedule::{Schedule, SendNeed},
};
use crate::online::{
    Millis,
    api::{DuelMove, LiveDuel},
    hash::{Bytes32, Entropy, Key, tagged},
    protocol::{Address, Code, Message, Outgoing},
};

/// Orders one key's states: by match, whether paired, size, run and time.
type Stamp = (u32, bool, usize, u64, Millis);

/// After any call, [`advance`](Self::advance) gives the message to send. The serialised fields are
/// those that have to survive a reload.
#[derive(Clone, Serialize, Deserialize)]
pub struct DuelPlayer {
    key: Key,
    code: Code,
    /// Present for the host.
    terms: Option<HostTerms>,
    /// Tells the tabs and reloads of one key apart.
    run: u64,
    #[serde(rename = "table")]
    duel_match: Option<DuelMatch>,
    /// How much of this side's log the opponent is known to have.
    delivered: usize,
    /// The stamp of the opponent's latest message.
    #[serde(skip)]
    stamp: Option<Stamp>,
    /// Whether the match was over in the latest state that relays were asked to keep.
    #[serde(skip)]
    stored: Option<bool>,
    #[serde(skip)]
    schedule: Schedule,
    /// Why this tab has stopped.
    #[serde(skip)]
    exit: Option<LiveDuel>,
}

fn stamp_of(state: &DuelState) -> Stamp {
    (state.number, state.to.is_some(), state.log.size(), state.run, state.at)
}

impl DuelPlayer {
    pub fn new(key: Key, code: Code, terms: Option<HostTerms>) -> Self {
        let schedule = Schedule::default();
        Self {
            key,
            code,
            terms,
            run: 0,
            duel_match: None,
            delivered: 0,
            stamp: None,
            stored: None,
            schedule,
            exit: None,
        }
    }

    /// Begins a run, which takes over from all earlier ones.
    pub fn start(&mut self, entropy: &mut Entropy, now: Millis) {
        self.run = (self.run + 1).max(now * 1000) + entropy.below(1000);
        self.stored = self.duel_match.as_ref().map(|_| false);
        self.catch_up();
    }

    pub fn code(&self) -> &Code {
        &self.code
    }

    pub fn topic(&self) -> Bytes32 {
        tagged("duel-room", &[self.code.as_str().as_bytes()])
    }

    /// Shows that this key knows the code, without telling the code to those who read the relay.
    fn pass(&self, key: Key) -> Bytes32 {
        tagged("duel-pass", &[&key.0, self.code.as_str().as_bytes()])
    }

    /// Whether the player is still waiting to be paired.
    pub fn is_meeting(&self) -> bool {
        self.duel_match.is_none() && self.exit.is_none()
    }

    pub fn has_stopped(&self) -> bool {
        self.exit.is_some()
    }

    pub fn knows(&self, key: Key) -> bool {
        key == self.key
            || self.duel_match.as_ref().is_some_and(|duel_match| duel_match.opponent() == key)
    }

    /// False for a message that is not worth the check of its signature.
    pub fn may_concern(&self, from: Key, state: &DuelState) -> bool {
        self.exit.is_none() && state.pass == self.pass(from)
    }

    /// A relay has become usable.
    pub fn catch_up(&mut self) {
        self.schedule.catch_up();
    }

    /// A move that makes no sense at the moment is ignored.
    pub fn play(&mut self, step: &DuelMove, entropy: &mut Entropy) -> Option<()> {
        self.change(|duel_match| match step {
            DuelMove::Secret { round, secret } => {
                duel_match.set_secret(*round, secret.parse().ok()?, entropy.secret())
            }
            DuelMove::Guess { round, guess } => duel_match.guess(*round, guess.parse().ok()?),
            DuelMove::GiveUp { round } => duel_match.give_up(*round),
            DuelMove::Leave => {
                duel_match.leave();
                Some(())
            }
            DuelMove::Rematch => {
                duel_match.offer_rematch();
                Some(())
            }
        })
    }

    fn change(&mut self, change: impl FnOnce(&mut DuelMatch) -> Option<()>) -> Option<()> {
        let duel_match = self.duel_match.as_mut().filter(|_| self.exit.is_none())?;
        let before = duel_match.mine().size();
        change(duel_match)?;
        self.schedule.has_news |= duel_match.mine().size() > before;
        if duel_match.mine().rematch && duel_match.theirs().rematch {
            self.start_rematch();
        }
        Some(())
    }

    fn start_rematch(&mut self) {
        self.duel_match = self.duel_match.as_ref().map(DuelMatch::rematch);
        (self.delivered, self.stored) = (0, Some(false));
        self.catch_up();
    }

    pub fn hear(&mut self, from: Key, state: &DuelState, now: Millis) {
        if !self.may_concern(from, state) {
            return;
        }
        if from == self.key {
            return self.hear_other_tab(state);
        }
        if self.duel_match.is_none() {
            self.meet(from, state);
        }
        if self.duel_match.is_some() && self.knows(from) {
            self.hear_opponent(state, now);
        } else if self.terms.is_some() {
            // The answer tells a latecomer that the invitation is used.
            self.schedule.owes_answer |= state.ask;
        }
    }

    /// Of two tabs with one key, the one that has got further continues. If they are level, the
    /// later one does.
    fn hear_other_tab(&mut self, state: &DuelState) {
        if state.run != self.run {
            if stamp_of(state) > stamp_of(&self.state(0)) {
                self.exit = Some(LiveDuel::Elsewhere);
            }
            self.schedule.owes_answer |= state.ask;
        }
    }

    fn meet(&mut self, from: Key, state: &DuelState) {
        let terms = match (self.terms, state.terms, state.to) {
            (Some(terms), None, None) => terms,
            (None, Some(terms), Some(guest)) if guest == self.key => terms,
            (None, Some(_), Some(_)) => return self.exit = Some(LiveDuel::Taken),
            (None, Some(_), None) => return self.schedule.owes_answer = true,
            _ => return,
        };
        self.duel_match = DuelMatch::new(self.topic(), terms, [self.key, from]);
        self.schedule.has_news |= self.duel_match.is_some();
    }

    fn hear_opponent(&mut self, state: &DuelState, now: Millis) {
        let Some(duel_match) =
            self.duel_match.as_ref().filter(|_| Some(stamp_of(state)) > self.stamp)
        else {
            return;
        };
        if state.number < duel_match.number {
            return self.schedule.owes_answer = true;
        }
        // The opponent's first message of the rematch may arrive before their agreement to it.
        if state.number > duel_match.number {
            if !duel_match.mine().rematch {
                return self.exit = Some(LiveDuel::Elsewhere);
            }
            self.start_rematch();
        }
        let (size, is_news) = (self.size(), state.log.size() > self.seen());
        let is_taken = self.change(|duel_match| duel_match.hear(&state.log)).is_some();
        if self.duel_match.as_ref().is_some_and(|duel_match| duel_match.number != state.number) {
            return;
        }
        if state.seen > self.size() {
            // The opponent has seen entries from this key that this tab never sent.
            self.exit = Some(LiveDuel::Elsewhere);
        } else if is_taken {
            self.stamp = Some(stamp_of(state));
            self.delivered = self.delivered.max(state.seen);
            self.schedule.heard(now);
            // A message with news has probably crossed this side's latest in transit, so its low
            // `seen` needs no answer.
            self.schedule.owes_answer |= state.ask || !is_news && state.seen < size;
        }
    }

    fn size(&self) -> usize {
        self.duel_match.as_ref().map_or(0, |duel_match| duel_match.mine().size())
    }

    fn seen(&self) -> usize {
        self.duel_match.as_ref().map_or(0, |duel_match| duel_match.theirs().size())
    }

    fn need(&self) -> SendNeed {
        let Some(duel_match) = &self.duel_match else {
            return if self.terms.is_some() { SendNeed::Nothing } else { SendNeed::Answer };
        };
        match duel_match.is_over() {
            true if self.delivered < self.size() => SendNeed::LastAnswer,
            true if duel_match.mine().rematch => SendNeed::Heartbeat,
            true => SendNeed::Nothing,
            false if duel_match.is_owed_an_answer() || !self.schedule.is_up_to_date => {
                SendNeed::Answer
            }
            false => SendNeed::Heartbeat,
        }
    }

    fn state(&self, at: Millis) -> DuelState {
        let duel_match = self.duel_match.as_ref();
        DuelState {
            pass: self.pass(self.key),
            run: self.run,
            at,
            terms: self.terms,
            to: duel_match.map(DuelMatch::opponent),
            number: duel_match.map_or(0, |duel_match| duel_match.number),
            log: duel_match.map(|duel_match| duel_match.mine().clone()).unwrap_or_default(),
            seen: self.seen(),
            ask: !self.schedule.is_up_to_date
                || matches!(self.need(), SendNeed::Answer | SendNeed::LastAnswer),
        }
    }

    /// The message that is due, if any. Relays are asked to store the first message after pairing,
    /// and the first after each match's end.
    pub fn advance(&mut self, now: Millis) -> Option<Outgoing> {
        if self.has_stopped() {
            return None;
        }
        let at = self.schedule.take_turn(self.need(), now)?;
        let is_over = self.duel_match.as_ref().map(DuelMatch::is_over);
        let stored = std::mem::replace(&mut self.stored, is_over) != is_over;
        Some(Outgoing {
            to: Address::Room(self.topic()),
            message: Message::Duel(self.state(at)),
            stored,
        })
    }

    pub fn view(&self, now: Millis) -> LiveDuel {
        let is_quiet = self.schedule.is_quiet(now);
        let playing = self.duel_match.as_ref().and_then(|duel_match| duel_match.view(is_quiet));
        self.exit.clone().unwrap_or(match playing {
            Some(playing) => LiveDuel::Playing(Box::new(playing)),
            None if self.terms.is_some() => LiveDuel::Inviting,
            None if is_quiet => LiveDuel::Unanswered,
            None => LiveDuel::Joining,
        })
    }
}
