//! The heaps written as fours, twos and ones.

use crate::{
    engine::nim::{Column, Position},
    ui::{
        kit::{self, Node, cell, div, p, row_title, span},
        text as t,
    },
};

pub fn table(position: &Position) -> Node {
    let columns = position.columns();
    let heaps = position.heaps().iter().zip(position.remainders()).filter(|&(&heap, _)| heap > 0);
    // A limit matters only once a heap exceeds it.
    let period = position.period().filter(|_| position.remainders() != position.heaps());
    let mut rows: Vec<_> = heaps
        .map(|(heap, remainder)| {
            let title =
                if period.is_some() { format!("{heap} → {remainder}") } else { heap.to_string() };
            row(title, &columns, &|column| match remainder & column.value {
                0 => cell(""),
                _ => cell(span("mark", "").role("img").label(column.value.to_string())),
            })
        })
        .collect();
    // In misère's ending it is the odd count that wins for whoever leaves it.
    let wants_odd = position.is_misere_ending();
    rows.push(row(t::column_count(), &columns, &|column| {
        let parity = if column.is_odd() { t::odd() } else { t::even() };
        cell(parity).class_if(if column.is_odd() == wants_odd { "good" } else { "warn" }, true)
    }));
    let head = [t::heap()].into_iter().chain(columns.iter().map(|column| name(column.value)));
    // It may scroll, which a keyboard needs the focus for.
    let table = div("binary").attr("tabindex", "0").child(kit::table(head.collect(), rows));
    div("stack").child(period.map(|period| p("soft", t::only_remainders(period)))).child(table)
}

fn row(title: String, columns: &[Column], mark: &dyn Fn(Column) -> Node) -> Vec<Node> {
    [row_title(title)].into_iter().chain(columns.iter().map(|&column| mark(column))).collect()
}

fn name(value: u32) -> String {
    match value {
        1 => t::ones(),
        2 => t::twos(),
        4 => t::fours(),
        8 => t::eights(),
        _ => t::larger_column(value),
    }
}
