//! The small picture of a game, a stage or a lesson.

use leptos::prelude::*;

use super::{pegs::ColourPeg, picture::LineDrawing};
use crate::app::{
    base::choices::{Choice, Look},
    motif::Motif,
    nim::{QueenGrid, RowPiece, theory::RowCell},
};
use crate::engine::nim::Last;

/// A row has this many pieces. A small picture shows only those that are taken.
const IN_A_ROW: u32 = 7;

/// Its size follows the font's. It is drawn with classes alone, since the first paint keeps no other attribute.
#[component]
pub fn MotifPicture(motif: Motif) -> impl IntoView {
    let pieces = |kind: &str, look: Look, last: Last| {
        format!("motif {kind} {} {}", look.name(), if last == Last::Loses { "misere" } else { "" })
    };
    let (class, parts) = match motif {
        Motif::Row { taken, look, last } => {
            let piece = |place| view! { <i class=if place + taken < IN_A_ROW { "thing spare" } else { "thing" } /> };
            (pieces("in-a-row", look, last), (0..IN_A_ROW).map(piece).collect_view().into_any())
        }
        Motif::Heaps { sizes, look, last } => {
            let heap = |size| view! { <span>{(0..size).map(|_| view! { <i class="thing" /> }).collect_view()}</span> };
            (pieces("in-heaps", look, last), sizes.into_iter().map(heap).collect_view().into_any())
        }
        Motif::Rows { piece, lengths } => {
            let row = |length: u32| view! { <SmallRow piece cells=vec![RowCell::Standing; length as usize] /> };
            ("motif small-rows".to_owned(), lengths.into_iter().map(row).collect_view().into_any())
        }
        Motif::Numbers(numbers) => ("motif numbers".to_owned(), numbers.into_any()),
        Motif::Queen => (
            "motif chessboard".to_owned(),
            view! { <LineDrawing drawing=QueenGrid::sample() /> }.into_any(),
        ),
        Motif::Clock => ("motif stopwatch".to_owned(), ().into_any()),
        Motif::Tiles(faces) => {
            let tiles = faces.chars().map(|face| view! { <span>{face}</span> });
            ("motif code".to_owned(), tiles.collect_view().into_any())
        }
        Motif::Pegs(pegs) => {
            let pegs = pegs.into_iter().map(|peg| view! { <span><ColourPeg peg /></span> });
            ("motif code colours".to_owned(), pegs.collect_view().into_any())
        }
        Motif::Lock(length) => {
            let wheels =
                (0..length.digits()).map(|_| view! { <span class="wheel" /> }).collect_view();
            (
                "motif padlock".to_owned(),
                view! { <span class="shackle" /><span class="wheels">{wheels}</span> }.into_any(),
            )
        }
    };
    view! { <span class=class aria-hidden="true">{parts}</span> }
}

#[component]
pub fn SmallRow(piece: RowPiece, cells: Vec<RowCell>) -> impl IntoView {
    let place = |cell| {
        let class = match cell {
            RowCell::Standing => "",
            RowCell::Marked => "marked",
            RowCell::Gone => "gone",
        };
        view! { <i class=class /> }
    };
    view! { <span class=format!("small-row {}", piece.name())>{cells.into_iter().map(place).collect_view()}</span> }
}

/// The class of the surface that a motif lies on.
pub fn surface_of(motif: &Motif) -> &'static str {
    if motif.is_on_felt() { "on-felt" } else { "slate" }
}
