//! Heaps that are too large to draw, as numbers.

use super::picker::Picker;
use crate::app::nim::{Board, write_moves};
use crate::engine::takeaway::Source;
use crate::ui::prelude::*;

#[component]
pub fn Tiles(board: Memo<Board>, picker: Option<Picker>) -> impl IntoView {
    let start = board.read_untracked().start().clone();
    let tiles = start.sources().map(|from| view! { <Tile board picker from /> }).collect_view();
    view! { <div class="tiles" style=("--heaps", start.heaps().len().to_string())>{tiles}</div> }
}

/// A tap picks the heap, and the stepper picks the count.
#[component]
fn Tile(board: Memo<Board>, picker: Option<Picker>, from: Source) -> impl IntoView {
    let tile = Memo::new(move |_| board.read().tile(from));
    let face = move || view! { <b>{move || tile.get().number}</b>" "<small>{move || tile.get().caption}</small> };
    let look = move || {
        view! {
            <{..}
                class="tile"
                class:marked=move || tile.read().is_marked
                class:just-gone=move || tile.read().was_taken_from
                aria-label=move || tile.get().label
            />
        }
    };
    let least = move || picker.and(board.read().tile_move(from));
    let press = move |least, click| {
        let picked = board.read().picked().filter(|_| tile.read().is_marked);
        picker.inspect(|picker| picker.press(picked.unwrap_or(least), &click));
    };
    view! {
        <IfSome value=least fallback=move || view! { <div role="img" {..look()}>{face()}</div> } let:least>
            <button
                type="button"
                aria-pressed=move || tile.read().is_marked.to_string()
                aria-disabled=move || true_if(!board.read().is_open())
                data-move=move || board.read().has_stepper().then(|| write_moves(&[least.get()]))
                data-repeats
                on:click=move |click| press(least.get(), click)
                {..look()}
            >
                {face()}
            </button>
        </IfSome>
    }
}
