//! The diagrams of a rule's sizes: the strip of safe positions, and the table of values.

use super::picture::{INK, NONE, Picture, TextStyle, oval};
use crate::app::{
    base::{choices::Ask, typed::joined},
    display::sentences,
    nim::values::{Entry, TableSetup},
    text as t,
};

const CELL: u32 = 32;
/// The room for the size above a value.
const CAPTION: u32 = 18;
const BETWEEN_LINES: u32 = 6;
/// A longer table goes on in lines of [`ROUND_LINE`].
const LONGEST_LINE: u32 = 13;
const ROUND_LINE: u32 = 10;

/// Unless it `is_filled`, it has only the entry for size 0, as an example.
pub fn sizes_picture(setup: &TableSetup, ask: Ask, is_filled: bool) -> Picture {
    let entries = setup.solution(ask, setup.largest());
    let count = entries.len() as u32;
    let in_a_line = if count <= LONGEST_LINE { count } else { ROUND_LINE };
    let above = if ask == Ask::Values { CAPTION } else { 0 };
    let line_height = above + CELL + BETWEEN_LINES;
    let label = [t::diagram_sizes(setup.largest()), t::sentence(setup.rule_line())].map(Some);
    let mut picture = Picture {
        width: in_a_line * CELL + 2,
        height: count.div_ceil(in_a_line) * line_height,
        label: sentences(label.into_iter().chain([is_filled.then(|| written_entries(&entries))])),
        shapes: Vec::new(),
    };
    for (size, entry) in (0..).zip(entries) {
        let (left, top) = (1 + size % in_a_line * CELL, 1 + size / in_a_line * line_height + above);
        let centre = [left + CELL / 2, top + CELL / 2];
        let is_shown = is_filled || size == 0;
        picture.path(format!("M{left} {top}h{CELL}v{CELL}h-{CELL}z"), NONE, INK, 0.6);
        match entry {
            Entry::Value(value) => {
                picture.write([centre[0], top - CAPTION / 2], size, TextStyle::SMALL);
                if is_shown {
                    picture.write(centre, value, TextStyle::NUMBER);
                }
            }
            Entry::Safe if is_shown => {
                picture.path(oval(centre, 13, 13), NONE, INK, 2.2);
                picture.write(centre, size, TextStyle { weight: 700, ..TextStyle::SMALL });
            }
            Entry::Safe | Entry::Unsafe => picture.write(centre, size, TextStyle::SMALL),
        }
    }
    picture
}

/// A table's entries from size 0 on, as a sentence.
pub fn written_entries(entries: &[Entry]) -> String {
    let safe =
        (0..).zip(entries).filter(|(_, entry)| entry.is_safe()).map(|(size, _): (u32, _)| size);
    match entries.first() {
        Some(Entry::Value(_)) => t::values_are(joined(entries.iter().map(|it| it.sign()), ", ")),
        _ => t::safe_sizes_are(joined(safe, ", ")),
    }
}
