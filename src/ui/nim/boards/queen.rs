//! Wythoff's game as a queen on her grid.

use super::{counts::MoveButton, picker::Picker};
use crate::app::nim::{Board, QueenGrid, Square};
use crate::engine::takeaway::Move;
use crate::ui::prelude::*;

#[component]
pub fn QueenBoard(grid: QueenGrid, board: Memo<Board>, picker: Option<Picker>) -> impl IntoView {
    let position = Memo::new(move |_| board.read().position().clone());
    let aimed = Memo::new(move |_| board.with(|board| board.shown.or(board.picked())));
    let aim = move || aimed.get().map(|step| grid.walk(&position.read(), step));
    let goal = move || aimed.get().map(|step| grid.filled(grid.goal(&position.read(), step)));
    let safe = move || {
        String::from_iter(board.read().safe_squares().into_iter().map(|square| grid.filled(square)))
    };
    let trail = move || board.read().latest_move().map(|(before, step)| grid.walk(&before, step));
    // She is drawn on the star and moved from there, so that she can glide.
    let shift = move || {
        let ([x, y], [star_x, star_y]) =
            (grid.middle(grid.square(position.read().heaps())), grid.middle([0, 0]));
        format!("{}px -{}px", x - star_x, star_y - y)
    };
    let label = move || grid.describe(&position.read());
    let moves = move || {
        let board = board.read();
        let legal = board.position().moves().filter(|&step| board.allows(step));
        legal.map(|step| (grid.goal(board.position(), step), step)).collect::<Vec<_>>()
    };
    let cell = move |[across, up]: Square| format!("{} / {}", grid.rows - up, across + 1);
    let square = move |picker: Picker, reached: Memo<(Square, Move)>| {
        let step = Memo::new(move |_| reached.get().1);
        view! {
            <MoveButton
                picker
                step
                class="square"
                style:grid-area=move || cell(reached.get().0)
                on:pointerdown=move |event| picker.point_at(step.get(), &event)
                on:pointerover=move |event| picker.point_at(step.get(), &event)
            />
        }
    };
    let numbers =
        |count: u32| (0..count).map(|number| view! { <span>{number}</span> }).collect_view();
    view! {
        <div
            class="queen-board chessboard"
            role="group"
            aria-label=label
            style=("--columns", grid.columns.to_string())
            style=("--rows", grid.rows.to_string())
            on:pointerup=move |_| _ = picker.map(Picker::show_confirm_button)
        >
            <LineDrawing drawing=grid.drawing([])>
                <path class="safe" d=safe />
                <path class="trail" d=trail />
                <path class="aim" d=aim />
                <path class="goal" d=goal />
                <path class="queen" d=grid.queen([0, 0]) style:translate=shift />
            </LineDrawing>
            <div class="ranks" aria-hidden="true">{numbers(grid.rows)}</div>
            <div class="files" aria-hidden="true">{numbers(grid.columns)}</div>
            <span class="queens-square" style:grid-area=move || cell(grid.square(position.read().heaps())) />
            {picker.map(|picker| view! { <Indexed each=moves children=move |reached| square(picker, reached) /> })}
        </div>
    }
}
