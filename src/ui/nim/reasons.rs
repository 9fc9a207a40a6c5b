//! The parts of an explanation.

use crate::{
    app::{
        nim::theory::{ExplanationPart, StripCell},
        text as t,
    },
    ui::kit::{Node, div, drawing, el, p, span, table},
};

pub fn reasons(all: Vec<ExplanationPart>) -> Node {
    div("stack").children(all.into_iter().map(reason))
}

pub fn reason(reason: ExplanationPart) -> Node {
    match reason {
        ExplanationPart::Words(words) => p("", words),
        // The table may scroll, which a keyboard needs the focus for.
        ExplanationPart::Columns(note, columns) => {
            div("stack").child(note.map(|note| p("soft", note))).child(
                div("binary")
                    .var("--columns", columns.head.len() as u32)
                    .attr("tabindex", "0")
                    .child(table(columns)),
            )
        }
        ExplanationPart::Strip(cells, caption) => {
            captioned(el("ol", "strip").children(cells.into_iter().map(cell)), caption)
        }
        ExplanationPart::Sum { parts, takes_last, caption } => {
            let part = |(index, &stones): (usize, &u32)| {
                span("", stones)
                    .var("--share", stones)
                    .class_if("taken", takes_last && index + 1 == parts.len())
            };
            captioned(div("sum").decorative().children(parts.iter().enumerate().map(part)), caption)
        }
        ExplanationPart::Grid(grid, caption) => {
            captioned(div("chessboard").child(drawing(grid)), caption)
        }
    }
}

fn captioned(picture: Node, caption: String) -> Node {
    el("figure", "titled").child(picture).child(el("figcaption", "soft").child(caption))
}

fn cell(StripCell { number, is_safe, is_here }: StripCell) -> Node {
    el("li", "")
        .class_if("safe", is_safe)
        .attr_if("aria-current", "true", is_here)
        .child(number)
        .child(is_safe.then(|| span("unseen", [" ", &t::safe()].concat())))
}
