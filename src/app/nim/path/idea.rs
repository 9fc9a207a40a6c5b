//! What a stage's discovery claims about safe positions. Its name is worded from this data, which
//! the tests compare with a search of the stage's own game.

use crate::{app::text as t, engine::takeaway::Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    /// Leave a multiple of this period.
    Multiples(u32),
    /// Leave one more than a multiple of this period.
    OneMore(u32),
    /// Leave a number that has one of two remainders.
    Remainders {
        period: u32,
        safe: [u32; 2],
    },
    /// Stop a multiple of this period before the target.
    CountDown(u32),
    /// Stop a multiple of this period before the last number below the target.
    CountShort(u32),
    LimitPlusOne,
    /// There is no pattern.
    WorkBackwards,
    EqualHeaps,
    EqualRemainders,
    EqualValues,
    /// Leave 1, an even number, and the number after it.
    LoneStone,
    /// [`Self::EvenColumns`], for heaps that need no more than fours, twos and ones.
    PairedParts,
    EvenColumns,
    /// Leave even columns, until an odd number of single stones can be left.
    EvenColumnsUntilOnes,
    /// Leave one of the stage's examples, and take less than half as many.
    FibonacciNumbers,
    SmallestFibonacciPart,
    /// Leave one of the stage's examples.
    SafePairs,
    /// Only the smallest pairs differ from those of normal play.
    ChangedPairs,
    /// [`Self::EvenColumns`], with each run as a heap.
    RunsAsHeaps,
    /// Split a row into two equal runs.
    Mirror,
    EqualRows,
    /// Leave two rows that have the same value.
    EqualRowValues,
    /// Leave even columns in the values of the runs.
    EvenValues,
}

impl Idea {
    pub fn name(self, examples: String) -> String {
        match self {
            Self::Multiples(period) => t::idea_multiples(period),
            Self::OneMore(period) => t::idea_one_more(period),
            Self::Remainders { period, safe: [one, other] } => {
                t::idea_remainders(one, other, period)
            }
            Self::CountDown(period) => t::idea_count_down(period),
            Self::CountShort(period) => t::idea_count_short(period),
            Self::LimitPlusOne => t::idea_any_limit(),
            Self::WorkBackwards => t::idea_squares(),
            Self::EqualHeaps => t::idea_two_heaps(),
            Self::EqualRemainders => t::idea_two_heaps_limit(),
            Self::EqualValues => t::idea_heaps_with_gaps(),
            Self::LoneStone => t::idea_lone_stone(),
            Self::PairedParts => t::idea_three_heaps(),
            Self::EvenColumns => t::idea_five_heaps(),
            Self::EvenColumnsUntilOnes => t::idea_heaps_misere(),
            Self::FibonacciNumbers => t::idea_doubling(examples),
            Self::SmallestFibonacciPart => t::idea_long_doubling(),
            Self::SafePairs => examples,
            Self::ChangedPairs => t::idea_queen_misere(),
            Self::RunsAsHeaps => t::idea_cross_out(),
            Self::Mirror => t::idea_one_row(),
            Self::EqualRows => t::idea_two_rows(),
            Self::EqualRowValues => t::idea_row_values(),
            Self::EvenValues => t::idea_several_rows(),
        }
    }

    /// Whether it shows this safe position of its stage to be safe, with no later idea.
    pub fn explains(self, safe: &Position) -> bool {
        self != Self::EqualRowValues || safe.parts().len() == 2
    }

    /// Whether the player needs a table of values to use it.
    pub fn needs_values(self) -> bool {
        matches!(self, Self::EqualValues | Self::EqualRowValues | Self::EvenValues)
    }
}
