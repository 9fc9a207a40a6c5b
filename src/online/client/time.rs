//! The client's own clock. Setting the device's clock does not move it.

use crate::online::Millis;

/// The two clocks are read one after the other, and coarsely, so they seem to differ by a little.
const JITTER: u64 = 250;

/// One moment, as the host reads it.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// The device's time since 1970, which can be set to anything at any time.
    pub wall: Millis,
    /// Counts from any origin. It never jumps, but it may stop while the device sleeps.
    pub monotonic: Millis,
}

#[derive(Clone, Copy)]
pub struct Time {
    /// The device's time, used for dates.
    pub wall: Millis,
    pub monotonic: Millis,
    /// The time used for every duration. It starts from `wall` or from a saved game's time, and
    /// advances with `monotonic`.
    pub now: Millis,
    /// How far `now` is ahead of `wall`. With it a later run can tell how long a reload took.
    pub lead: i64,
}

impl Time {
    pub fn starting_at(now: Millis, Moment { wall, monotonic }: Moment) -> Self {
        Self { wall, monotonic, now, lead: now.wrapping_sub(wall).cast_signed() }
    }

    pub fn moved_on_to(self, moment: Moment) -> Self {
        let now = self.now + moment.monotonic.saturating_sub(self.monotonic);
        let next = Self::starting_at(now, moment);
        if next.lead.abs_diff(self.lead) > JITTER { next } else { Self { lead: self.lead, ..next } }
    }
}
