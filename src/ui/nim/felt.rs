//! The felt and the pieces on it.

use leptos::prelude::*;
use web_sys::MouseEvent;

use super::picker::Picker;
use crate::{
    app::{
        base::choices::Choice,
        nim::{Board, grid, write_moves},
        text as t,
    },
    engine::nim::Move,
    ui::components::{Swap, Text},
};

/// The felt's shapes that the style sheet tells apart, as its width in percent of its height.
const TALL: u32 = 72;
const SQUARE: u32 = 105;
const WIDE: u32 = 170;
const FLAT: u32 = 290;

#[component]
pub fn Felt(
    board: Memo<Board>,
    /// Present where the pieces can be picked.
    #[prop(optional)]
    picker: Option<Picker>,
    #[prop(optional)] is_small: bool,
) -> impl IntoView {
    let start = Memo::new(move |_| (board.read().start().heaps().to_vec(), board.read().look));
    let heaps = move || {
        let (sizes, _) = start.get();
        view! { <Heaps board picker sizes /> }
    };
    view! {
        <div
            class=if is_small { "felt small" } else { "felt" }
            class:lifting=move || board.read().is_lifting
            class:single=move || start.read().0.len() == 1
            data-look=move || start.read().1.name().to_owned()
        >
            <Swap view=heaps />
        </div>
    }
}

#[component]
fn Heaps(board: Memo<Board>, picker: Option<Picker>, sizes: Vec<u32>) -> impl IntoView {
    let all = 0..sizes.len();
    if !board.read_untracked().is_drawn() {
        let tiles = all.map(|heap| view! { <Tile board picker heap /> });
        return view! { <div class="tiles">{tiles.collect_view()}</div> }.into_any();
    }
    let [tall, square, wide, flat] =
        [TALL, SQUARE, WIDE, FLAT].map(|shape| grid(&sizes, shape).unwrap_or_default());
    let is_alone = sizes.len() == 1;
    view! {
        <div
            class="heaps"
            style=("--heaps", sizes.len().to_string())
            style=("--tall-columns", tall.columns.to_string())
            style=("--tall-rows", tall.rows.to_string())
            style=("--square-columns", square.columns.to_string())
            style=("--square-rows", square.rows.to_string())
            style=("--wide-columns", wide.columns.to_string())
            style=("--wide-rows", wide.rows.to_string())
            style=("--flat-columns", flat.columns.to_string())
            style=("--flat-rows", flat.rows.to_string())
        >
            {all.map(|heap| view! { <Heap board picker heap is_alone /> }).collect_view()}
        </div>
    }
    .into_any()
}

#[component]
fn Heap(board: Memo<Board>, picker: Option<Picker>, heap: usize, is_alone: bool) -> impl IntoView {
    let tally = move || match is_alone {
        true => board.read().heap_name(heap),
        false => board.read().stones(heap).to_string(),
    };
    view! {
        <div class="heap" role="group" aria-label=move || board.read().heap_name(heap)>
            <div class="pieces">
                <For each=move || board.read().pieces(heap) key=|&place| place let((below, step))>
                    <Piece board picker heap below step />
                </For>
            </div>
            <span class="tally" aria-hidden="true">
                <Text value=tally />
                {(!is_alone).then(|| view! { <small>{t::heap_number(heap + 1)}</small> })}
            </span>
        </div>
    }
}

/// The place with `below` pieces under it. With a legal move, it is a button.
#[component]
fn Piece(
    board: Memo<Board>,
    picker: Option<Picker>,
    heap: usize,
    below: u32,
    step: Option<Move>,
) -> impl IntoView {
    let class = move || {
        let piece = board.read().piece(heap, below);
        classes(&[
            ("piece", true),
            ("leaning", below % 2 == 1),
            ("darker", below % 3 == 2),
            ("marked", piece.is_marked),
            ("gone", piece.is_gone),
            ("just-gone", piece.went_last),
            ("yours", piece.is_yours),
        ])
    };
    // A tap on a piece that is out of reach is told why.
    let tap = move |click: MouseEvent| {
        let reach = board.read().reach(heap, below);
        if let Some((picker, step)) = picker.zip(reach) {
            picker.tap(step, &click);
        }
    };
    let number = board.read_untracked().piece_number(below).map(|number| number.to_string());
    let order = ("--below", below.to_string());
    match step {
        Some(step) => view! {
            <button
                type="button"
                class=move || class()
                style=order
                data-move=write_moves(&[step])
                aria-label=board.read_untracked().command(step)
                aria-pressed=move || (board.read().picked() == Some(step)).to_string()
                aria-disabled=move || (!board.read().is_open()).then_some("true")
                on:click=tap
            >
                {number}
            </button>
        }
        .into_any(),
        None => view! {
            <span class=move || class() style=order aria-hidden="true" on:click=tap>{number}</span>
        }
        .into_any(),
    }
}

/// A heap as a number. Where there are several, a tap picks the heap.
#[component]
fn Tile(board: Memo<Board>, picker: Option<Picker>, heap: usize) -> impl IntoView {
    let tile = move || board.read().tile(heap);
    let class = move || {
        let tile = tile();
        classes(&[("tile", true), ("marked", tile.is_marked), ("just-gone", tile.was_taken_from)])
    };
    let face = move || {
        view! {
            <b><Text value=move || tile().number.to_string() /></b>
            " "
            <small><Text value=move || tile().caption /></small>
        }
    };
    let tap = move |click: MouseEvent| {
        let step = board.read().tile_move(heap);
        if let Some((picker, step)) = picker.zip(step) {
            picker.tap(step, &click);
        }
    };
    let picture = move || {
        view! { <div class=move || class() role="img" aria-label=move || board.read().heap_name(heap)>{face()}</div> }
    };
    view! {
        <Show when=move || board.read().tile_move(heap).is_some() fallback=picture>
            <button
                type="button"
                class=move || class()
                data-move=write_moves(&[Move { heap, count: 1 }])
                aria-label=move || board.read().heap_name(heap)
                aria-pressed=move || tile().is_marked.to_string()
                aria-disabled=move || (!board.read().is_open()).then_some("true")
                on:click=tap
            >
                {face()}
            </button>
        </Show>
    }
}

/// As one attribute with one effect, since a board has many pieces.
fn classes(all: &[(&str, bool)]) -> String {
    let present: Vec<_> = all.iter().filter(|(_, is_set)| *is_set).map(|(name, _)| *name).collect();
    present.join(" ")
}
