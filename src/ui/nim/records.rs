//! Nim's part of the statistics.

use crate::{
    app::{stats::NimRecords, text as t},
    ui::kit::{Node, card, div, el, figures, p, table},
};

pub fn records(NimRecords { tables, sprints, note }: NimRecords) -> Node {
    let titled = |title: String, content: Node| {
        div("titled records").child(el("h3", "").child(title)).child(content)
    };
    card(t::nim())
        .children(tables.into_iter().map(|(title, records)| titled(title, table(records))))
        .child((!sprints.is_empty()).then(|| titled(t::sprint(), figures(sprints))))
        .child(note.map(|note| p("soft", note)))
}
