//! Nim's part of the statistics.

use super::words;
use crate::{
    app::{choices::Choice, nim::NimStats, results::Finished},
    engine::nim::{Last, Level, Mode},
    ui::{
        kit::{Node, card, cell, div, duration, el, or_dash, p, row_title, table},
        text as t,
    },
};

pub fn records(results: &[Finished]) -> Node {
    let mut tables = Vec::new();
    for &last in Last::ALL {
        tables.extend(Mode::ALL.iter().filter_map(|&mode| mode_table(results, mode, last)));
    }
    let note = if tables.is_empty() { t::no_nim_records() } else { t::nim_records_note() };
    card(t::nim()).child(tables).child(p("soft", note))
}

/// `None` for a mode that has not been played.
fn mode_table(results: &[Finished], mode: Mode, last: Last) -> Option<Node> {
    let mut is_played = false;
    let row = |&level: &Level| {
        let stats = NimStats::of(results, mode, level, last);
        is_played |= stats.wins + stats.losses > 0;
        vec![
            row_title(words::level(level)),
            cell(stats.wins),
            cell(stats.losses),
            cell(stats.longest_streak),
            cell(or_dash(stats.fastest.map(duration))),
        ]
    };
    let rows = Level::ALL.iter().map(row).collect();
    let head = vec![t::level(), t::wins(), t::losses(), t::longest_streak(), t::fastest_win()];
    let title = if last == Last::Loses {
        [words::mode_title(mode), t::misere()].join(" · ")
    } else {
        words::mode_title(mode)
    };
    is_played
        .then(|| div("titled records").child(el("h3", "").child(title)).child(table(head, rows)))
}
