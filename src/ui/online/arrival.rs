//! Telling a player who has been waiting that their opponent is there, in whichever tab they are.

use leptos::prelude::*;

use crate::{
    app::text as t,
    platform::{document, sound},
    ui::kit::{on_window, watch},
};

/// The title says so until the player does something on this screen.
pub fn watch_for(
    is_waiting: impl Fn() -> bool + Send + Sync + 'static,
    has_begun: impl Fn() -> bool + Send + Sync + 'static,
) {
    let (was_waiting, usual_title) = (StoredValue::new(false), StoredValue::new(None::<String>));
    let calm_down =
        move || usual_title.write_value().take().map_or((), |title| document::set_title(&title));
    watch(move || {
        let (is_waiting, has_begun) = (is_waiting(), has_begun());
        if has_begun && was_waiting.get_value() {
            usual_title.set_value(Some(document::title()));
            document::set_title(&t::opponent_is_here());
            sound::chime();
        } else if !has_begun {
            calm_down();
        }
        was_waiting.set_value(is_waiting);
    });
    for event in ["click", "keydown"] {
        on_window(event, move |_| {
            sound::wake();
            calm_down();
        });
    }
}
