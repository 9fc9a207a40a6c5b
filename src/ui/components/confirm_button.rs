//! The button for an action that cannot be taken back.

use leptos::prelude::*;

use super::{button::Button, text::Text};
use crate::ui::{
    context::use_announcer,
    reactive::{after, effect},
};

/// How long the second tap may take, in milliseconds.
const SECOND_THOUGHTS: u32 = 6000;

/// Takes two taps. Waiting in between calls it off.
#[component]
pub fn ConfirmButton(
    class: &'static str,
    label: String,
    /// What it says after the first tap.
    question: String,
    /// A change to any signal that this reads calls it off too: the player has gone on playing.
    #[prop(into)]
    called_off_by: Callback<()>,
    #[prop(into)] on_confirm: Callback<()>,
) -> impl IntoView {
    let (announcer, is_asking) = (use_announcer(), RwSignal::new(false));
    effect(move || {
        called_off_by.run(());
        is_asking.set(false);
    });
    let spoken = question.clone();
    effect(move || {
        if is_asking.get() {
            announcer.say(spoken.clone());
            after(SECOND_THOUGHTS, move || is_asking.set(false));
        }
    });
    let press = move || if is_asking.get() { on_confirm.run(()) } else { is_asking.set(true) };
    view! {
        <Button class on_press=press class:asking=move || is_asking.get()>
            <Text value=move || if is_asking.get() { question.clone() } else { label.clone() } />
        </Button>
    }
}
