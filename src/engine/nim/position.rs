//! Heaps, the rules in force, and the one function that applies a move.

use std::{error::Error, fmt};

pub const MAX_HEAPS: usize = 100;
/// The most stones in a heap, and the largest limit.
pub const MAX_STONES: u32 = 10_000;

/// What taking the last stone does. `Loses` is misère play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Last {
    #[default]
    Wins,
    Loses,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    /// The most stones that one move may take.
    pub max: Option<u32>,
    pub last: Last,
}

/// Taking `count` stones from the heap with index `heap`, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Move {
    pub heap: usize,
    pub count: u32,
}

/// Why heaps and rules make no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupError {
    NoStones,
    TooManyHeaps,
    HeapTooLarge,
    Limit,
}

impl fmt::Display for SetupError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoStones => write!(formatter, "there are no stones"),
            Self::TooManyHeaps => write!(formatter, "there are more than {MAX_HEAPS} heaps"),
            Self::HeapTooLarge => write!(formatter, "a heap has more than {MAX_STONES} stones"),
            Self::Limit => write!(formatter, "the limit is not between 1 and {MAX_STONES}"),
        }
    }
}

impl Error for SetupError {}

/// Why a move is refused. A refused move changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    Over,
    NoSuchHeap,
    TakesNothing,
    /// The heap and the limit allow only this many.
    AtMost(u32),
    TooManyMoves,
}

impl fmt::Display for MoveError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Over => write!(formatter, "the game is over"),
            Self::NoSuchHeap => write!(formatter, "there is no such heap"),
            Self::TakesNothing => write!(formatter, "the move takes no stone"),
            Self::AtMost(most) => write!(formatter, "at most {most} may be taken from this heap"),
            Self::TooManyMoves => write!(formatter, "the game has too many moves"),
        }
    }
}

impl Error for MoveError {}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    heaps: Vec<u32>,
    rules: Rules,
}

impl Position {
    pub fn new(heaps: Vec<u32>, rules: Rules) -> Result<Self, SetupError> {
        if heaps.len() > MAX_HEAPS {
            Err(SetupError::TooManyHeaps)
        } else if heaps.iter().any(|&heap| heap > MAX_STONES) {
            Err(SetupError::HeapTooLarge)
        } else if heaps.iter().all(|&heap| heap == 0) {
            Err(SetupError::NoStones)
        } else if rules.max.is_some_and(|max| !(1..=MAX_STONES).contains(&max)) {
            Err(SetupError::Limit)
        } else {
            Ok(Self { heaps, rules })
        }
    }

    /// Skips the checks, for heaps that were reached from a checked start.
    pub(crate) fn reached(heaps: &[u32], rules: Rules) -> Self {
        Self { heaps: heaps.to_vec(), rules }
    }

    /// All heaps, empty ones too.
    pub fn heaps(&self) -> &[u32] {
        &self.heaps
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn is_over(&self) -> bool {
        self.heaps.iter().all(|&heap| heap == 0)
    }

    /// The most stones that may be taken from this heap: 0 if it is empty or does not exist.
    pub fn most(&self, heap: usize) -> u32 {
        let stones = self.heaps.get(heap).copied().unwrap_or(0);
        stones.min(self.rules.max.unwrap_or(stones))
    }

    /// Every legal move, by heap and then by count.
    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        (0..self.heaps.len())
            .flat_map(|heap| (1..=self.most(heap)).map(move |count| Move { heap, count }))
    }

    pub fn after(&self, step: Move) -> Result<Self, MoveError> {
        if self.is_over() {
            Err(MoveError::Over)
        } else if step.heap >= self.heaps.len() {
            Err(MoveError::NoSuchHeap)
        } else if step.count == 0 {
            Err(MoveError::TakesNothing)
        } else if step.count > self.most(step.heap) {
            Err(MoveError::AtMost(self.most(step.heap)))
        } else {
            let mut next = self.clone();
            next.heaps[step.heap] -= step.count;
            Ok(next)
        }
    }
}
