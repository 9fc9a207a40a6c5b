//! Totals from a short look ahead, to show until the exact ones are ready.

use super::{
    Advice, ClueError, Price,
    position::Position,
    scan::scan,
    sizes::{FINE, Sizes},
    table,
};
use crate::engine::bulls::{Code, Turn};

pub fn advice(position: &Position) -> Advice {
    listed(position).unwrap_or_else(|| {
        let guess = one_ahead(position).guess;
        Advice { guess, secrets: position.count(), total: total_with(position, guess) }
    })
}

pub fn price(position: &Position, turn: Turn) -> Result<Price, ClueError> {
    let next = position.after(turn)?;
    let mut best = advice(position);
    let (mut played, remaining) = if turn.solves() {
        (total_with(position, turn.guess), 0)
    } else if next.count() == position.count() {
        (best.secrets + best.total, best.total)
    } else {
        (total_with(position, turn.guess), total(&next))
    };
    // A cost is never negative. If `played` is below `best`, correct the one that is only an
    // estimate.
    if listed(position).is_some() {
        played = played.max(best.total);
    } else if played < best.total {
        (best.guess, best.total) = (turn.guess, played);
    }
    Ok(Price {
        before: best.secrets,
        after: next.count(),
        best: best.total,
        played,
        remaining,
        best_guess: best.guess,
    })
}

fn listed(position: &Position) -> Option<Advice> {
    let solution = table::look_up(position)?;
    let guess = *position.space.code(solution.guess);
    Some(Advice { guess, secrets: position.count(), total: solution.total })
}

fn total(position: &Position) -> u32 {
    listed(position).unwrap_or_else(|| one_ahead(position)).total
}

fn total_with(position: &Position, guess: Code) -> u32 {
    position.count() + position.outcomes(guess).map(|(_, next)| total(&next)).sum::<u32>()
}

/// The guess that would be best if each part that it leaves had the typical total for its size.
fn one_ahead(position: &Position) -> Advice {
    let Position { space, secrets, .. } = position;
    let sizes = Sizes::of(space.length);
    let mut best = (u32::MAX, secrets[0]);
    scan(space, secrets, u32::MAX, |split| {
        best = best.min((split.sizes().map(|size| sizes.typical(size)).sum(), split.guess));
    });
    let total = position.count() + (best.0 + FINE / 2) / FINE;
    Advice { guess: *space.code(best.1), secrets: position.count(), total }
}
