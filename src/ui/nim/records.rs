//! Nim's part of the statistics.

use crate::{
    app::{nim::NimStats, store::RoundResult, text as t},
    ui::kit::{Node, card, div, el, p, table},
};

pub fn records(results: &[RoundResult]) -> Node {
    let tables = NimStats::tables(results);
    let note = if tables.is_empty() { t::no_nim_records() } else { t::nim_records_note() };
    let titled = |(title, records): (String, _)| {
        div("titled records").child(el("h3", "").child(title)).child(table(records))
    };
    card(t::nim()).children(tables.into_iter().map(titled)).child(p("soft", note))
}
