//! The solved positions of the first two turns, up to relabelling digits and places.
//!
//! A line is `turns = guess total`, and a turn is `guess:bulls cows`, as in
//! `0123:01 1456:02 = 4530 1381`. `examples/solver_table.rs` writes the files.

use super::{
    Advice,
    position::Position,
    search::Solution,
    space::Space,
    symmetry::{Relabelling, place_orders},
};
use crate::engine::bulls::{Code, Length, Turn};

const TURNS: usize = 2;
/// Smaller positions are solved in well under a millisecond.
const LEAST_SECRETS: usize = 24;

/// The text of the table for this length.
pub fn text(length: Length) -> &'static str {
    match length {
        Length::Three => include_str!("table3.txt"),
        Length::Four => include_str!("table4.txt"),
    }
}

/// The turns of every position in the table, in the order of its lines.
pub fn positions(length: Length) -> Vec<Vec<Turn>> {
    let mut found = Vec::from_iter(Position::new(length, &[]));
    let mut next = 0;
    while let Some(position) =
        found.get(next).filter(|at| at.informative_turns.len() < TURNS).cloned()
    {
        let mut guesses: Vec<_> =
            position.informative_turns.iter().map(|turn| turn.guess).collect();
        for guess in Code::all(length) {
            guesses.push(guess);
            if standard_form(position.space, &guesses).0 == guesses {
                let outcomes = position.outcomes(guess).map(|(_, outcome)| outcome);
                found.extend(outcomes.filter(|at| at.count() < position.count() && is_listed(at)));
            }
            guesses.pop();
        }
        next += 1;
    }
    found.into_iter().map(|position| position.informative_turns).collect()
}

/// The line for a position, without a line break.
pub fn line(turns: &[Turn], advice: Advice) -> String {
    format!("{}{} {}", heading(turns.iter().copied()), advice.guess, advice.total)
}

pub(super) fn look_up(position: &Position) -> Option<Solution> {
    if !is_listed(position) {
        return None;
    }
    let space = position.space;
    let guesses: Vec<_> = position.informative_turns.iter().map(|turn| turn.guess).collect();
    let (guesses, relabelling) = standard_form(space, &guesses);
    let turns = guesses.into_iter().zip(&position.informative_turns);
    let heading = heading(turns.map(|(guess, turn)| Turn { guess, clue: turn.clue }));
    let entry = text(space.length).lines().find_map(|line| line.strip_prefix(&heading))?;
    let (guess, total) = entry.split_once(' ')?;
    let guess = space.id(guess.parse::<Code>().ok()?.digits());
    Some(Solution { total: total.parse().ok()?, guess: relabelling.inverse().apply(space, guess) })
}

fn is_listed(position: &Position) -> bool {
    position.informative_turns.len() <= TURNS && position.secrets.len() >= LEAST_SECRETS
}

fn heading(turns: impl Iterator<Item = Turn>) -> String {
    let turns = turns.map(|Turn { guess, clue }| format!("{guess}:{}{} ", clue.bulls, clue.cows));
    turns.collect::<String>() + "= "
}

/// Relabels these guesses so that they are as small as possible. Returns them and the relabelling.
fn standard_form(space: &Space, guesses: &[Code]) -> (Vec<Code>, Relabelling) {
    let form = |places| {
        let relabelling = by_first_appearance(guesses, places);
        let image = |guess: &Code| *space.code(relabelling.apply(space, space.id(guess.digits())));
        (guesses.iter().map(image).collect::<Vec<_>>(), relabelling)
    };
    let others = place_orders(space).skip(1).map(form);
    others.fold(form([0, 1, 2, 3]), |least, next| if next.0 < least.0 { next } else { least })
}

/// Numbers the digits as they appear when the guesses are read in this order of places.
fn by_first_appearance(guesses: &[Code], places: [usize; 4]) -> Relabelling {
    let read =
        guesses.iter().flat_map(|guess| places.iter().filter_map(|&at| guess.digits().get(at)));
    let mut names = [None; 10];
    let mut count = 0;
    for digit in read.copied().chain(0..10) {
        names[usize::from(digit)].get_or_insert_with(|| {
            count += 1;
            count - 1
        });
    }
    Relabelling { places, digits: names.map(Option::unwrap_or_default) }
}
