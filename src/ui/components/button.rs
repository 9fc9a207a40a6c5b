//! The button.

use leptos::{html, prelude::*};

use crate::app::text as t;
use crate::ui::{focus::inherit_focus, input::on_game_key};

/// `style/controls.css` has its classes: `go` for a screen's main action, then `plain` and `quiet`.
#[component]
pub fn Button(
    #[prop(optional, into)] class: Signal<&'static str>,
    #[prop(into)] on_press: Callback<()>,
    /// Unlike `disabled`, this lets a button keep the focus while it waits.
    #[prop(optional, into)]
    enabled: Option<Signal<bool>>,
    #[prop(optional, into)] pressed: Option<Signal<bool>>,
    /// For screen readers, where the button has no words of its own.
    #[prop(optional, into)]
    label: Option<Signal<String>>,
    /// Each of several quick taps counts. On any other button, a double tap is one.
    #[prop(optional)]
    repeatable: bool,
    /// See [`inherit_focus`].
    #[prop(optional)]
    inherits_focus: bool,
    #[prop(optional, into)] id: Option<String>,
    #[prop(optional)] test_id: Option<&'static str>,
    #[prop(optional)] node_ref: NodeRef<html::Button>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    if inherits_focus {
        inherit_focus(node_ref);
    }
    view! {
        <button
            type="button"
            class=move || class.get()
            id=id
            aria-label=label
            aria-disabled=enabled.map(|enabled| move || true_if(!enabled.get()))
            aria-pressed=pressed.map(|pressed| move || pressed.get().to_string())
            data-repeats=repeatable
            data-testid=test_id
            node_ref=node_ref
            on:click=move |_| on_press.run(())
        >
            {children.map(|children| children())}
        </button>
    }
}

/// The main button that appears once a question is answered, and leads on. It gets the focus.
#[component]
pub fn OnwardButton(
    #[prop(into)] on_press: Callback<()>,
    #[prop(default = t::next())] text: String,
    #[prop(optional)] test_id: Option<&'static str>,
) -> impl IntoView {
    view! { <Button class="go grow" nostrip:test_id=test_id inherits_focus=true on_press>{text}</Button> }
}

/// An arrow that steps through the moves of a game, as its key does. `shown` is how many are on the board.
#[component]
pub fn MoveArrow(
    class: &'static str,
    shown: RwSignal<usize>,
    /// For the arrow forwards: how many moves there are.
    #[prop(optional)]
    up_to: Option<usize>,
) -> impl IntoView {
    let target = move || match up_to {
        Some(moves) => Some(shown.get() + 1).filter(|&next| next <= moves),
        None => shown.get().checked_sub(1),
    };
    let step = move || shown.set(target().unwrap_or(shown.get()));
    let (label, own_key) = match up_to {
        Some(_) => (t::next_move(), "ArrowRight"),
        None => (t::previous_move(), "ArrowLeft"),
    };
    on_game_key(move |key, _| (key == own_key).then(step).is_some());
    view! { <Button class label enabled=move || target().is_some() repeatable=true on_press=step /> }
}

/// The value of an ARIA attribute that is either `"true"` or absent.
pub fn true_if(condition: bool) -> Option<&'static str> {
    condition.then_some("true")
}
