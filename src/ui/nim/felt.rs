//! The felt and the pieces on it.

use super::picker::Picker;
use crate::{
    app::{
        base::choices::Choice,
        nim::{Board, SeatedGame, Tile, grid, write_moves},
        text as t,
    },
    engine::nim::Move,
    ui::kit::{Node, div, el, plain_button, span},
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
pub fn felt(board: &Board, picker: Option<Picker>) -> Node {
    let (start, is_drawn) = (board.start().heaps(), board.is_drawn());
    let mut heaps =
        div(if is_drawn { "heaps" } else { "tiles" }).var("--heaps", start.len() as u32);
    for (shape, columns, rows) in SHAPES {
        if let Some(grid) = grid(start, shape) {
            heaps = heaps.var(columns, grid.columns).var(rows, grid.rows);
        }
    }
    let draw = if is_drawn { heap } else { tile };
    div("felt")
        .attr("data-look", board.look.name())
        .class_if("lifting", board.is_lifting)
        .class_if("single", start.len() == 1)
        .child(heaps.children((0..start.len()).map(|index| draw(board, picker, index))))
}

fn heap(board: &Board, picker: Option<Picker>, heap: usize) -> Node {
    let pieces =
        board.pieces(heap).into_iter().map(|(below, step)| piece(board, picker, heap, below, step));
    let caption = match board.start().heaps().len() {
        1 => span("tally", board.heap_name(heap)),
        _ => {
            span("tally", board.stones(heap)).child(el("small", "").child(t::heap_number(heap + 1)))
        }
    };
    div("heap")
        .role("group")
        .label(board.heap_name(heap))
        .child(div("pieces").children(pieces))
        .child(caption.decorative())
}

/// The place with `below` pieces under it. With a legal move, it is a button.
fn piece(
    board: &Board,
    picker: Option<Picker>,
    heap: usize,
    below: u32,
    step: Option<Move>,
) -> Node {
    let node = match (picker, step, board.reach(heap, below)) {
        (Some(picker), Some(step), _) => picker
            .control("piece", step, board)
            .enabled(board.is_open())
            .attr("data-move", write_moves(&[step])),
        // Out of reach, and a tap is told why.
        (Some(picker), None, Some(step)) => el("span", "piece")
            .decorative()
            .repeatable()
            .on_click(move |click| picker.tap(step, click)),
        _ => el("span", "piece").decorative(),
    };
    let state = board.piece(heap, below);
    node.var("--below", below)
        .class_if("leaning", below % 2 == 1)
        .class_if("darker", below % 3 == 2)
        .class_if("marked", state.is_marked)
        .class_if("gone", state.is_gone)
        .class_if("just-gone", state.went_last)
        .class_if("yours", state.is_yours)
        .child(board.piece_number(below))
}

/// A heap as a number. A tap picks the heap, and the stepper the count.
fn tile(board: &Board, picker: Option<Picker>, heap: usize) -> Node {
    let Tile { number, caption, is_marked, was_taken_from } = board.tile(heap);
    let node = match picker.zip(board.tile_move(heap)) {
        Some((picker, step)) => plain_button("tile")
            .attr("data-move", write_moves(&[Move { heap, count: 1 }]))
            .pressed(is_marked)
            .repeatable()
            .enabled(board.is_open())
            .on_click(move |click| picker.tap(step, click)),
        None => div("tile").role("img"),
    };
    node.label(board.heap_name(heap))
        .class_if("marked", is_marked)
        .class_if("just-gone", was_taken_from)
        .child(el("b", "").child(number))
        .child(" ")
        .child(el("small", "").child(caption))
}
