//! Rows that split: the mirror, and a row as a small picture.

use super::part::{ExplanationPart, RowCell};
use crate::{
    app::{nim::rule_words, text as t},
    engine::takeaway::{Move, Position, Proof, Row},
};

/// The move that makes one or two rows look the same from both ends, with a gap in the middle. `None`
/// where there is none, and under a rule that a simpler idea or only a search explains.
fn mirroring_move(position: &Position) -> Option<Move> {
    let is_mirrored = |after: &Position| {
        let parts = after.parts();
        !parts.is_empty() && parts.len().is_multiple_of(2) && parts.iter().eq(parts.iter().rev())
    };
    let rows = position.rows().iter().filter(|row| row.runs().next().is_some()).count();
    if !((1..=2).contains(&rows) && matches!(position.proof(), Proof::Values(_))) {
        return None;
    }
    let mut wins = position.winning_moves().into_iter();
    wins.find(|&step| position.after(step).is_ok_and(|after| is_mirrored(&after)))
}

/// What to aim for where a move makes a mirror, and its picture.
pub fn mirror(position: &Position) -> Option<[ExplanationPart; 2]> {
    let picture = picture(position, Some(mirroring_move(position)?))?;
    Some([ExplanationPart::Words(t::aim_mirror()), picture])
}

/// Whether a single run has a winning move that leaves two unequal runs.
pub fn has_other_wins(position: &Position) -> bool {
    let mut splits = position.winning_moves().into_iter().filter_map(|win| position.split(win));
    splits.any(|split| split.parts[0] != split.parts[1])
}

/// The rows, with the move that gives each run a twin unless they all have one already.
pub fn twins(position: &Position) -> Option<ExplanationPart> {
    let has_twins = |position: &Position| {
        let mut parts = position.parts();
        parts.sort_unstable();
        parts.chunks(2).all(|pair| matches!(pair, [one, other] if one == other))
    };
    if has_twins(position) {
        return picture(position, None);
    }
    let mut moves = position.moves();
    picture(
        position,
        Some(moves.find(|&step| position.after(step).is_ok_and(|it| has_twins(&it)))?),
    )
}

fn picture(position: &Position, step: Option<Move>) -> Option<ExplanationPart> {
    let piece = rule_words::row_piece(position.rule().kind())?;
    let rows = position.rows().iter().enumerate().filter(|(_, row)| row.runs().next().is_some());
    let rows = rows.map(|(index, &row)| row_cells(row, step.filter(|it| it.from.includes(index))));
    let caption = if step.is_some() { t::mirror_caption() } else { t::twins_caption() };
    Some(ExplanationPart::Rows { piece, rows: rows.collect(), caption })
}

/// `step` is a move in this row.
pub fn row_cells(row: Row, step: Option<Move>) -> Vec<RowCell> {
    let taken = step.and_then(Move::places).map(|(_, places)| places).unwrap_or_default();
    let cell = |place| match row.stands(place) {
        true if taken.contains(&place) => RowCell::Marked,
        true => RowCell::Standing,
        false => RowCell::Gone,
    };
    (0..row.places()).map(cell).collect()
}
