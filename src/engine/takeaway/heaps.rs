//! What lies on the table, and a move on it, whatever the rule.

use std::ops::Range;

use super::{Row, Split};
use crate::engine::nim;

/// How a rule's pieces lie, and so where a move may take them from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Heaps,
    /// Two heaps, and a move may take from both.
    Pair,
    /// Rows that split where a move leaves a gap.
    Rows,
}

/// Where a move takes its stones. Heaps, rows and places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    Heap(usize),
    /// Equally many from each of two heaps.
    Both,
    /// Neighbours in a row, from the place `first` on.
    Row {
        row: usize,
        first: u32,
    },
}

impl Source {
    /// The one heap or row that it takes from.
    pub fn heap(self) -> Option<usize> {
        match self {
            Self::Heap(heap) | Self::Row { row: heap, .. } => Some(heap),
            Self::Both => None,
        }
    }

    pub fn includes(self, heap: usize) -> bool {
        self.heap().is_none_or(|own| own == heap)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move {
    pub from: Source,
    pub count: u32,
}

impl Move {
    pub fn new(heap: usize, count: u32) -> Self {
        Self { from: Source::Heap(heap), count }
    }

    pub fn in_row(row: usize, first: u32, count: u32) -> Self {
        Self { from: Source::Row { row, first }, count }
    }

    pub fn count_in(self, heap: usize) -> u32 {
        if self.from.includes(heap) { self.count } else { 0 }
    }

    /// The row and the places of a move in a row.
    pub fn places(self) -> Option<(usize, Range<u32>)> {
        let Source::Row { row, first } = self.from else { return None };
        Some((row, first..first.saturating_add(self.count)))
    }

    /// Its places, if it is a move in this row.
    pub fn places_in(self, row: usize) -> Option<Range<u32>> {
        self.places().filter(|(own, _)| *own == row).map(|(_, places)| places)
    }
}

impl From<nim::Move> for Move {
    fn from(step: nim::Move) -> Self {
        Self::new(step.heap, step.count)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heaps {
    /// How many are left in each heap or row.
    pub stones: Vec<u32>,
    /// Where they stand. It is empty unless the shape is [`Shape::Rows`].
    pub rows: Vec<Row>,
    /// The count of the move before, on which a rule may depend.
    pub latest: Option<u32>,
}

impl Heaps {
    /// The sizes must be within the limits of the shape.
    pub fn new(stones: Vec<u32>, shape: Shape) -> Self {
        let rows = stones.iter().filter(|_| shape == Shape::Rows).copied().map(Row::full).collect();
        Self { stones, rows, latest: None }
    }

    /// The most stones that this source could give. It is 0 for a heap that does not exist.
    pub fn holds(&self, from: Source) -> u32 {
        match from {
            Source::Heap(heap) => self.stones.get(heap).copied(),
            Source::Both => self.stones.iter().copied().min(),
            Source::Row { row, first } => self.rows.get(row).map(|row| row.standing_from(first)),
        }
        .unwrap_or(0)
    }

    /// The sizes that decide who wins: those of the heaps, or of each run of neighbours in the rows.
    pub fn parts(&self) -> Vec<u32> {
        match self.rows.is_empty() {
            true => self.stones.clone(),
            false => self.rows.iter().flat_map(|row| row.runs()).map(|run| run.length).collect(),
        }
    }

    /// What a legal move in a row does to its run.
    pub fn split(&self, step: Move) -> Option<Split> {
        let (row, places) = step.places()?;
        Some(self.rows[row].split(places.start, step.count))
    }

    /// The heaps after a move. They must hold enough stones for it.
    pub fn after(&self, step: Move) -> Self {
        let left = |(heap, stones): (usize, &u32)| stones - step.count_in(heap);
        let mut rows = self.rows.clone();
        if let Some((row, places)) = step.places() {
            rows[row] = rows[row].without(places.start, step.count);
        }
        Self {
            stones: self.stones.iter().enumerate().map(left).collect(),
            rows,
            latest: Some(step.count),
        }
    }
}
