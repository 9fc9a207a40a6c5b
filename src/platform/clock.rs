//! The time.

use crate::{app::base::day::Day, online::Millis};

pub fn now() -> Millis {
    js_sys::Date::now() as Millis
}

/// The date where the player is.
pub fn today() -> Day {
    let date = js_sys::Date::new_0();
    Day::new(date.get_full_year(), date.get_month() + 1, date.get_date()).unwrap_or(Day::FIRST)
}
