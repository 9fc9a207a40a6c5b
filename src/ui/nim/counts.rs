//! Controls for the count, where the pieces alone would be fiddly or are not drawn.

use leptos::{html::Input, prelude::*};
use web_sys::{KeyboardEvent, MouseEvent};

use super::picker::Picker;
use crate::{
    app::{
        base::typed::{self, joined},
        nim::{CountControls, PickChange},
        text as t,
    },
    engine::nim::Move,
    platform::document,
    ui::{
        components::{Button, Swap, Text},
        reactive::effect,
    },
};

#[component]
pub fn Counts(picker: Picker) -> impl IntoView {
    let controls = Memo::new(move |_| picker.board.read().count_controls());
    let chip = move |step| view! { <Chip picker step /> };
    let current = move || match controls.get() {
        CountControls::None => ().into_any(),
        CountControls::Chips(moves) => {
            view! { <div class="chips">{moves.into_iter().map(chip).collect_view()}</div> }
                .into_any()
        }
        CountControls::Stepper => view! { <Stepper picker /> }.into_any(),
    };
    view! { <Swap view=current /> }
}

#[component]
fn Chip(picker: Picker, step: Move) -> impl IntoView {
    let (board, chip) = (picker.board, move || picker.board.read().chip(step));
    let tap = move |click: MouseEvent| {
        if chip().is_enabled {
            picker.tap(step, &click);
        }
    };
    view! {
        <button
            type="button"
            class="key"
            data-move=move || chip().written
            aria-label=move || board.read().command(step)
            aria-pressed=move || (board.read().picked() == Some(step)).to_string()
            aria-disabled=move || (!chip().is_enabled).then_some("true")
            on:click=tap
        >
            <Text value=move || chip().number.to_string() />
        </button>
    }
}

#[component]
fn Stepper(picker: Picker) -> impl IntoView {
    let (board, field) = (picker.board, NodeRef::<Input>::new());
    effect(move || {
        let board = board.read();
        // What is being typed stays, even while it is no legal move.
        if let Some(field) =
            field.get().filter(|field| board.pick.is_none() || !document::has_focus(field))
        {
            field.set_value(&joined(board.picked().map(|step| step.count), ""));
        }
    });
    let pick_typed = move |event| {
        picker.change(PickChange::Count(typed::number(&event_target_value(&event)).unwrap_or(0)));
    };
    // There are no forms, since a sandboxed frame never submits one.
    let confirm_on_enter = move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            picker.confirm();
        }
    };
    let step = move |sign: &'static str, label: String, change| {
        let enabled = Signal::derive(move || board.read().is_open());
        view! { <Button class="key" enabled on_press=move || picker.change(change) attr:aria-label=label>{sign}</Button> }
    };
    view! {
        <div class="chips">
            {step("−", t::fewer(), PickChange::Fewer)}
            <input
                id="count"
                class="field"
                aria-label=t::how_many()
                placeholder=t::how_many()
                inputmode="numeric"
                autocomplete="off"
                node_ref=field
                on:input=pick_typed
                on:keydown=confirm_on_enter
            />
            {step("+", t::more(), PickChange::More)}
        </div>
    }
}
