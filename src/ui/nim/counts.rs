//! Controls for the count, where the pieces alone would be fiddly or are not drawn.

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::picker::Picker;
use crate::{
    app::{
        base::typed::{self, joined},
        nim::{Board, Chip, CountControls, PickChange},
        text as t,
    },
    platform::document,
    ui::kit::{Node, button, div, el, input_of},
};

pub fn counts(board: &Board, picker: Picker) -> Option<Node> {
    let chip = |step| {
        let Chip { number, is_enabled, written } = board.chip(step);
        picker
            .control("key", step, board)
            .child(number)
            .enabled(is_enabled)
            .attr_some("data-move", written)
    };
    match board.count_controls() {
        CountControls::None => None,
        CountControls::Chips(moves) => Some(div("chips").children(moves.into_iter().map(chip))),
        CountControls::Stepper => Some(stepper(board, picker)),
    }
}

fn stepper(board: &Board, picker: Picker) -> Node {
    let step = |sign: &str, label, change| {
        button("key", sign, move || picker.change(change)).label(label).enabled(board.is_open())
    };
    // Its value is set by hand: the attribute has no effect once somebody has typed.
    let is_being_typed = document::focus_is_in("#count") && board.pick.is_some();
    if let Some(input) = document::find("#count").filter(|_| !is_being_typed) {
        let count = joined(board.picked().map(|step| step.count), "");
        input.unchecked_into::<HtmlInputElement>().set_value(&count);
    }
    let input = el("input", "field")
        .id("count")
        .label(t::how_many())
        .attr("placeholder", t::how_many())
        .attr("inputmode", "numeric")
        .attr("autocomplete", "off")
        .on("input", move |event| {
            let count = input_of(&event).and_then(|input| typed::number(&input.value()));
            picker.change(PickChange::Count(count.unwrap_or(0)));
        })
        .on_enter(move || picker.confirm());
    let (fewer, more) =
        (step("−", t::fewer(), PickChange::Fewer), step("+", t::more(), PickChange::More));
    div("chips").child(fewer).child(input).child(more)
}
