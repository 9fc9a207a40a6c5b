//! The habits of a good player, and what each is worth.

use crate::{
    app::{
        base::choices::{Choice, Habit},
        text::{self as t, numbers::decimal},
    },
    engine::bulls::advice::Maxim,
};

/// The average number of guesses with four digits, in hundredths, of a simulated player before the
/// course and after each lesson. `tests/app/habit_players.rs` measures them.
pub const COURSE_AVERAGES: [u32; 6] = [890, 683, 626, 543, 540, 535];

impl Habit {
    pub fn title(self) -> String {
        match self {
            Self::Add => t::habit_add(),
            Self::Fit => t::habit_fit(),
            Self::Cases => t::habit_cases(),
            Self::Second => t::habit_second(),
            Self::Probe => t::habit_probe(),
        }
    }

    /// The habit in a sentence or two.
    pub fn moral(self) -> String {
        match self {
            Self::Add => t::moral_add(),
            Self::Fit => t::rule_fit(),
            Self::Cases => t::rule_largest_case(),
            Self::Second => t::rule_swap_two(),
            Self::Probe => t::rule_part(),
        }
    }

    /// What the lesson has shown, in a few words.
    pub fn finding(self) -> String {
        match self {
            Self::Add => t::found_add(),
            Self::Fit => t::found_fit(),
            Self::Cases => t::found_cases(),
            Self::Second => t::found_second(),
            Self::Probe => t::found_probe(),
        }
    }

    fn averages(self) -> [u32; 2] {
        [COURSE_AVERAGES[self.index()], COURSE_AVERAGES[self.index() + 1]]
    }

    /// What the habit gains, in a few words.
    pub fn gain(self) -> String {
        let [before, after] = self.averages();
        t::habit_saves(decimal(before - after, 2))
    }

    /// The same in a sentence.
    pub fn worth(self) -> String {
        let [before, after] = self.averages().map(|average| decimal(average, 2));
        t::habit_worth(before, after)
    }
}

impl From<Maxim> for Habit {
    fn from(maxim: Maxim) -> Self {
        match maxim {
            Maxim::Fit => Self::Fit,
            Maxim::AnyCase | Maxim::LargestCase => Self::Cases,
            Maxim::SwapTwo => Self::Second,
            Maxim::Part(_) => Self::Probe,
        }
    }
}
