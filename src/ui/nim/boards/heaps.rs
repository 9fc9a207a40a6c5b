//! Heaps that are drawn piece by piece.

use web_sys::{Element, PointerEvent};

use super::{counts::MoveButton, picker::Picker};
use crate::app::nim::{Board, grid};
use crate::ui::prelude::*;

/// The style sheet picks the grid that suits the felt's shape.
#[component]
pub fn Heaps(board: Memo<Board>, picker: Option<Picker>) -> impl IntoView {
    let start = board.read_untracked().start().heaps().to_vec();
    // By the felt's width, in hundredths of its height.
    let [tall, square, wide, flat] = [72, 105, 170, 290].map(|shape| {
        grid(&start, shape).map(|grid| (grid.columns.to_string(), grid.rows.to_string())).unzip()
    });
    let heap = |(heap, &size)| view! { <Heap board picker heap size is_alone=start.len() == 1 /> };
    let heaps = start.iter().enumerate().map(heap).collect_view();
    let put_back = move |event: PointerEvent| {
        let is_on_felt = event_target::<Element>(&event).closest(".piece:not(.gone)") == Ok(None);
        if let Some(picker) = picker.filter(|_| is_on_felt) {
            picker.clear();
        }
    };
    view! {
        <div
            class="heaps"
            class:numbered=board.read_untracked().marks_reach()
            style=("--heaps", start.len().to_string())
            style=("--tall-columns", tall.0)
            style=("--tall-rows", tall.1)
            style=("--square-columns", square.0)
            style=("--square-rows", square.1)
            style=("--wide-columns", wide.0)
            style=("--wide-rows", wide.1)
            style=("--flat-columns", flat.0)
            style=("--flat-rows", flat.1)
            on:pointerdown=put_back
        >
            {heaps}
        </div>
    }
}

#[component]
fn Heap(
    board: Memo<Board>,
    picker: Option<Picker>,
    heap: usize,
    size: u32,
    is_alone: bool,
) -> impl IntoView {
    let name = Memo::new(move |_| board.read().heap_name(heap));
    let piece = |place| view! { <Piece board picker heap place /> };
    view! {
        <div class="heap" role=if picker.is_some() { "group" } else { "img" } aria-label=name>
            <div class="pieces">{(0..size).rev().map(piece).collect_view()}</div>
            <span class="tally" aria-hidden="true">
                {move || if is_alone { name.get() } else { board.read().stones(heap).to_string() }}
                {(!is_alone).then(|| view! { <small>{t::heap_number(heap + 1)}</small> })}
            </span>
        </div>
    }
}

/// While it is within reach, it holds the button for its move.
#[component]
fn Piece(board: Memo<Board>, picker: Option<Picker>, heap: usize, place: u32) -> impl IntoView {
    let state = Memo::new(move |_| board.read().piece(heap, place));
    // One attribute, since a board has up to a hundred pieces and each `class:` is an effect.
    let class = move || {
        let state = state.get();
        let classes = [
            ("piece", true),
            ("leaning", place % 2 == 1),
            ("darker", place % 3 == 2),
            ("marked", state.is_marked),
            ("gone", state.is_gone),
            ("just-gone", state.went_last),
            ("yours", state.is_yours),
            ("in-reach", state.step.is_some()),
        ];
        let present = classes.into_iter().filter_map(|(name, is_on)| is_on.then_some(name));
        present.collect::<Vec<_>>().join(" ")
    };
    let step = Memo::new(move |_| state.read().step);
    let button = move |picker| {
        view! {
            <IfSome value=move || step.get() let:step>
                <MoveButton picker step class="grip"><span>{move || step.get().count}</span></MoveButton>
            </IfSome>
        }
    };
    view! {
        <span
            class=class
            style=("--place", place.to_string())
            on:pointerdown=move |event| _ = picker.map(|picker| picker.touch(heap, place, &event))
            on:pointerover=move |event| _ = picker.map(|picker| picker.sweep(heap, place, &event))
        >
            {state.get_untracked().number.map(|number| view! { <span aria-hidden="true">{number}</span> })}
            {picker.map(button)}
        </span>
    }
}
