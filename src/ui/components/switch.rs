//! A row of buttons, of which one is chosen.

use leptos::prelude::*;
use web_sys::Element;

use super::button::Button;
use crate::{
    app::base::choices::Choice,
    platform::document,
    ui::{
        context::{Arrival, Setting, use_navigator},
        reactive::once_drawn,
    },
};

#[component]
pub fn Switch<T: Choice>(
    title: String,
    #[prop(default = T::ALL)] options: &'static [T],
    name: impl Fn(T) -> String,
    chosen: impl Fn() -> T + Send + Sync + 'static,
    on_choose: impl Fn(T) + Send + Sync + 'static,
    /// Four long names go into two rows.
    #[prop(optional)]
    is_paired: bool,
) -> impl IntoView {
    let options =
        options.iter().map(|&option| (option.index(), option.name(), name(option))).collect();
    let (chosen, on_choose) =
        (move || chosen().index(), move |index: usize| on_choose(T::ALL[index]));
    view! { <Buttons title key=T::KEY options chosen on_choose=Callback::new(on_choose) is_paired /> }
}

/// A [`Switch`] for a saved choice.
#[component]
pub fn SettingSwitch<T: Choice>(
    title: String,
    setting: Setting<T>,
    #[prop(default = T::ALL)] options: &'static [T],
    name: impl Fn(T) -> String,
    #[prop(optional)] is_paired: bool,
) -> impl IntoView {
    let (chosen, on_choose) = (move || setting.get(), move |choice| setting.set(choice));
    view! { <Switch title options name chosen on_choose is_paired /> }
}

/// The markup, apart from the kind of choice, so that there is one copy of its code.
#[component]
fn Buttons(
    title: String,
    key: &'static str,
    /// Each has its index, its name in links, and its name on screen.
    options: Vec<(usize, &'static str, String)>,
    #[prop(into)] chosen: Callback<(), usize>,
    on_choose: Callback<usize>,
    is_paired: bool,
) -> impl IntoView {
    let button = move |(index, id, name): (usize, &str, String)| {
        let is_chosen = Signal::derive(move || chosen.run(()) == index);
        let just_chosen = is_chosen.get_untracked().then_some(key);
        view! {
            <Button
                pressed=is_chosen
                on_press=move || on_choose.run(index)
                attr:id=[key, "-", id].concat()
                use:keep_focus_after_choice=just_chosen
            >
                {name}
            </Button>
        }
    };
    view! {
        <div class=if is_paired { "switch paired" } else { "switch" } role="group" aria-label=title>
            {options.into_iter().map(button).collect_view()}
        </div>
    }
}

/// A directive. A choice of language or theme builds the screen anew, and its control keeps the focus.
pub fn keep_focus_after_choice(element: Element, key: Option<&'static str>) {
    if key.map(Arrival::Choice) == Some(use_navigator().arrival()) {
        once_drawn(move || document::focus(&element));
    }
}
