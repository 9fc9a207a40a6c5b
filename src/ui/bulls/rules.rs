//! The rules of Bulls and Cows, with their example and the choice of notation.

use leptos::prelude::*;

use super::history::Turns;
use crate::{
    app::{bulls::words, text as t},
    engine::bulls::Length,
    ui::{
        components::{RulesDialog, SettingSwitch, Text, Titled},
        context::use_records,
    },
};

#[component]
pub fn BullsRules() -> impl IntoView {
    let notation = use_records().setting();
    view! {
        <RulesDialog id="bulls-rules" title=t::bulls_rules_title()>
            <p>{t::bulls_rules_secret()}</p>
            <p><Text value=move || words::legend(notation.get()) /></p>
            <p>{t::bulls_rules_example()}</p>
            <Example length=Length::Three />
            <p>{t::bulls_rules_controls()}</p>
            <NotationSwitch />
        </RulesDialog>
    }
}

#[component]
pub fn Example(length: Length) -> impl IntoView {
    view! { <ul class="history sample"><Turns turns=words::example(length) /></ul> }
}

#[component]
pub fn NotationSwitch() -> impl IntoView {
    view! {
        <Titled title=t::notation()>
            <SettingSwitch title=t::notation() setting=use_records().setting() name=words::notation is_paired=true />
        </Titled>
    }
}
