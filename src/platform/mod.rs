//! One thin adapter for each browser API. A call that the browser refuses does nothing.

pub mod clock;
pub mod document;
#[cfg(feature = "views")]
pub mod files;
pub mod frames;
#[cfg(feature = "views")]
pub mod intl;
#[cfg(feature = "views")]
pub mod loader;
pub mod location;
pub mod port;
pub mod random;
pub mod share;
pub mod socket;
pub mod sound;
#[cfg(feature = "views")]
pub mod storage;
pub mod timer;

use wasm_bindgen::JsCast;

fn window() -> web_sys::Window {
    js_sys::global().unchecked_into()
}
