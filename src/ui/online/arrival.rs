//! Telling a player who has been waiting that their opponent is there, in whichever tab they are.

use crate::platform::{document, sound::Sound};
use crate::ui::prelude::*;

/// The title and a note above the board say so, until the player does something on this screen.
#[component]
pub fn Arrival(
    #[prop(into)] is_waiting: Signal<bool>,
    #[prop(into)] has_begun: Signal<bool>,
) -> impl IntoView {
    let (records, usual_title) = (use_records(), RwSignal::new(None::<String>));
    let calm_down = move || {
        if let Some(title) = usual_title.get_untracked() {
            document::set_title(&title);
            usual_title.set(None);
        }
    };
    Effect::new(move |was_waiting: Option<bool>| {
        if !has_begun.get() {
            calm_down();
        } else if was_waiting == Some(true) {
            usual_title.set(Some(document::title()));
            document::set_title(&t::opponent_is_here());
            records.sound(Sound::Chime);
        }
        is_waiting.get()
    });
    let notice_player = move || {
        records.sound(Sound::Wake);
        calm_down();
    };
    on_window(ev::click, move |_| notice_player());
    on_window(ev::keydown, move |_| notice_player());
    view! {
        <div class="arrival">
            <Message test_id="arrival" text=move || usual_title.get().map(|_| t::opponent_has_come()) />
        </div>
    }
}
