//! Fibonacci Nim: the heap as a sum, whose smallest parts are the winning moves.

use super::part::ExplanationPart;
use crate::{
    app::{base::typed::joined, display::sentences, text as t},
    engine::takeaway::Position,
};

pub fn aim(position: &Position) -> String {
    let has_several = position.winning_moves().len() > 1;
    sentences([Some(t::aim_sum(position.allowed().most())), has_several.then(t::aim_several_parts)])
}

/// `parts` are the heap's, the largest first.
pub fn picture(parts: Vec<u32>, position: &Position) -> ExplanationPart {
    let (heap, smallest) = (position.heaps()[0], parts.last().copied().unwrap_or(0));
    let (written, most) = (joined(&parts, " + "), position.allowed().most());
    let caption = match (parts.len(), position.is_won()) {
        (1, true) => t::sum_is_one_part(heap),
        (1, false) => t::sum_is_out_of_reach(heap, most),
        (_, true) => {
            let larger = position.winning_moves().into_iter().filter(|win| win.count > smallest);
            let first = t::sum_take_smallest(heap, written, most, smallest);
            let others = larger.map(|win| Some(larger_win(win.count, &parts)));
            sentences([Some(first)].into_iter().chain(others))
        }
        (_, false) => t::sum_smallest_out_of_reach(heap, written, smallest, most),
    };
    ExplanationPart::Sum { parts, takes_last: position.is_won(), caption }
}

/// Every winning move is the sum of some of the smallest parts.
fn larger_win(count: u32, parts: &[u32]) -> String {
    // The smaller parts add up to less than the next part, so the move takes exactly the parts up
    // to `count`.
    let taken: Vec<_> = parts.iter().filter(|&&part| part <= count).collect();
    if taken.len() == parts.len() {
        t::sum_take_all(count)
    } else {
        t::sum_take_several(count, joined(taken, " + "))
    }
}
