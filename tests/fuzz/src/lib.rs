//! What the fuzz targets share.

#[path = "../../app/device.rs"]
pub mod device;
pub mod play;
pub mod records;

use knobel::{
    app::{base::choices::Lang, text::speak},
    online::hash::tagged,
};

pub fn speak_english() {
    speak(Lang::En);
}

/// A fuzzer would never find it by chance.
pub fn checksum(purpose: &str, bytes: &[u8]) -> [u8; 4] {
    *tagged(purpose, &[bytes]).0.first_chunk().unwrap()
}
