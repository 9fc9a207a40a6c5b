//! Signs the player's events, and dates them in a way that relays accept.

use super::time::Time;
use crate::online::{
    Millis,
    hash::Key,
    nostr::{Draft, Event, Identity},
};

/// If the device's clock is this close to the site's, changing to the site's would not help.
const HARMLESS: Millis = 20_000;

pub struct Author {
    identity: Identity,
    key: Key,
    /// How far the clock of the site's server is ahead of the device's.
    site_lead: i64,
    /// A relay has refused the device's date.
    dates_by_site: bool,
}

impl Author {
    pub fn new(identity: Identity) -> Self {
        Self { key: identity.key(), identity, site_lead: 0, dates_by_site: false }
    }

    pub fn key(&self) -> Key {
        self.key
    }

    pub fn set_site_lead(&mut self, lead: i64) {
        self.site_lead = lead;
    }

    /// The time that goes into events: the device's, or the site's once a relay has refused that.
    pub fn wall(&self, time: Time) -> Millis {
        time.wall.saturating_add_signed(if self.dates_by_site { self.site_lead } else { 0 })
    }

    pub fn sign(&self, draft: Draft, time: Time) -> Option<Event> {
        self.sign_at(draft, self.wall(time) / 1000)
    }

    pub fn sign_at(&self, draft: Draft, created_at: u64) -> Option<Event> {
        self.identity.sign(draft, created_at)
    }

    /// Switches between the device's clock and the site's, if the refused date came from the clock
    /// now in use. Returns whether it switched.
    pub fn correct_date(&mut self, refused: u64, time: Time) -> bool {
        let is_present_clock = (1000 * refused).abs_diff(self.wall(time)) < HARMLESS / 2;
        let changes = is_present_clock && self.site_lead.unsigned_abs() > HARMLESS;
        self.dates_by_site ^= changes;
        changes
    }
}
