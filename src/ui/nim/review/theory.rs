//! The parts of an explanation.

use crate::app::nim::theory::{ExplanationPart, StripCell};
use crate::ui::prelude::*;

#[component]
pub fn ExplanationParts(parts: Vec<ExplanationPart>) -> impl IntoView {
    view! { <div class="stack">{parts.into_iter().map(|part| view! { <Explained part /> }).collect_view()}</div> }
}

#[component]
pub fn Explained(part: ExplanationPart) -> impl IntoView {
    match part {
        ExplanationPart::Words(words) => view! { <p>{words}</p> }.into_any(),
        ExplanationPart::Columns(note, table) => {
            let columns = table.head.len().to_string();
            view! {
                <div class="stack">
                    <Message class="soft" text=note />
                    // The table may scroll, and a keyboard needs the focus for that.
                    <div class="binary" style=("--columns", columns) tabindex="0"><DataTable table /></div>
                </div>
            }
            .into_any()
        }
        ExplanationPart::Strip(cells, caption) => {
            let cells = cells.into_iter().map(|StripCell { number, is_safe, is_here }| {
                let word = is_safe.then(|| view! { <span class="unseen">" "{t::safe()}</span> });
                view! { <li class:safe=is_safe aria-current=true_if(is_here)>{number}{word}</li> }
            });
            view! { <Illustration caption><ol class="strip">{cells.collect_view()}</ol></Illustration> }.into_any()
        }
        ExplanationPart::Sum { parts, takes_last, caption } => {
            let taken = takes_last.then_some(parts.len());
            let parts = parts.into_iter().zip(1..).map(move |(stones, number)| {
                view! { <span class:taken=taken == Some(number) style=("--share", stones.to_string())>{stones}</span> }
            });
            view! {
                <Illustration caption><div class="sum" aria-hidden="true">{parts.collect_view()}</div></Illustration>
            }
            .into_any()
        }
        ExplanationPart::Grid(drawing, caption) => view! {
            <Illustration caption><div class="chessboard"><LineDrawing drawing /></div></Illustration>
        }
        .into_any(),
        ExplanationPart::Rows { piece, rows, caption } => {
            let rows = rows.into_iter().map(move |cells| view! { <SmallRow piece cells /> });
            view! {
                <Illustration caption><div class="small-rows on-felt" data-testid="mirror">{rows.collect_view()}</div></Illustration>
            }
            .into_any()
        }
    }
}

#[component]
fn Illustration(caption: String, children: Children) -> impl IntoView {
    view! { <figure class="titled">{children()}<figcaption class="soft">{caption}</figcaption></figure> }
}
