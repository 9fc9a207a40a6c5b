//! The button for an action that cannot be taken back.

use leptos::prelude::*;

use super::{Node, after, button, watch};

/// How long the second tap may take, in milliseconds.
const SECOND_THOUGHTS: u32 = 6000;

/// Takes two taps. Waiting in between calls it off.
#[derive(Clone, Copy)]
pub struct ConfirmButton {
    is_asking: RwSignal<bool>,
    on_confirm: Callback<()>,
}

impl ConfirmButton {
    /// A change to any signal that `called_off_by` reads calls it off too: the player has gone on playing.
    pub fn new(called_off_by: impl Fn() + 'static, on_confirm: Callback<()>) -> Self {
        let is_asking = RwSignal::new(false);
        watch(move || {
            if is_asking.get() {
                after(SECOND_THOUGHTS, move || is_asking.set(false));
            }
        });
        watch(move || {
            called_off_by();
            is_asking.set(false);
        });
        Self { is_asking, on_confirm }
    }

    /// It says `question` after the first tap, and has `announce` say it too.
    pub fn view(
        self,
        class: &str,
        label: String,
        question: String,
        announce: impl Fn(String) + 'static,
    ) -> Node {
        let Self { is_asking, on_confirm } = self;
        let label = if is_asking.get() { question.clone() } else { label };
        let tap = move || {
            if is_asking.get() {
                on_confirm.run(());
            } else {
                is_asking.set(true);
                announce(question.clone());
            }
        };
        button(class, label, tap).class_if("asking", is_asking.get()).test_id("give-up")
    }
}
