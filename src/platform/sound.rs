//! Sound and vibration. `public/sound.js` makes them, and is never loaded into an embedded board.

use super::document;

#[derive(Clone, Copy)]
pub enum Sound {
    /// Silent. Some browsers stay so unless a tap or a key has started the sound.
    Wake,
    Stone,
    Clue,
    LowClock,
    /// An opponent has come.
    Chime,
}

pub fn play(sound: Sound) {
    document::dispatch("knobel-sound", ["wake", "stone", "clue", "clock", "chime"][sound as usize]);
}

/// It is heard only just after a stone or a clue, so a win that is opened again is silent.
pub fn cheer() {
    document::dispatch("knobel-sound", "win");
}
