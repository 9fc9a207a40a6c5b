//! A text field with its title.

use leptos::prelude::*;

#[component]
pub fn Field(
    id: &'static str,
    title: String,
    /// What it holds at first.
    #[prop(optional)]
    value: String,
    #[prop(into)] on_input: Callback<(String,)>,
) -> impl IntoView {
    view! {
        <label class="titled">
            <span class="soft">{title}</span>
            <input
                id=id
                class="field"
                value=value
                autocomplete="off"
                spellcheck="false"
                on:input=move |event| on_input.run((event_target_value(&event),))
            />
        </label>
    }
}
