//! A row of buttons, of which one is chosen.

use leptos::prelude::*;

use super::{blocks::Titled, button::Button};
use crate::app::{
    base::choices::{Choice, GameKind},
    text as t,
};
use crate::ui::context::use_records;

/// For options of any kind. Its children are [`SwitchButton`]s.
#[component]
pub fn SwitchGroup(
    title: String,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    view! { <div class=format!("switch {class}") role="group" aria-label=title>{children()}</div> }
}

#[component]
pub fn SwitchButton(
    id: String,
    #[prop(into)] pressed: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
    children: Children,
) -> impl IntoView {
    view! { <Button id pressed on_press repeatable=true>{children()}</Button> }
}

/// For the values of a [`Choice`].
#[component]
pub fn Switch<T: Choice>(
    title: String,
    name: impl Fn(T) -> String + Copy + Send + Sync + 'static,
    #[prop(into)] chosen: Signal<T>,
    #[prop(into)] on_choose: Callback<T>,
    #[prop(default = T::ALL)] options: &'static [T],
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let button = move |&option: &T| {
        view! {
            <SwitchButton
                id=format!("{}-{}", T::KEY, option.name())
                pressed=move || chosen.get() == option
                on_press=move || on_choose.run(option)
            >
                {move || name(option)}
            </SwitchButton>
        }
    };
    view! { <SwitchGroup title class>{options.iter().map(button).collect_view()}</SwitchGroup> }
}

/// A titled [`Switch`] whose choice is a saved setting.
#[component]
pub fn SettingSwitch<T: Choice + Default>(
    title: String,
    name: impl Fn(T) -> String + Copy + Send + Sync + 'static,
    #[prop(default = T::ALL)] options: &'static [T],
) -> impl IntoView {
    let records = use_records();
    let chosen = Memo::new(move |_| records.setting::<T>());
    let on_choose = move |it: T| records.choose(it);
    view! {
        <Titled title=title.clone()><Switch title name options chosen on_choose /></Titled>
    }
}

/// For the set-up of either game.
#[component]
pub fn PracticeSwitch(game: GameKind) -> impl IntoView {
    let records = use_records();
    let option = move |is_on: bool, name: String| {
        let id = format!("practice-{}-{}", game.name(), u8::from(is_on));
        let pressed = move || records.follow(|store| store.practises(game)) == is_on;
        let on_press = move || records.change(|store| store.set_practice(game, is_on));
        view! { <SwitchButton id pressed on_press>{name}</SwitchButton> }
    };
    view! {
        <Titled title=t::practice()>
            <SwitchGroup title=t::practice()>
                {option(false, t::switched_off())}
                {option(true, t::with_hints())}
            </SwitchGroup>
        </Titled>
    }
}
