//! One tab's part in a live duel: meeting by an invitation, the matches, and other tabs.

use serde::{Deserialize, Serialize};

use super::{
    account::{DuelState, HostTerms},
    pace::{Need, Pace},
    table::Table,
};
use crate::online::{
    Millis,
    api::{DuelMove, LiveDuel},
    hash::{Bytes32, Entropy, Key, tagged},
    protocol::{Address, Code, Message, Outgoing},
};

/// Orders one key's states: by match, whether paired, size, run and time.
type Stamp = (u32, bool, usize, u64, Millis);

/// After any call, [`advance`](Self::advance) gives the message to send. All that is serialised has to
/// outlast a reload.
#[derive(Clone, Serialize, Deserialize)]
pub struct Duellist {
    key: Key,
    code: Code,
    /// Present for the host.
    terms: Option<HostTerms>,
    /// Tells the tabs and reloads of one key apart.
    run: u64,
    table: Option<Table>,
    /// How much of this side's account the opponent is known to have.
    delivered: usize,
    /// The opponent's latest.
    #[serde(skip)]
    stamp: Option<Stamp>,
    /// Whether the match was over in the latest state that relays were asked to keep.
    #[serde(skip)]
    stored: Option<bool>,
    #[serde(skip)]
    pace: Pace,
    /// Why this tab has stopped.
    #[serde(skip)]
    exit: Option<LiveDuel>,
}

fn stamp_of(state: &DuelState) -> Stamp {
    (state.number, state.to.is_some(), state.account.size(), state.run, state.at)
}

impl Duellist {
    pub fn new(key: Key, code: Code, terms: Option<HostTerms>) -> Self {
        let pace = Pace::default();
        Self {
            key,
            code,
            terms,
            run: 0,
            table: None,
            delivered: 0,
            stamp: None,
            stored: None,
            pace,
            exit: None,
        }
    }

    /// Begins a run, which takes over from all earlier ones.
    pub fn start(&mut self, entropy: &mut Entropy, now: Millis) {
        self.run = (self.run + 1).max(now * 1000) + entropy.below(1000);
        self.stored = self.table.as_ref().map(|_| false);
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

    pub fn is_meeting(&self) -> bool {
        self.table.is_none() && self.exit.is_none()
    }

    pub fn has_stopped(&self) -> bool {
        self.exit.is_some()
    }

    pub fn knows(&self, key: Key) -> bool {
        key == self.key || self.table.as_ref().is_some_and(|table| table.opponent() == key)
    }

    /// False for a message that is not worth the check of its signature.
    pub fn may_concern(&self, from: Key, state: &DuelState) -> bool {
        self.exit.is_none() && state.pass == self.pass(from)
    }

    /// A relay has become usable.
    pub fn catch_up(&mut self) {
        self.pace.catch_up();
    }

    /// A move that makes no sense at the moment is ignored.
    pub fn play(&mut self, step: &DuelMove, entropy: &mut Entropy) -> Option<()> {
        self.change(|table| match step {
            DuelMove::Secret { round, secret } => {
                table.set_secret(*round, secret.parse().ok()?, entropy.secret())
            }
            DuelMove::Guess { round, guess } => table.guess(*round, guess.parse().ok()?),
            DuelMove::GiveUp { round } => table.give_up(*round),
            DuelMove::Leave => {
                table.leave();
                Some(())
            }
            DuelMove::Rematch => {
                table.offer_rematch();
                Some(())
            }
        })
    }

    fn change(&mut self, change: impl FnOnce(&mut Table) -> Option<()>) -> Option<()> {
        let table = self.table.as_mut().filter(|_| self.exit.is_none())?;
        let before = table.mine().size();
        change(table)?;
        self.pace.has_news |= table.mine().size() > before;
        if table.mine().rematch && table.theirs().rematch {
            self.start_rematch();
        }
        Some(())
    }

    fn start_rematch(&mut self) {
        self.table = self.table.as_ref().map(Table::rematch);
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
        if self.table.is_none() {
            self.meet(from, state);
        }
        if self.table.is_some() && self.knows(from) {
            self.hear_opponent(state, now);
        } else if self.terms.is_some() {
            // The answer tells a latecomer that the invitation is used.
            self.pace.owes_answer |= state.ask;
        }
    }

    /// The tab that has got further goes on, or else the later one.
    fn hear_other_tab(&mut self, state: &DuelState) {
        if state.run != self.run {
            if stamp_of(state) > stamp_of(&self.state(0)) {
                self.exit = Some(LiveDuel::Elsewhere);
            }
            self.pace.owes_answer |= state.ask;
        }
    }

    fn meet(&mut self, from: Key, state: &DuelState) {
        let terms = match (self.terms, state.terms, state.to) {
            (Some(terms), None, None) => terms,
            (None, Some(terms), Some(guest)) if guest == self.key => terms,
            (None, Some(_), Some(_)) => return self.exit = Some(LiveDuel::Taken),
            (None, Some(_), None) => return self.pace.owes_answer = true,
            _ => return,
        };
        self.table = Table::new(self.topic(), terms, [self.key, from]);
        self.pace.has_news |= self.table.is_some();
    }

    fn hear_opponent(&mut self, state: &DuelState, now: Millis) {
        let Some(table) = self.table.as_ref().filter(|_| Some(stamp_of(state)) > self.stamp) else {
            return;
        };
        if state.number < table.number {
            return self.pace.owes_answer = true;
        }
        // Their first word in the rematch may overtake their agreement to it.
        if state.number > table.number {
            if !table.mine().rematch {
                return self.exit = Some(LiveDuel::Elsewhere);
            }
            self.start_rematch();
        }
        let (size, is_news) = (self.size(), state.account.size() > self.seen());
        let is_taken = self.change(|table| table.hear(&state.account)).is_some();
        if self.table.as_ref().is_some_and(|table| table.number != state.number) {
            return;
        }
        if state.seen > self.size() {
            // They have heard something from this key that this tab has never said.
            self.exit = Some(LiveDuel::Elsewhere);
        } else if is_taken {
            self.stamp = Some(stamp_of(state));
            self.delivered = self.delivered.max(state.seen);
            self.pace.heard(now);
            // News has most likely crossed this side's, and needs no repeat of it.
            self.pace.owes_answer |= state.ask || !is_news && state.seen < size;
        }
    }

    fn size(&self) -> usize {
        self.table.as_ref().map_or(0, |table| table.mine().size())
    }

    fn seen(&self) -> usize {
        self.table.as_ref().map_or(0, |table| table.theirs().size())
    }

    fn need(&self) -> Need {
        let Some(table) = &self.table else {
            return if self.terms.is_some() { Need::Nothing } else { Need::Answer };
        };
        match table.is_over() {
            true if self.delivered < self.size() => Need::LastAnswer,
            true if table.mine().rematch => Need::Heartbeat,
            true => Need::Nothing,
            false if table.is_owed_an_answer() || !self.pace.is_up_to_date => Need::Answer,
            false => Need::Heartbeat,
        }
    }

    fn state(&self, at: Millis) -> DuelState {
        let table = self.table.as_ref();
        DuelState {
            pass: self.pass(self.key),
            run: self.run,
            at,
            terms: self.terms,
            to: table.map(Table::opponent),
            number: table.map_or(0, |table| table.number),
            account: table.map(|table| table.mine().clone()).unwrap_or_default(),
            seen: self.seen(),
            ask: !self.pace.is_up_to_date || matches!(self.need(), Need::Answer | Need::LastAnswer),
        }
    }

    /// The message that is due, if any. Relays are to keep the first after pairing, and each
    /// match's last.
    pub fn advance(&mut self, now: Millis) -> Option<Outgoing> {
        if self.has_stopped() {
            return None;
        }
        let at = self.pace.take_turn(self.need(), now)?;
        let standing = self.table.as_ref().map(Table::is_over);
        let stored = std::mem::replace(&mut self.stored, standing) != standing;
        Some(Outgoing {
            to: Address::Room(self.topic()),
            message: Message::Duel(self.state(at)),
            stored,
        })
    }

    pub fn view(&self, now: Millis) -> LiveDuel {
        let is_quiet = self.pace.is_quiet(now);
        let playing = self.table.as_ref().and_then(|table| table.view(is_quiet));
        self.exit.clone().unwrap_or(match playing {
            Some(playing) => LiveDuel::Playing(Box::new(playing)),
            None if self.terms.is_some() => LiveDuel::Inviting,
            None if is_quiet => LiveDuel::Unanswered,
            None => LiveDuel::Joining,
        })
    }
}
