//! Telling a player who has been waiting that their opponent is there, in whichever tab they are.

use leptos::prelude::*;

use crate::{
    app::text as t,
    platform::{document, sound::Sound},
    ui::{
        kit::{Node, div, live, on_window, p, watch},
        shell::Shell,
    },
};

/// The title and a note above the board say so, until the player does something on this screen.
pub fn watch_for(
    shell: Shell,
    is_waiting: impl Fn() -> bool + Send + Sync + 'static,
    has_begun: impl Fn() -> bool + Send + Sync + 'static,
) -> Node {
    let (was_waiting, usual_title) = (StoredValue::new(false), RwSignal::new(None::<String>));
    let calm_down = move || {
        if let Some(title) = usual_title.get_untracked() {
            document::set_title(&title);
            usual_title.set(None);
        }
    };
    watch(move || {
        let (is_waiting, has_begun) = (is_waiting(), has_begun());
        if has_begun && was_waiting.get_value() {
            usual_title.set(Some(document::title()));
            document::set_title(&t::opponent_is_here());
            shell.sound(Sound::Chime);
        } else if !has_begun {
            calm_down();
        }
        was_waiting.set_value(is_waiting);
    });
    for event in ["click", "keydown"] {
        on_window(event, move |_| {
            shell.sound(Sound::Wake);
            calm_down();
        });
    }
    let note = move || usual_title.get().map(|_| p("", t::opponent_has_come()).test_id("arrival"));
    div("arrival").child(live(note))
}
