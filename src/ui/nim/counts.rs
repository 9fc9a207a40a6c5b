//! Controls for the count, where the pieces alone would be fiddly or are not drawn.

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::picker::Picker;
use crate::{
    app::{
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
        button("key", sign, move || picker.change(change))
            .label(label)
            .enabled(board.is_open())
            .repeatable()
    };
    // Its value is set by hand: the attribute has no effect once somebody has typed.
    let is_being_typed = document::focus_is_in("#count") && board.pick.is_some();
    if let Some(input) = document::find("#count").filter(|_| !is_being_typed) {
        input.unchecked_into::<HtmlInputElement>().set_value(&board.written_count());
    }
    let input = el("input", "field")
        .id("count")
        .label(board.count_prompt())
        .attr("placeholder", board.count_prompt())
        .attr("inputmode", "numeric")
        .attr("autocomplete", "off")
        .on("input", move |event| {
            let text = input_of(&event).map(|input| input.value()).unwrap_or_default();
            picker.change(picker.board().typed_count(&text));
        })
        .on_enter(move || picker.confirm());
    let (fewer, more) =
        (step("−", t::fewer(), PickChange::Fewer), step("+", t::more(), PickChange::More));
    div("chips").child(fewer).child(input).child(more)
}
