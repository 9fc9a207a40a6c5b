//! The columns of fours, twos and ones, beside a diagram's heaps or runs.

use super::picture::{INK, NONE, Picture, TextStyle, oval};
use crate::{app::text as t, engine::nim::nim_sum};

/// The room that the columns need above the first heap.
pub const HEADING: u32 = 22;

/// The columns' values, the largest first, and whether each is odd.
pub fn columns(values: &[u32]) -> Vec<(u32, bool)> {
    let largest = values.iter().copied().max().unwrap_or(0).max(1);
    let sum = nim_sum(values.iter().copied());
    (0..=largest.ilog2()).rev().map(|bit| (1 << bit, sum >> bit & 1 == 1)).collect()
}

/// Set `shows_values` if a heap counts as a number other than its size.
pub fn add_columns(picture: &mut Picture, values: &[u32], shows_values: bool, middles: &[u32]) {
    if shows_values {
        let texts: Vec<_> = values.iter().map(|value| format!("→ {value}")).collect();
        for (text, &y) in texts.iter().zip(middles) {
            picture.write([picture.width + 6, y], text, TextStyle::WORDS);
        }
        picture.width +=
            texts.iter().map(|text| TextStyle::WORDS.width(text)).max().unwrap_or(0) + 6;
    }
    let (left, bottom, columns) = (picture.width + 8, picture.height, columns(values));
    let word = TextStyle { size: 12, ..TextStyle::SMALL };
    let wide = word.width(&t::odd()).max(word.width(&t::even())).max(32) + 4;
    for (index, &(column, is_odd)) in (0..).zip(&columns) {
        let x = left + index * wide + wide / 2;
        picture.write([x, HEADING / 2], column, TextStyle::SMALL);
        let marked = values.iter().zip(middles).filter(|(value, _)| *value & column != 0);
        picture.path(marked.map(|(_, &y)| oval([x, y], 5, 5)).collect(), INK, NONE, 0.0);
        let (parity, weight) = if is_odd { (t::odd(), 700) } else { (t::even(), 400) };
        picture.write([x, bottom + HEADING / 2 + 2], parity, TextStyle { weight, ..word });
    }
    let across = wide * columns.len() as u32;
    picture.path(format!("M{left} {HEADING}h{across}M{left} {bottom}h{across}"), NONE, INK, 0.6);
    (picture.width, picture.height) = (left + across + 1, bottom + HEADING + 2);
}
