//! From statements to the clues that satisfy them all.

use super::grammar::{Counted, Joint, Statement};
use crate::engine::bulls::{Clue, Length};

/// What "right" counts beside a count of bulls or of cows, as in "2 right, 1 misplaced".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Right {
    /// Bulls and cows together.
    Total,
    /// The kind that is not named.
    Apart,
}

/// The count of right digits and the one count of bulls or cows, if the words leave open whether
/// the first includes the second. The flag says whether the right digits come first.
pub fn open_pair(statements: &[Statement]) -> Option<(Statement, Statement, bool)> {
    let mut counts = statements.iter().filter(|each| each.counted != Counted::Absent);
    let (Some(&first), Some(&second), None) = (counts.next(), counts.next(), counts.next()) else {
        return None;
    };
    let is_part = match second.joint {
        Joint::Part => true,
        // "One is right but one is misplaced" may speak of one digit or of two.
        Joint::But => second.counted == Counted::Bulls || second.count < first.count,
        Joint::And | Joint::Term => false,
    };
    match [first, second].map(|each| each.counted == Counted::Right) {
        [true, false] if !is_part => Some((first, second, true)),
        [false, true] => Some((second, first, false)),
        _ => None,
    }
}

/// The clues that satisfy all the statements. `None` if the statements may count the same digits
/// twice.
pub fn clues(statements: &[Statement], length: Length, right: Right) -> Option<Vec<Clue>> {
    let mut statements = statements.to_vec();
    let repeats = |(at, each): (usize, &Statement)| {
        let is_like = |before: &Statement| {
            before.counted == each.counted
                && (before.joint == Joint::Term) == (each.joint == Joint::Term)
        };
        let is_everything = usize::from(each.count) == length.digits();
        each.count > 0 && !is_everything && statements[..at].iter().any(is_like)
    };
    if statements.iter().enumerate().any(repeats) {
        return None;
    }
    if let Some((total, named, _)) = open_pair(&statements) {
        let is_cows = named.counted == Counted::Cows;
        if right == Right::Apart {
            let unnamed = if is_cows { Counted::Bulls } else { Counted::Cows };
            statements.retain(|each| *each != total);
            statements.push(Statement { counted: unnamed, ..total });
        } else if is_cows
            && named.count == total.count
            && total.count > 0
            && named.joint != Joint::But
        {
            // Nobody says "one right, one misplaced" of a single digit.
            return Some(Vec::new());
        }
    }

    // A clue names all that was found, so "one bull" implies no cows. "No bulls" implies nothing
    // about the cows.
    let names = |counted| statements.iter().any(|each| each.counted == counted);
    let is_complete = !names(Counted::Right)
        && statements.iter().any(|each| each.count > 0 && each.counted != Counted::Absent);
    let fits = |clue: &Clue| {
        let count = |counted| match counted {
            Counted::Bulls => clue.bulls,
            Counted::Cows => clue.cows,
            Counted::Right => clue.bulls + clue.cows,
            Counted::Absent => length.digits() as u8 - clue.bulls - clue.cows,
        };
        let is_told = |counted| !is_complete || names(counted) || count(counted) == 0;
        statements.iter().all(|each| count(each.counted) == each.count)
            && is_told(Counted::Bulls)
            && is_told(Counted::Cows)
    };
    Some(Clue::all(length).filter(fits).collect())
}
