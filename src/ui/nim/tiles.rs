//! Heaps that are too large to draw, and the stepper that takes from them.

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::picker::Picker;
use crate::{
    app::{
        nim::{Board, HeapTile, PickChange, write_moves},
        text as t,
    },
    engine::takeaway::Source,
    platform::document,
    ui::kit::{Node, button, div, el, input_of, plain_button},
};

/// The first load has these from a chunk, and only for a game that needs them.
#[derive(Clone, Copy)]
pub struct Tiles {
    pub tile: fn(&Board, Option<Picker>, Source) -> Node,
    pub stepper: fn(&Board, Picker) -> Node,
}

pub const TILES: Tiles = Tiles { tile, stepper };

/// A tap picks the heap, and the stepper the count.
fn tile(board: &Board, picker: Option<Picker>, from: Source) -> Node {
    let HeapTile { number, caption, label, is_marked, was_taken_from } = board.tile(from);
    let node = match picker.zip(board.tile_move(from)) {
        Some((picker, least)) => {
            let step = board.picked().filter(|_| is_marked).unwrap_or(least);
            plain_button("tile")
                .attr_some("data-move", board.has_stepper().then(|| write_moves(&[least])))
                .pressed(is_marked)
                .repeatable()
                .enabled(board.is_open())
                .on_click(move |click| picker.tap(step, click))
        }
        None => div("tile").role("img"),
    };
    node.label(label)
        .class_if("marked", is_marked)
        .class_if("just-gone", was_taken_from)
        .child(el("b", "").child(number))
        .child(" ")
        .child(el("small", "").child(caption))
}

fn stepper(board: &Board, picker: Picker) -> Node {
    let step = |sign: &str, label, change| {
        button("key", sign, move || picker.change(change))
            .label(label)
            .enabled(board.is_open())
            .repeatable()
    };
    // Its value is set by hand: the attribute has no effect once somebody has typed.
    let is_being_typed = document::focus_is_in("#count") && board.hand.pick.is_some();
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
