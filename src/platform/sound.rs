//! Sound. `public/sound.js` makes it, which keeps Web Audio's bindings out of the first load.

use super::document;

/// For a tap or a key: some browsers stay silent unless one has started the sound.
pub fn wake() {
    document::dispatch("knobel-sound", "wake");
}

pub fn chime() {
    document::dispatch("knobel-sound", "chime");
}
