//! The felt and the pieces on it.

use super::{
    picker::{Picker, free_finger},
    tiles::Tiles,
};
use crate::{
    app::{
        base::choices::Choice,
        nim::{Board, SeatedGame, grid},
        text as t,
    },
    ui::kit::{Node, div, el, span},
};

/// The felt's shapes that the style sheet tells apart, with the properties that hold their grids.
const SHAPES: [(u32, &str, &str); 4] = [
    (72, "--tall-columns", "--tall-rows"),
    (105, "--square-columns", "--square-rows"),
    (170, "--wide-columns", "--wide-rows"),
    (290, "--flat-columns", "--flat-rows"),
];

/// Marks an element as the board, for tests and for other pages.
pub fn hooked(element: Node, seated: &SeatedGame) -> Node {
    element
        .test_id("nim-board")
        .attr("data-heaps", seated.written_heaps())
        .attr("data-turn", seated.written_turn())
}

/// `picker` is present where the pieces can be picked.
pub fn felt(board: &Board, picker: Option<Picker>, tiles: Option<Tiles>) -> Node {
    let (start, is_drawn) = (board.start().heaps(), board.is_drawn());
    let mut heaps =
        div(if is_drawn { "heaps" } else { "tiles" }).var("--heaps", start.len() as u32);
    for (shape, columns, rows) in SHAPES {
        if let Some(grid) = grid(start, shape) {
            heaps = heaps.var(columns, grid.columns).var(rows, grid.rows);
        }
    }
    let heaps = match is_drawn {
        true => heaps.children((0..start.len()).map(|index| heap(board, picker, index))),
        false => heaps.children(
            board.start().sources().filter_map(|from| Some((tiles?.tile)(board, picker, from))),
        ),
    };
    div("felt")
        .attr("data-look", board.look.name())
        .attr_some("data-taker", board.latest_taker().map(|side| side.name().to_owned()))
        .class_if("lifting", board.is_lifting)
        .class_if("single", start.len() == 1)
        .class_if("open", picker.is_some() && board.is_open())
        .on("pointerdown", free_finger)
        .child(heaps)
}

fn heap(board: &Board, picker: Option<Picker>, heap: usize) -> Node {
    let pieces =
        (0..board.start().heaps()[heap]).rev().map(|place| piece(board, picker, heap, place));
    let caption = match board.start().heaps().len() {
        1 => span("tally", board.heap_name(heap)),
        _ => {
            span("tally", board.stones(heap)).child(el("small", "").child(t::heap_number(heap + 1)))
        }
    };
    div("heap")
        .role("img")
        .label(board.heap_name(heap))
        .child(div("pieces").children(pieces))
        .child(caption.decorative())
}

/// Screen readers and keyboards have the chips in its place.
fn piece(board: &Board, picker: Option<Picker>, heap: usize, place: u32) -> Node {
    let state = board.piece(heap, place);
    let node = span("piece", state.number)
        .var("--place", place)
        .class_if("leaning", place % 2 == 1)
        .class_if("darker", place % 3 == 2)
        .class_if("marked", state.is_marked)
        .class_if("gone", state.is_gone)
        .class_if("just-gone", state.went_last)
        .class_if("yours", state.is_yours)
        .class_if("in-reach", state.is_in_reach);
    match picker {
        Some(picker) => picker.touchable(node, heap, place),
        None => node,
    }
}
