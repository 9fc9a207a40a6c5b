//! What lies on the table, and a move on it, whatever the rule.

use crate::engine::nim;

/// Where a move takes its stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    /// Counted from 0.
    Heap(usize),
    /// Equally many from each of two heaps.
    Both,
}

impl Source {
    pub fn includes(self, heap: usize) -> bool {
        self == Self::Both || self == Self::Heap(heap)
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

    pub fn count_in(self, heap: usize) -> u32 {
        if self.from.includes(heap) { self.count } else { 0 }
    }
}

impl From<nim::Move> for Move {
    fn from(step: nim::Move) -> Self {
        Self::new(step.heap, step.count)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heaps {
    pub stones: Vec<u32>,
    /// The count of the move before, on which a rule may depend.
    pub latest: Option<u32>,
}

impl Heaps {
    /// The most stones that this source could give. It is 0 for a heap that does not exist.
    pub fn holds(&self, from: Source) -> u32 {
        match from {
            Source::Heap(heap) => self.stones.get(heap).copied(),
            Source::Both => self.stones.iter().copied().min(),
        }
        .unwrap_or(0)
    }

    /// The heaps after a move. They must hold enough stones for it.
    pub fn after(&self, step: Move) -> Self {
        let left = |(heap, stones): (usize, &u32)| stones - step.count_in(heap);
        Self {
            stones: self.stones.iter().enumerate().map(left).collect(),
            latest: Some(step.count),
        }
    }
}
