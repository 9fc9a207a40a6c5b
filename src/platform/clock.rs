//! The time.

use crate::app::Millis;

pub fn now() -> Millis {
    js_sys::Date::now() as Millis
}
