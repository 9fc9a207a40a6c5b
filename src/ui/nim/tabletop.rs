//! A board to play on, with the rule above it and the controls under the thumb.

use leptos::prelude::*;

use super::{counts::Counts, felt::Felt, picker::Picker};
use crate::{
    app::display::Status,
    ui::{
        components::{RefusalOf, StatusLine, Text},
        context::catch_focus,
    },
};

/// The children are the row of buttons.
#[component]
pub fn Tabletop(
    picker: Picker,
    #[prop(into)] status: Callback<(), Status>,
    /// The status judges an answer.
    #[prop(optional)]
    is_verdict: bool,
    /// Hints or theory, above the status.
    #[prop(optional, into)]
    aid: ViewFn,
    children: Children,
) -> impl IntoView {
    let board = picker.board;
    view! {
        <div class="table">
            <p class="rule soft"><Text value=move || board.read().rule() /></p>
            <Felt
                board
                picker
                attr:data-testid="nim-board"
                attr:data-heaps=move || board.read().seated.written_heaps()
                attr:data-turn=move || board.read().seated.written_turn().to_owned()
                attr:tabindex=move || board.read().scrolls_without_controls().then_some("0")
            />
            <div class="dock">
                {aid.run()}
                <div class="status">
                    <RefusalOf message=move || board.read().refusal()>
                        <StatusLine status attr:data-testid=is_verdict.then_some("verdict") />
                    </RefusalOf>
                </div>
                <Counts picker />
                <div class="row">{children()}</div>
            </div>
        </div>
    }
}

#[component]
pub fn ConfirmMove(picker: Picker) -> impl IntoView {
    let board = picker.board;
    view! {
        <button
            type="button"
            id="confirm"
            class="go grow"
            data-testid="confirm"
            aria-disabled=move || board.read().picked().is_none().then_some("true")
            node_ref=picker.confirm_button
            on:click=move |_| picker.confirm()
            use:catch_focus
        >
            <Text value=move || board.read().confirm_label() />
        </button>
    }
}
