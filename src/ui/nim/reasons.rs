//! The parts of an explanation.

use crate::{
    app::nim::theory::Reason,
    ui::kit::{Node, div, p, table},
};

pub fn reasons(all: Vec<Reason>) -> Node {
    div("stack").children(all.into_iter().map(reason))
}

pub fn reason(reason: Reason) -> Node {
    match reason {
        Reason::Words(words) => p("", words),
        // The table may scroll, which a keyboard needs the focus for.
        Reason::Columns(note, columns) => {
            div("stack").child(note.map(|note| p("soft", note))).child(
                div("binary")
                    .var("--columns", columns.head.len() as u32)
                    .attr("tabindex", "0")
                    .child(table(columns)),
            )
        }
    }
}
