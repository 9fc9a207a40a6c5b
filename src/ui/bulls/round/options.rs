//! Choosing the secret's length, and the notation.

use crate::app::{
    base::choices::{GameKind, Notation},
    bulls::words,
};
use crate::engine::bulls::Length;
use crate::ui::prelude::*;

/// What the start screen keeps folded away.
#[component]
pub fn BullsOptions() -> impl IntoView {
    view! {
        <div class="stack">
            <SettingSwitch title=t::secret_length() name=words::length />
            <PracticeSwitch game=GameKind::Bulls />
            <NotationSwitch />
        </div>
    }
}

#[component]
pub fn LengthSwitch(
    #[prop(into)] chosen: Signal<Length>,
    #[prop(into)] on_choose: Callback<Length>,
) -> impl IntoView {
    view! { <Switch title=t::secret_length() name=words::length chosen on_choose /> }
}

/// Until the player chooses one, the notation is the usual one of their language.
#[component]
pub fn NotationSwitch() -> impl IntoView {
    let records = use_records();
    let (chosen, on_choose) = (move || records.notation(), move |it: Notation| records.choose(it));
    view! {
        <Titled title=t::notation()>
            <Switch class="paired" title=t::notation() name=words::notation chosen on_choose />
        </Titled>
    }
}
