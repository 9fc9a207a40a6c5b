//! Heaps that are too large to draw, as numbers.

use super::board::{Access, Board};
use crate::{
    app::{nim::words, text as t},
    engine::takeaway::{Move, Source},
};

/// One heap, or the tile for taking from both. It holds no words, since a board has up to a hundred
/// tiles and a tap changes only one or two of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeapTile {
    from: Source,
    stones: u32,
    is_alone: bool,
    /// In counting, how far the count has got.
    counted: Option<u32>,
    /// The picked or shown move, if it is on this heap.
    pub marked: Option<Move>,
    /// The smallest move, which a tap on one of several tiles picks.
    pub least: Option<Move>,
    pub was_taken_from: bool,
}

impl Board {
    pub fn tiles(&self) -> Vec<HeapTile> {
        let (marked, is_alone) =
            (self.shown.or_else(|| self.picked()), self.start().heaps().len() == 1);
        let tile = |from| HeapTile {
            from,
            stones: if let Source::Heap(heap) = from { self.stones(heap) } else { 0 },
            is_alone,
            counted: self.counted(),
            marked: marked.filter(|step| step.from == from),
            least: self
                .position()
                .moves_from(from)
                .next()
                .filter(|_| !is_alone && self.access != Access::Still),
            was_taken_from: self.seated.game.moves().last().is_some_and(|last| last.from == from),
        };
        self.start().sources().map(tile).collect()
    }
}

impl HeapTile {
    pub fn number(self) -> String {
        match self.from.heap() {
            Some(_) => self.counted.unwrap_or(self.stones).to_string(),
            None => "⇊".to_owned(),
        }
    }

    pub fn caption(self) -> String {
        match (self.marked, self.counted, self.from.heap()) {
            (Some(step), Some(_), _) => format!("+ {}", step.count),
            (Some(step), None, _) => format!("− {}", step.count),
            (None, Some(counted), _) => t::of_target(counted + self.stones),
            (None, None, Some(heap)) => t::heap_number(heap + 1),
            (None, None, None) => t::both_heaps(),
        }
    }

    pub fn label(self) -> String {
        match self.from.heap() {
            Some(heap) => words::heap_name(heap, self.stones, self.counted, self.is_alone),
            None => t::both_heaps(),
        }
    }
}
