//! The start screen's card for Nim.

use leptos::prelude::*;

use super::ladder::LadderSteps;
use crate::{
    app::{
        base::choices::{Look, NimTab, Opponent},
        nim::{Board, CustomField, NimRound, NimSetup, words},
        refusals::explain,
        routes::Route,
        saved_rounds::start_label,
        text as t,
    },
    engine::nim::Last,
    ui::{
        components::{Field, Link, Refusal, SettingSwitch, Swap, Text, Titled},
        context::{Setting, use_records},
        nim::{Felt, NimRules},
    },
};

#[component]
pub fn NimCard() -> impl IntoView {
    let records = use_records();
    let (tab, opponent, last) = (records.setting(), records.setting(), records.setting());
    let chosen = Memo::new(move |_| records.follow(NimSetup::chosen));
    let board = Memo::new(move |_| Board::sample(chosen.get().ok()));
    let play = move || match chosen.get() {
        Ok(setup) => {
            let to = Route::Nim(setup.clone());
            let label =
                move || records.follow(|store| start_label::<NimRound>(&setup, t::play(), store));
            view! { <Link class="go" to attr:id="play-nim"><Text value=label /></Link> }.into_any()
        }
        Err(problem) => view! {
            <Refusal message=explain(problem) />
            <button type="button" class="go" aria-disabled="true">{t::play()}</button>
        }
        .into_any(),
    };
    view! {
        <section class="card">
            <Felt board is_small=true attr:aria-hidden="true" />
            <div class="title">
                <h2>{t::nim()}</h2>
                <Text class="soft" value=move || words::goal(board.read().look, last.get()) />
                <NimRules />
            </div>
            <SettingSwitch title=t::mode() setting=tab name=words::tab />
            <Show when=move || tab.get() == NimTab::Custom>
                <CustomGame opponent />
            </Show>
            <Show when=move || opponent.get() == Opponent::Bot>
                <SettingSwitch title=t::level() setting=records.setting() name=words::level />
            </Show>
            <Options opponent last />
            <Swap view=play />
            <LadderSteps />
        </section>
    }
}

#[component]
fn CustomGame(opponent: Setting<Opponent>) -> impl IntoView {
    let records = use_records();
    let field = move |field: CustomField, title| {
        view! {
            <Field
                id=field.key()
                title
                value=records.with(|store| field.text(store))
                on_input=move |text: String| records.change(|store| store.set_setting(field.key(), &text))
            />
        }
    };
    let sides = move || {
        let opponent = opponent.get();
        view! { <SettingSwitch title=t::who_starts() setting=records.setting() name=move |side| words::player(side, opponent) /> }
    };
    view! {
        <div class="custom stack">
            <div class="row">
                {field(CustomField::Heaps, t::heaps_field())}
                {field(CustomField::Max, t::max_field())}
            </div>
            <Titled title=t::who_starts()><Swap view=sides /></Titled>
        </div>
    }
}

/// What is seldom changed. It is built when it is first opened.
#[component]
fn Options(opponent: Setting<Opponent>, last: Setting<Last>) -> impl IntoView {
    let (look, was_opened) = (use_records().setting::<Look>(), RwSignal::new(false));
    view! {
        <details>
            <summary id="options" on:click=move |_| was_opened.set(true)>
                <Text value=move || words::options(opponent.get(), last.get(), look.get()) />
            </summary>
            <Show when=move || was_opened.get()>
                <div class="stack">
                    <Titled title=t::opponent()>
                        <SettingSwitch title=t::opponent() setting=opponent options=Opponent::PRESENT name=words::opponent />
                    </Titled>
                    <Titled title=t::last_piece()>
                        <SettingSwitch title=t::last_piece() setting=last name=words::last />
                    </Titled>
                    <Titled title=t::pieces()>
                        <SettingSwitch title=t::pieces() setting=look name=words::look is_paired=true />
                    </Titled>
                </div>
            </Show>
        </details>
    }
}
