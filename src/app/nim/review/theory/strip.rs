//! One heap, worked backwards: the strip of safe numbers.

use super::part::{ExplanationPart, StripCell};
use crate::{
    app::{
        base::{choices::Look, typed::joined},
        display::sentences,
        text as t,
    },
    engine::takeaway::{Position, Repeat},
};

/// A strip shows enough numbers for its pattern to be seen. For a large heap it shows only the
/// highest numbers.
pub const FEWEST_CELLS: u32 = 20;
const MOST_CELLS: u32 = 60;

/// Each number as the player sees it, with the stones that it stands for.
fn shown(start: &Position, position: &Position, look: Look) -> Vec<(u32, u32)> {
    let (target, heap) = (start.heaps()[0], position.heaps()[0]);
    // The strip must reach at least as far as the largest move does.
    let cells = MOST_CELLS.max(position.allowed().most().min(heap) + 1);
    if look == Look::Count {
        let stones = (heap.saturating_sub(cells - 1)..=heap).rev();
        return stones.map(|stones| (target - stones, stones)).collect();
    }
    let top = heap.max(FEWEST_CELLS - 1);
    (top.saturating_sub(cells - 1)..=top).map(|stones| (stones, stones)).collect()
}

pub fn aim(
    lost: &[bool],
    repeat: Option<Repeat>,
    start: &Position,
    position: &Position,
    look: Look,
) -> String {
    let safe =
        shown(start, position, look).into_iter().filter(|&(_, stones)| lost[stones as usize]);
    let safe = joined(safe.map(|(number, _)| number), ", ");
    let pattern = match repeat {
        Some(Repeat { from, period }) if from == 0 || look == Look::Count => {
            t::strip_repeats(period)
        }
        Some(Repeat { from, period }) => t::strip_repeats_from(from, period),
        None => t::strip_has_no_pattern(),
    };
    let aim = if look == Look::Count { t::aim_stop_on_safe(safe) } else { t::aim_leave_safe(safe) };
    sentences([Some(aim), Some(pattern)])
}

pub fn picture(
    lost: &[bool],
    start: &Position,
    position: &Position,
    look: Look,
) -> ExplanationPart {
    let cell = |(number, stones): (u32, u32)| StripCell {
        number,
        is_safe: lost[stones as usize],
        is_here: stones == position.heaps()[0],
    };
    ExplanationPart::Strip(
        shown(start, position, look).into_iter().map(cell).collect(),
        t::strip_caption(),
    )
}
