//! The button.

use leptos::prelude::*;
use web_sys::MouseEvent;

#[component]
pub fn Button(
    #[prop(optional)] class: &'static str,
    #[prop(into)] on_press: Callback<()>,
    /// Unlike `disabled`, this lets a button keep the focus while it waits.
    #[prop(optional, into)]
    enabled: Option<Signal<bool>>,
    #[prop(optional, into)] pressed: Option<Signal<bool>>,
    /// For a button that appears where a finger has just been.
    #[prop(optional)]
    ignores_double_tap: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let press = move |click: MouseEvent| {
        let is_second_half = ignores_double_tap && click.detail() > 1;
        if !is_second_half && enabled.is_none_or(|enabled| enabled.get()) {
            on_press.run(());
        }
    };
    view! {
        <button
            type="button"
            class=class
            aria-disabled=enabled.map(|enabled| move || (!enabled.get()).then_some("true"))
            aria-pressed=pressed.map(|pressed| move || Some(if pressed.get() { "true" } else { "false" }))
            on:click=press
        >
            {children.map(|children| children())}
        </button>
    }
}
