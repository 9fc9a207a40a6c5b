//! Heaps that are too large to draw, as numbers.

use super::picker::Picker;
use crate::app::nim::{Board, HeapTile, write_moves};
use crate::ui::prelude::*;

#[component]
pub fn Tiles(board: Memo<Board>, picker: Option<Picker>) -> impl IntoView {
    let (is_open, has_stepper) =
        (Memo::new(move |_| board.read().is_open()), board.read_untracked().has_stepper());
    view! {
        <div class="tiles">
            <Indexed each=move || board.read().tiles() let:tile><Tile tile picker is_open has_stepper /></Indexed>
        </div>
    }
}

/// A tap picks the heap, and the stepper picks the count.
#[component]
fn Tile(
    tile: Memo<HeapTile>,
    picker: Option<Picker>,
    is_open: Memo<bool>,
    has_stepper: bool,
) -> impl IntoView {
    let face = move || view! { <b>{move || tile.get().number()}</b>" "<small>{move || tile.get().caption()}</small> };
    let look = move || {
        view! {
            <{..}
                class="tile"
                class:marked=move || tile.get().marked.is_some()
                class:just-gone=move || tile.get().was_taken_from
                aria-label=move || tile.get().label()
            />
        }
    };
    let least = move || picker.and(tile.get().least);
    let press = move |least, click| {
        picker.inspect(|picker| picker.press(tile.get().marked.unwrap_or(least), &click));
    };
    view! {
        <IfSome value=least fallback=move || view! { <div role="img" {..look()}>{face()}</div> } let:least>
            <button
                type="button"
                aria-pressed=move || tile.get().marked.is_some().to_string()
                aria-disabled=move || true_if(!is_open.get())
                data-move=move || has_stepper.then(|| write_moves(&[least.get()]))
                data-repeats
                on:click=move |click| press(least.get(), click)
                {..look()}
            >
                {face()}
            </button>
        </IfSome>
    }
}
