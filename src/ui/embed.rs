//! What the app does for a page that embeds it.

use crate::app::{
    base::colour::ink_on, display::Ending, embed::Event, nim::SeatedGame, routes::Appearance,
};
use crate::platform::document;

pub fn apply_accent(appearance: Appearance) {
    if let Some(colour) = appearance.accent {
        document::set_root_property("--accent", &format!("#{colour:06x}"));
        document::set_root_property("--on-accent", ink_on(colour));
    }
}

/// `public/guest.js` passes it on.
pub fn tell(event: impl Into<Option<Event>>) {
    if let Some(Event(json)) = event.into() {
        document::dispatch("knobel", &json);
    }
}

/// Tells of the latest move, and of the game's end if that has come.
pub fn tell_nim_move(seated: &SeatedGame, ending: Option<Ending>) {
    tell(Event::latest_nim_move(seated));
    tell(ending.map(|ending| Event::end("nim", ending, seated.game.moves().len())));
}
