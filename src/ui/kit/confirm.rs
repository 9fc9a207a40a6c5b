//! The button for an action that cannot be taken back.

use leptos::prelude::*;

use super::{Node, after, plain_button, watch};
use crate::{online::Millis, platform::clock};

/// How long the second tap may take, in milliseconds.
const SECOND_THOUGHTS: u32 = 6000;
/// A key that is pressed again sooner than this has bounced. For a finger there is the shield.
const BOUNCE: Millis = 300;

/// Takes two taps. Waiting in between calls it off.
#[derive(Clone, Copy)]
pub struct ConfirmButton {
    is_asking: RwSignal<bool>,
    asked_at: StoredValue<Option<Millis>>,
    on_confirm: Callback<()>,
}

impl ConfirmButton {
    /// A change to any signal that `called_off_by` reads calls it off too: the player has gone on playing.
    pub fn new(called_off_by: impl Fn() + Send + Sync + 'static, on_confirm: Callback<()>) -> Self {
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
        Self { is_asking, asked_at: StoredValue::new(None), on_confirm }
    }

    pub fn is_asking(self) -> bool {
        self.is_asking.get()
    }

    /// It says `question` after the first tap, and has `announce` say it too. In a row of buttons it is
    /// as wide as that from the start, so that none of them moves.
    pub fn view(
        self,
        class: &str,
        label: String,
        question: String,
        announce: impl Fn(String) + Send + Sync + 'static,
    ) -> Node {
        let label = if self.is_asking() { question.clone() } else { label };
        self.bare(class, Some(question.clone()), Box::new(announce))
            .attr("data-widest", question)
            .child(label)
            .test_id("give-up")
    }

    /// With no words on it. Without a question there is nothing to lose, and one tap is enough.
    pub fn bare(
        self,
        class: &str,
        question: Option<String>,
        announce: Box<dyn Fn(String) + Send + Sync>,
    ) -> Node {
        let Self { is_asking, asked_at, on_confirm } = self;
        plain_button(class).class_if("asking", self.is_asking()).on_click(move |click| {
            let (now, is_key) = (clock::monotonic(), click.is_trusted() && click.detail() == 0);
            match (asked_at.get_value().filter(|_| is_asking.get()), &question) {
                (Some(asked), _) if is_key && now < asked + BOUNCE => {}
                (None, Some(question)) => {
                    asked_at.set_value(Some(now));
                    is_asking.set(true);
                    announce(question.clone());
                }
                _ => on_confirm.run(()),
            }
        })
    }
}
