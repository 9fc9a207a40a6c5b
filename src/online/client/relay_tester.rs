//! Tests one relay by trying everything that a game needs, under a throwaway key.

use serde_json::json;

use super::{
    author::Author,
    connection::{Connection, Incoming, Needs},
    envelope,
    io::{Effect, Input},
    time::{Moment, Time},
};
use crate::online::{
    Millis,
    api::{Check, Command, Refusal, RelayStatus, RelayTest, Report},
    comparison,
    hash::{Bytes32, Entropy},
    nostr::{Draft, Identity, Subscription},
    protocol::{Address, Message, Outgoing},
};

const TICK: Millis = 100;
/// The time limit for each check. The connection's own time limits are shorter.
const PATIENCE: Millis = 12_000;
/// How long to wait after a refusal that can pass, such as a wrong clock or a relay's error. Other
/// refusals fail the check at once.
const SECOND_CHANCE: Millis = 4_000;
/// Relays may drop the test's record after this many seconds.
const RECORD_LIFE: u64 = 3_600;

/// The progress of an event that the relay should store and then serve back.
#[derive(Clone, Copy)]
enum StorageCheck {
    Sent(Bytes32),
    Accepted(Bytes32),
}

pub struct RelayTester {
    author: Author,
    connection: Connection,
    time: Time,
    test: RelayTest,
    told: Option<RelayTest>,
    began_at: Millis,
    storage_check: Option<StorageCheck>,
    effects: Vec<Effect>,
}

impl RelayTester {
    pub fn new(url: String, site_lead: i64, entropy: &mut Entropy, moment: Moment) -> Self {
        let mut author = Author::new(Identity::generate(entropy));
        author.set_site_lead(site_lead);
        Self {
            author,
            connection: Connection::new(url.clone(), 0, false),
            time: Time::starting_at(moment.wall, moment),
            test: RelayTest { url, findings: Vec::new(), is_clock_wrong: false, is_done: false },
            told: None,
            began_at: moment.wall,
            storage_check: None,
            effects: Vec::new(),
        }
    }

    pub fn handle(&mut self, input: Input<'_>, moment: Moment) -> Vec<Effect> {
        self.time = self.time.moved_on_to(moment);
        match input {
            Input::Opened { .. } => self.connection.opened(self.time.now),
            Input::Closed { .. } => self.connection.fail(self.time.now, &mut self.effects),
            Input::Frame { text, .. } => self.read(text),
            Input::Command(Command::Disconnect) => self.test.is_done = true,
            Input::Command(_) | Input::Tick => {}
        }
        while !self.test.is_done && self.advance().is_some() {}
        if self.test.is_done {
            self.connection.switch_off(&mut self.effects);
        } else {
            self.effects.push(Effect::WakeAt(moment.monotonic + TICK));
        }
        if self.told.replace(self.test.clone()).as_ref() != Some(&self.test) {
            self.effects.push(Effect::Tell(Report::Test(self.test.clone())));
        }
        std::mem::take(&mut self.effects)
    }

    fn check(&self) -> Option<Check> {
        Check::ALL.get(self.test.findings.len()).copied()
    }

    fn read(&mut self, text: &str) {
        match (self.connection.read(text, self.time.now), self.storage_check) {
            (Some(Incoming::WrongDate(date)), _) => {
                self.test.is_clock_wrong = true;
                if self.author.correct_date(date, self.time) {
                    self.storage_check = None;
                }
            }
            (Some(Incoming::Accepted(id)), Some(StorageCheck::Sent(sent))) if id == sent => {
                self.storage_check = Some(StorageCheck::Accepted(id));
            }
            (Some(Incoming::Event { subscription, event }), Some(StorageCheck::Accepted(id)))
                if event.id == id && subscription == id.to_string() =>
            {
                self.note(None);
            }
            (Some(Incoming::Finished(subscription)), Some(StorageCheck::Accepted(id)))
                if subscription == id.to_string() =>
            {
                self.note(Some(RelayStatus::Mute));
            }
            _ => {}
        }
    }

    /// Works on the current check. Returns `Some` if the check has ended.
    fn advance(&mut self) -> Option<()> {
        let (check, now) = (self.check()?, self.time.now);
        if self.connection.is_dead(now) {
            self.connection.fail(now, &mut self.effects);
        }
        let mut subscriptions = vec![envelope::inbox(self.author.key())];
        if let Some(StorageCheck::Accepted(id)) = self.storage_check {
            let filters = vec![json!({ "ids": [id], "limit": 1 })];
            subscriptions.push(Subscription { id: id.to_string(), filters, stays_open: false });
        }
        let needs = Needs { subscriptions, proof: check == Check::Pace };
        self.connection.advance(&needs, &self.author, self.time, &mut self.effects);
        let has_passed = match check {
            Check::Reach => self.connection.is_open(),
            Check::Listen | Check::Pace => self.connection.is_ready(),
            Check::Results | Check::Comparison => {
                self.storage_check = self.storage_check.or_else(|| self.start_storage_check(check));
                false
            }
        };
        let (status, waited) = (self.connection.status(), now - self.began_at);
        let fault = match status {
            _ if has_passed => None,
            RelayStatus::Off
            | RelayStatus::Connecting
            | RelayStatus::Checking
            | RelayStatus::Open => (waited >= PATIENCE).then_some(Some(RelayStatus::Mute))?,
            RelayStatus::Refusing(Refusal::WrongClock | Refusal::Fault)
            | RelayStatus::Unanswering => (waited >= SECOND_CHANCE).then_some(Some(status))?,
            // The refusal may be left over from the previous check.
            RelayStatus::Refusing(_) if check == Check::Comparison => {
                (waited >= SECOND_CHANCE).then_some(Some(status))?
            }
            _ => Some(status),
        };
        self.note(fault);
        Some(())
    }

    fn start_storage_check(&mut self, check: Check) -> Option<StorageCheck> {
        let (me, wall) = (self.author.key(), self.author.wall(self.time));
        let draft = if check == Check::Results {
            let message = Message::Probe { number: 0 };
            envelope::seal(Outgoing { to: Address::Player(me), message, stored: true }, me, wall)
        } else {
            let expiration = (wall / 1000 + RECORD_LIFE).to_string();
            let tags = vec![
                vec!["d".into(), "knobel/1/test".into()],
                vec!["expiration".into(), expiration],
            ];
            Draft { kind: comparison::KIND, tags, content: String::new() }
        };
        let event = self.author.sign(draft, self.time)?;
        self.connection.publish(&event, self.time.now, &mut self.effects);
        Some(StorageCheck::Sent(event.id))
    }

    fn note(&mut self, fault: Option<RelayStatus>) {
        let Some(check) = self.check() else { return };
        self.test.findings.push((check, fault));
        (self.began_at, self.storage_check) = (self.time.now, None);
        self.test.is_done = self.check().is_none() || fault.is_some() && check.is_vital();
    }
}
