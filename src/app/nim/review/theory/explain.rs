//! Which words and which picture go with the engine's reason.

use std::collections::BTreeSet;

use super::{classic, grid, part::ExplanationPart, rows, strip, sum};
use crate::{
    app::{
        base::{choices::Look, typed::joined},
        display::sentences,
        nim::{boards::queen::QueenGrid, words},
        text as t,
    },
    engine::{
        nim::{self, Rules},
        takeaway::{self, AnyRule, Mistake, Move, Position, Terms},
    },
};

/// The position of classic Nim that plays just like this one, if its rule has such a one.
fn as_classic(position: &Position) -> Option<nim::Position> {
    match position.proof() {
        takeaway::Proof::Classic(classic) => Some(classic),
        _ => None,
    }
}

pub fn about_mistake(start: &Position, mistake: &Mistake, look: Look) -> Vec<ExplanationPart> {
    let Mistake { before, after, played, .. } = mistake;
    match [start, before, after].map(as_classic) {
        [Some(start), Some(before), Some(after)] => with_runs_as_heaps(
            mistake.before.rule(),
            classic::about_mistake(&start, [&before, &after], look),
        ),
        _ => aim_and_picture(start, before, Some(*played), look),
    }
}

/// Puts the reason why classic Nim explains rows before its explanation.
fn with_runs_as_heaps(rule: &AnyRule, classic: Vec<ExplanationPart>) -> Vec<ExplanationPart> {
    runs_as_heaps(rule).map(ExplanationPart::Words).into_iter().chain(classic).collect()
}

fn runs_as_heaps(rule: &AnyRule) -> Option<String> {
    rule.has_rows().then(t::groups_are_heaps)
}

/// Where a move makes a mirror, that comes first.
fn aim_and_picture(
    start: &Position,
    position: &Position,
    played: Option<Move>,
    look: Look,
) -> Vec<ExplanationPart> {
    let (aim, picture) = (aim(start, position, look), picture(start, position, played, look));
    match rows::mirror(position) {
        Some(mirror) if position.parts().len() == 1 => {
            let others = rows::has_other_wins(position).then(t::other_wins_by_values);
            mirror.into_iter().chain(others.map(ExplanationPart::Words)).collect()
        }
        Some([aim, mirror]) => vec![aim, mirror, picture],
        None => vec![ExplanationPart::Words(aim), picture],
    }
}

/// Why the player to move wins or loses, in a position where no move was made.
pub fn about_position(start: &Position, position: &Position, look: Look) -> Vec<ExplanationPart> {
    match [start, position].map(as_classic) {
        [Some(first), Some(now)] => {
            with_runs_as_heaps(start.rule(), classic::about_position(&first, &now, None, look))
        }
        _ => aim_and_picture(start, position, None, look),
    }
}

pub fn about_start(start: &Position, look: Look) -> Vec<ExplanationPart> {
    let verdict = if start.is_won() { t::start_was_won() } else { t::start_was_lost() };
    match as_classic(start) {
        Some(classic) => with_runs_as_heaps(
            start.rule(),
            classic::about_position(&classic, &classic, Some(verdict), look),
        ),
        None => [vec![ExplanationPart::Words(verdict)], aim_and_picture(start, start, None, look)]
            .concat(),
    }
}

/// The calculation that a player would do in this position.
pub fn working(start: &Position, position: &Position, look: Look) -> ExplanationPart {
    match as_classic(position) {
        Some(classic) => classic::working(&classic),
        None => picture(start, position, None, look),
    }
}

/// The picture that explains a start under its rule. A single classic heap is shown as a strip.
pub fn illustration(start: &Position, look: Look) -> ExplanationPart {
    match *start.heaps() {
        [_] if start.rule().is_classic() => {
            let Terms { max, last, .. } = start.rule().terms();
            let is_lost = |stones| !nim::Position::reached(&[stones], Rules { max, last }).is_won();
            let lost: Vec<_> =
                (0..=start.heaps()[0].max(strip::FEWEST_CELLS)).map(is_lost).collect();
            strip::picture(&lost, start, start, look)
        }
        _ => picture(start, start, None, look),
    }
}

/// The table of columns. `None` unless classic Nim explains the rule.
pub fn columns(position: &Position) -> Option<ExplanationPart> {
    as_classic(position).as_ref().map(classic::columns)
}

/// What to aim for in this position, without naming the move.
pub fn aim(start: &Position, position: &Position, look: Look) -> String {
    match position.proof() {
        takeaway::Proof::Classic(classic) => {
            let aim = classic::aim(as_classic(start).as_ref().unwrap_or(&classic), &classic, look);
            sentences([runs_as_heaps(position.rule()), classic::limit_note(&classic), Some(aim)])
        }
        takeaway::Proof::Strip { lost, repeat } => strip::aim(&lost, repeat, start, position, look),
        takeaway::Proof::Values(_) if rows::mirror(position).is_some() => t::aim_mirror(),
        takeaway::Proof::Values(_) if position.rule().has_rows() => t::aim_group_values(),
        takeaway::Proof::Values(_) => t::aim_values(),
        takeaway::Proof::Sum(_) => sum::aim(position),
        takeaway::Proof::Grid(safe) => grid::aim(&safe, position),
        takeaway::Proof::Searched(_) => t::aim_searched(),
        takeaway::Proof::SearchedRows => t::aim_searched_rows(),
    }
}

/// `played` is a mistake that was made in this position.
fn picture(
    start: &Position,
    position: &Position,
    played: Option<Move>,
    look: Look,
) -> ExplanationPart {
    match position.proof() {
        takeaway::Proof::Classic(classic) => classic::columns(&classic),
        takeaway::Proof::Strip { lost, .. } => strip::picture(&lost, start, position, look),
        takeaway::Proof::Values(values) => {
            let nim = nim::Position::reached(&values, Rules::default());
            let note =
                if position.rule().has_rows() { t::group_plays_like() } else { t::plays_like() };
            ExplanationPart::Columns(
                Some(note),
                classic::column_table(&nim, &position.parts(), true),
            )
        }
        takeaway::Proof::Sum(parts) => sum::picture(parts, position),
        takeaway::Proof::Grid(safe) => match QueenGrid::of(start) {
            Some(board) => grid::picture(board, &safe, position, played, in_reach(position)),
            None => ExplanationPart::Words(grid::aim(&safe, position)),
        },
        takeaway::Proof::Searched(safe) => {
            let written = safe.iter().map(|heaps| joined(heaps, "\u{a0}·\u{a0}"));
            let nearest = t::safe_positions(joined(written, "; "));
            ExplanationPart::Words(sentences([Some(nearest), in_reach(position)]))
        }
        takeaway::Proof::SearchedRows => {
            ExplanationPart::Words(in_reach(position).unwrap_or_else(t::hint_lost))
        }
    }
}

/// Names each safe position that one move reaches. `None` in a lost position.
fn in_reach(position: &Position) -> Option<String> {
    let left = position.winning_moves().into_iter().filter_map(|win| position.after(win).ok());
    let mut written: Vec<_> = left.map(|left| words::heaps(&left).replace(' ', "\u{a0}")).collect();
    // Moves at the two ends of a run leave the same.
    let mut seen = BTreeSet::new();
    written.retain(|left| seen.insert(left.clone()));
    (!written.is_empty()).then(|| t::safe_in_reach(joined(written, "; ")))
}
