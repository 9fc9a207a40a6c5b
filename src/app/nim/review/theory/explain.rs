//! Which words and which picture go with the engine's reason.

use super::{classic, grid, part::ExplanationPart, strip, sum};
use crate::{
    app::{
        base::{choices::Look, typed::joined},
        display::{sentences, two_sentences},
        nim::boards::queen::QueenGrid,
        text as t,
    },
    engine::{
        nim::{self, Rules},
        takeaway::{self, Mistake, Move, Position, Terms},
    },
};

fn as_classic(position: &Position) -> Option<nim::Position> {
    match position.rule().is_classic().then(|| position.proof())? {
        takeaway::Proof::Classic(classic) => Some(classic),
        _ => None,
    }
}

pub fn about_mistake(start: &Position, mistake: &Mistake, look: Look) -> Vec<ExplanationPart> {
    let Mistake { before, after, played, .. } = mistake;
    match [start, before, after].map(as_classic) {
        [Some(start), Some(before), Some(after)] => {
            classic::about_mistake(&start, [&before, &after], look)
        }
        _ => {
            let picture = picture(start, before, Some(*played), look);
            vec![ExplanationPart::Words(aim(start, before, look)), picture]
        }
    }
}

/// Why the player to move wins or loses, in a position where no move was made.
pub fn about_position(start: &Position, position: &Position, look: Look) -> Vec<ExplanationPart> {
    match [start, position].map(as_classic) {
        [Some(start), Some(position)] => classic::about_position(&start, &position, None, look),
        _ => vec![
            ExplanationPart::Words(aim(start, position, look)),
            picture(start, position, None, look),
        ],
    }
}

pub fn about_start(start: &Position, look: Look) -> Vec<ExplanationPart> {
    let verdict = if start.is_won() { t::start_was_won() } else { t::start_was_lost() };
    match as_classic(start) {
        Some(classic) => classic::about_position(&classic, &classic, Some(verdict), look),
        None => vec![
            ExplanationPart::Words(two_sentences(verdict, aim(start, start, look))),
            picture(start, start, None, look),
        ],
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

/// The table of columns. `None` unless the rule is classic Nim.
pub fn columns(position: &Position) -> Option<ExplanationPart> {
    as_classic(position).as_ref().map(classic::columns)
}

/// What to aim for in this position, without naming the move.
pub fn aim(start: &Position, position: &Position, look: Look) -> String {
    match position.proof() {
        takeaway::Proof::Classic(classic) => {
            let aim = classic::aim(as_classic(start).as_ref().unwrap_or(&classic), &classic, look);
            sentences([classic::limit_note(&classic), Some(aim)])
        }
        takeaway::Proof::Strip { lost, repeat } => strip::aim(&lost, repeat, start, position, look),
        takeaway::Proof::Values(_) => t::aim_values(),
        takeaway::Proof::Sum(_) => sum::aim(position),
        takeaway::Proof::Grid(safe) => grid::aim(&safe, position),
        takeaway::Proof::Searched(_) => t::aim_searched(),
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
            ExplanationPart::Columns(
                Some(t::plays_like()),
                classic::column_table(&nim, position.heaps(), true),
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
    }
}

/// Names each safe position that one move reaches. `None` in a lost position.
fn in_reach(position: &Position) -> Option<String> {
    let left = position.winning_moves().into_iter().filter_map(|win| position.after(win).ok());
    let written: Vec<_> = left.map(|left| joined(left.heaps(), "\u{a0}·\u{a0}")).collect();
    (!written.is_empty()).then(|| t::safe_in_reach(joined(written, "; ")))
}
