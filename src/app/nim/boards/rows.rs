//! Rows that split: what each place shows, and which move a tap or a stroke picks.

use super::{board::Board, pick::Pick};
use crate::{
    app::{
        base::choices::Side,
        display::{Status, two_sentences},
        nim::{
            row_words::{self, RowPiece},
            rule_words,
        },
        text as t,
    },
    engine::takeaway::{Move, Row, Split},
};

/// How many places fit side by side on the narrowest phone, each wide enough for a finger.
pub const NARROWEST_ROOM: u32 = 12;
/// A row that does not fit goes on in lines of a multiple of this.
const ROUND_LINE: u32 = 10;
/// A board with more lines than this on the narrowest phone scrolls, and its pieces keep their size.
const MOST_FITTED_LINES: u32 = 6;
/// A stroke touches a piece unless it stays this close to the edge of the piece's place.
const EDGE: f64 = 0.2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RowPlace {
    /// The piece is part of the picked or shown move.
    pub is_marked: bool,
    pub went_last: bool,
    /// Who took the piece. `None` while it stands.
    pub taker: Option<Side>,
    /// The stroke through it: that of the move which took it, or is about to.
    pub stroke: Option<StrokePart>,
    /// The legal move that a tap on it picks.
    pub step: Option<Move>,
}

/// One place's share of a stroke.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StrokePart {
    /// How many places of the stroke come before this one.
    pub index: u32,
    pub length: u32,
}

/// How rows are wrapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lines {
    /// The places in the longest line.
    pub length: u32,
    pub count: u32,
}

impl Board {
    /// `None` unless the rule has rows.
    pub fn row_piece(&self) -> Option<RowPiece> {
        rule_words::row_piece(self.start().rule().kind())
    }

    /// The lines on a table with room for so many places side by side.
    pub fn lines(&self, room: u32) -> Lines {
        let rows = self.start().heaps();
        let longest = rows.iter().copied().max().unwrap_or(0).max(1);
        let length = if longest <= room { longest } else { room - room % ROUND_LINE };
        Lines { length, count: rows.iter().map(|row| row.div_ceil(length).max(1)).sum() }
    }

    pub fn has_scrolling_rows(&self) -> bool {
        self.row_piece().is_some() && self.lines(NARROWEST_ROOM).count > MOST_FITTED_LINES
    }

    pub fn row_name(&self, row: usize) -> String {
        t::row_holds(row + 1, self.row(row).map(row_words::runs).unwrap_or_default())
    }

    fn row(&self, row: usize) -> Option<Row> {
        self.position().rows().get(row).copied()
    }

    pub fn row_places(&self) -> Vec<Vec<RowPlace>> {
        let place = |row: usize, pieces: Row, place: u32| {
            let is_legal = |step: &Move| {
                step.places()
                    .is_some_and(|(_, places)| pieces.standing_from(places.start) >= step.count)
                    && self.position().allowed().contains(step.count)
            };
            let step = self.tapped(row, place).or(self.picked()).filter(is_legal);
            RowPlace { step: step.filter(|_| pieces.stands(place)), ..RowPlace::default() }
        };
        let rows = self.position().rows().iter().enumerate();
        let mut rows: Vec<Vec<_>> = rows
            .map(|(row, &pieces)| (0..pieces.places()).map(|at| place(row, pieces, at)).collect())
            .collect();
        let moves = self.seated.game.moves();
        for (ply, &step) in moves.iter().enumerate() {
            for (part, place) in places_of(step, &mut rows) {
                place.taker = Some(self.seated.side_at(ply));
                (place.stroke, place.went_last) = (Some(part), ply + 1 == moves.len());
            }
        }
        if let Some(step) = self.shown.or(self.hand.pick.and_then(Pick::step)) {
            let is_legal = self.position().after(step).is_ok();
            for (part, place) in
                places_of(step, &mut rows).filter(|(_, place)| place.taker.is_none())
            {
                (place.stroke, place.is_marked) = (is_legal.then_some(part), true);
            }
        }
        rows
    }

    /// The pick after a tap on a piece that stands. A tap beside the pick stretches it to that piece,
    /// even over a gap, so that the player is told why not. A tap on a lone picked piece puts it
    /// back. Any other tap begins anew.
    pub fn tapped(&self, row: usize, place: u32) -> Option<Move> {
        let alone = Some(Move::in_row(row, place, 1));
        let picked = self.hand.pick.and_then(Pick::step);
        let Some(places) = picked.and_then(|step| step.places_in(row)) else {
            return alone;
        };
        if places.contains(&place) {
            return alone.filter(|_| alone != picked);
        }
        let (first, end) = (places.start.min(place), places.end.max(place + 1));
        let is_whole = self.row(row)?.standing_from(places.start) >= places.len() as u32;
        let stretches = is_whole && end - first <= self.position().allowed().most();
        if stretches { Some(Move::in_row(row, first, end - first)) } else { alone }
    }

    /// The move that a stroke picks. `from` and `to` are measured in places, from the start of the
    /// row. It begins at the first piece that it touches, and stops at a gap or at the rule's limit.
    pub fn stroked(&self, row: usize, from: f64, to: f64) -> Option<Move> {
        let pieces = self.row(row)?;
        let is_touched = |&place: &u32| {
            from.max(to) >= f64::from(place) + EDGE && from.min(to) <= f64::from(place + 1) - EDGE
        };
        let mut touched: Vec<_> = (0..pieces.places()).filter(is_touched).collect();
        if to < from {
            touched.reverse();
        }
        let standing = touched.into_iter().skip_while(|&place| !pieces.stands(place));
        let run = standing.take_while(|&place| pieces.stands(place));
        let taken: Vec<_> = run.take(self.position().allowed().most() as usize).collect();
        Some(Move::in_row(row, *taken.iter().min()?, taken.len() as u32))
    }

    /// What the picked move will leave of its run.
    fn outlook(&self) -> Option<String> {
        let step = self.picked()?;
        let Split { length, parts } = self.position().split(step)?;
        let is_whole_row = self.row(step.from.heap()?)?.places() == length;
        Some(match parts {
            [0, 0] => t::leaves_nothing(),
            [0, left] | [left, 0] => t::leaves_part(left, length),
            [one, other] if is_whole_row => t::splits_row(length, one, other),
            [one, other] => t::splits_group(length, one, other),
        })
    }

    /// What a screen reader hears of the picked move, on any board.
    pub fn spoken_pick(&self) -> Option<String> {
        let command = self.command(self.picked()?);
        Some(match self.outlook() {
            Some(outlook) => two_sentences(t::sentence(command), outlook),
            None => command,
        })
    }

    /// The status, with what a pick in a row will leave in the place of its detail.
    pub fn with_outlook(&self, status: Status) -> Status {
        let tip = || self.row_tip().filter(|_| status.detail.is_empty());
        Status { detail: self.outlook().or_else(tip).unwrap_or(status.detail), ..status }
    }

    /// How to move, until the player has made a move.
    pub fn row_tip(&self) -> Option<String> {
        let is_new = self.seated.game.moves().is_empty() && self.is_open();
        self.row_piece().filter(|_| is_new).map(|_| t::stroke_or_tap())
    }
}

/// The places that a move covers. A typed count may reach beyond the row.
fn places_of(
    step: Move,
    rows: &mut [Vec<RowPlace>],
) -> impl Iterator<Item = (StrokePart, &mut RowPlace)> {
    let covered =
        step.places().and_then(|(row, places)| rows.get_mut(row)?.get_mut(places.start as usize..));
    let parts = (0..step.count).map(move |index| StrokePart { index, length: step.count });
    parts.zip(covered.unwrap_or_default())
}
