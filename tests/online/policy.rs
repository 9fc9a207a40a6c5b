//! The limits of real relays at their default settings, for the relay double. All tabs share one address.

use knobel::online::nostr::Event;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Policy {
    #[default]
    Lenient,
    /// It acknowledges no live event.
    RsRelay,
    /// It refuses live events over 60 s old, and any from over 15 minutes ahead.
    Strfry,
    /// 240 messages a minute an address and 720 events an hour a key. Beyond that comes only a notice.
    Nostream,
    /// 10 events an address, then 2 every 3 minutes.
    Khatru,
}

#[derive(Default)]
pub struct Limits {
    pub policy: Policy,
    /// When each message came, the dropped ones too, with its event's author.
    pub messages: Vec<(u64, Option<String>)>,
    /// When each event was let through.
    passed: Vec<u64>,
}

impl Limits {
    /// Counts a message of any type, and says whether it is dropped.
    pub fn drops(&mut self, author: Option<&str>, now: u64) -> bool {
        self.messages.push((now, author.map(str::to_owned)));
        let within =
            |span: u64| self.messages.iter().rev().take_while(move |(at, _)| now - at < span);
        let of_key =
            || within(3_600_000).filter(|(_, key)| author.is_some() && key.as_deref() == author);
        self.policy == Policy::Nostream && (within(60_000).count() > 240 || of_key().count() > 720)
    }

    pub fn refusal(&mut self, event: &Event, now: u64) -> Option<&'static str> {
        let age = (now / 1000).cast_signed() - event.created_at.cast_signed();
        let refills = self.passed.first().map_or(0, |first| (now - first) / 180_000);
        match self.policy {
            Policy::Strfry if event.is_ephemeral() && age > 60 => {
                Some("invalid: ephemeral event expired")
            }
            Policy::Strfry if age < -900 => Some("invalid: created_at too late"),
            Policy::Khatru if self.passed.len() as u64 >= 10 + 2 * refills => {
                Some("rate-limited: slow down, please")
            }
            _ => {
                self.passed.push(now);
                None
            }
        }
    }
}
