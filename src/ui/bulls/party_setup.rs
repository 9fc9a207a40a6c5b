//! Agreeing on the players of a game around one device.

use std::ops::RangeInclusive;

use leptos::prelude::*;

use crate::{
    app::{
        bulls::{GIVE_UP_SCORE, Names, PartySetup, words},
        routes::Route,
        text as t,
    },
    engine::bulls::Length,
    ui::{
        components::{Button, Field, Frame, Link, Swap, Switch, Text, Titled},
        context::use_records,
    },
};

#[component]
pub fn PartySetupScreen() -> impl IntoView {
    let records = use_records();
    let (players, rounds, length) =
        (RwSignal::new(2), RwSignal::new(3), RwSignal::new(Length::Three));
    let start = move || {
        let setup =
            PartySetup { length: length.get(), players: players.get(), rounds: rounds.get() };
        view! { <Link class="go" to=Route::Party(setup)>{t::lets_go()}</Link> }
    };
    view! {
        <Frame class="narrow" title=t::party()>
            <div class="card">
                <p class="soft">{t::party_rules(GIVE_UP_SCORE)}</p>
                <Counter title=t::players() value=players range=2..=PartySetup::MOST_PLAYERS />
                <Counter title=t::rounds() value=rounds range=1..=PartySetup::MOST_ROUNDS />
                <Switch
                    title=t::secret_length()
                    name=words::length
                    chosen=move || length.get()
                    on_choose=move |chosen| length.set(chosen)
                />
                <Field
                    id=Names::SETTING
                    title=t::names_field()
                    value=records.with(Names::saved).0
                    on_input=move |text: String| records.with(|store| store.set_setting(Names::SETTING, &text))
                />
                <Swap view=start />
            </div>
        </Frame>
    }
}

#[component]
fn Counter(title: String, value: RwSignal<u32>, range: RangeInclusive<u32>) -> impl IntoView {
    let step = move |sign: &'static str, label: String, by: i32, end: u32| {
        view! {
            <Button
                class="key"
                enabled=Signal::derive(move || value.get() != end)
                on_press=move || value.set(value.get().saturating_add_signed(by))
                attr:aria-label=label
            >
                {sign}
            </Button>
        }
    };
    view! {
        <Titled title=title.clone()>
            <div class="chips" role="group" aria-label=title>
                {step("−", t::fewer(), -1, *range.start())}
                <Text class="counter" value=move || value.get().to_string() attr:aria-live="polite" />
                {step("+", t::more(), 1, *range.end())}
            </div>
        </Titled>
    }
}
