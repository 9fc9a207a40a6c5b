//! Fields, each with its title.

use leptos::{html, prelude::*};

use super::button::Button;
use crate::ui::{context::use_records, input};

#[component]
pub fn Field(
    #[prop(into)] id: String,
    #[prop(into)] title: Signal<String>,
    #[prop(optional, into)] value: Signal<String>,
    /// A phone then shows its number keys.
    #[prop(optional)]
    is_number: bool,
    #[prop(default = Callback::new(drop), into)] on_input: Callback<String>,
    #[prop(optional, into)] on_enter: Option<Callback<()>>,
    #[prop(optional)] node_ref: NodeRef<html::Input>,
) -> impl IntoView {
    // Unlike `prop:value`, this leaves the field alone while an input method is composing in it.
    Effect::new(move || {
        let value = value.get();
        if let Some(field) = node_ref.get().filter(|field| field.value() != value) {
            field.set_value(&value);
        }
    });
    view! {
        <label class="titled">
            <span class="soft">{title}</span>
            <input
                class="field"
                id=id
                autocomplete="off"
                spellcheck="false"
                inputmode=is_number.then_some("numeric")
                node_ref=node_ref
                on:input:target=move |event| on_input.run(event.target().value())
                on:keydown=move |event| _ = on_enter.map(|enter| input::on_enter(|| enter.run(()))(event))
            />
        </label>
    }
}

/// A [`Field`] whose text is handed on by the button beside it, or by Enter.
#[component]
pub fn FieldWithButton(
    id: &'static str,
    title: String,
    button: String,
    #[prop(into)] on_submit: Callback<String>,
    #[prop(optional)] node_ref: NodeRef<html::Input>,
) -> impl IntoView {
    let submit =
        move || on_submit.run(node_ref.get().map(|field| field.value()).unwrap_or_default());
    view! {
        <div class="row joining">
            <Field id title node_ref on_enter=submit />
            <Button class="plain" on_press=submit>{button}</Button>
        </div>
    }
}

/// A [`Field`] whose text is the saved setting with this key.
#[component]
pub fn SettingField(key: &'static str, title: String) -> impl IntoView {
    let records = use_records();
    let value = records.with(|store| store.text_setting(key)).unwrap_or_default();
    let save = move |text: String| records.change(|store| store.set_setting(key, &text));
    view! { <Field id=key title value on_input=save /> }
}

/// For a long text that is pasted. It is read through `node_ref` when it is needed.
#[component]
pub fn TextArea(
    id: &'static str,
    title: String,
    node_ref: NodeRef<html::Textarea>,
    #[prop(optional)] placeholder: Option<String>,
) -> impl IntoView {
    view! {
        <label class="titled">
            <span class="soft">{title}</span>
            <textarea class="field" id=id rows="3" spellcheck="false" placeholder=placeholder node_ref=node_ref />
        </label>
    }
}

/// One of a long list. `options` are values with their names.
#[component]
pub fn Select(
    id: &'static str,
    title: String,
    #[prop(into)] options: Signal<Vec<(String, String)>>,
    #[prop(into)] chosen: Signal<String>,
    #[prop(into)] on_choose: Callback<String>,
) -> impl IntoView {
    view! {
        <label class="titled">
            <span class="soft">{title}</span>
            <select class="field" id=id on:change:target=move |event| on_choose.run(event.target().value())>
                <For each=move || options.get() key=Clone::clone let((value, name))>
                    <option value=value.clone() prop:selected=move || *chosen.read() == value>{name}</option>
                </For>
            </select>
        </label>
    }
}
