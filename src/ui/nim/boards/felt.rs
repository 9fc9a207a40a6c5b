//! The felt, on which a board lies as heaps, as rows, as tiles or as the queen's grid.

use web_sys::{Element, PointerEvent};

use super::{heaps::Heaps, picker::Picker, queen::QueenBoard, rows::Rows, tiles::Tiles};
use crate::app::nim::{Board, write_rows};
use crate::ui::prelude::*;

#[component]
pub fn Felt(
    board: Memo<Board>,
    /// It is present where the pieces can be picked.
    #[prop(optional)]
    picker: Option<Picker>,
    /// Inside a review, which is itself marked as the board for tests and for other pages.
    #[prop(optional)]
    is_small: bool,
) -> impl IntoView {
    let start = Memo::new(move |_| board.read().start().clone());
    let layout = Memo::new(move |_| (start.get(), board.read().queen_grid()));
    let pieces = move |(_, grid)| match grid {
        Some(grid) => view! { <QueenBoard grid board picker /> }.into_any(),
        None if let Some(piece) = board.read().row_piece() => {
            view! { <Rows piece board picker /> }.into_any()
        }
        None if board.read().is_drawn() => view! { <Heaps board picker /> }.into_any(),
        None => view! { <Tiles board picker /> }.into_any(),
    };
    view! {
        <div
            class="felt"
            class:small=is_small
            class:lifting=move || board.read().is_lifting
            class:single=move || start.read().heaps().len() == 1
            class:open=move || picker.is_some() && board.read().is_open()
            style=("--queen-rows", move || layout.get().1.map(|grid| grid.rows.to_string()))
            tabindex=move || board.read().scrolls_without_controls().then_some("0")
            data-look=move || board.read().look.name()
            data-taker=move || board.read().latest_taker().map(Choice::name)
            data-testid=(!is_small).then_some("nim-board")
            data-heaps=move || (!is_small).then(|| board.read().seated.written_heaps())
            data-rows=move || write_rows(board.read().position()).filter(|_| !is_small)
            data-turn=move || (!is_small).then(|| board.read().seated.written_turn())
            on:pointerdown=free_finger
        >
            <Keyed by=layout children=pieces />
        </div>
    }
}

/// A browser sends a finger's events to where it landed, unless it is told to let go.
fn free_finger(event: PointerEvent) {
    _ = event_target::<Element>(&event).release_pointer_capture(event.pointer_id());
}
