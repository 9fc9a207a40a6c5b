//! A player's clock, as it is shown.

use crate::{
    app::text::numbers::{clock_face, decimal},
    online::Millis,
};

/// Below this a clock shows tenths, and stands out.
const TIME_TROUBLE: Millis = 10_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ClockFace {
    pub left: Millis,
    pub text: String,
    pub is_low: bool,
    pub is_running: bool,
}

impl ClockFace {
    pub fn new(left: Millis, is_running: bool) -> Self {
        let is_low = left < TIME_TROUBLE;
        let text = match is_low {
            true => decimal(left as u32 / 100, 1),
            false => clock_face(left.div_ceil(1000) as u32),
        };
        Self { left, text, is_low, is_running }
    }

    /// The whole seconds left, while the last ones run down.
    pub fn warning(&self) -> Option<Millis> {
        (self.is_low && self.is_running && self.left > 0).then_some(self.left / 1000)
    }
}
