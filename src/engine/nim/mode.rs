//! The standard games and how their starts are drawn.

use rand::RngExt;

use super::{Last, Position, Rules};
use crate::engine::Dice;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mode {
    /// One heap of 21, take 1 to 3.
    #[default]
    TwentyOne,
    /// One drawn heap, with a drawn limit of 2 to 7.
    Limit,
    /// Three to five drawn heaps, with no limit.
    Heaps,
}

impl Mode {
    /// The limit for one game of this mode.
    pub fn draw_limit(self, dice: &mut Dice) -> Option<u32> {
        match self {
            Self::TwentyOne => Some(3),
            Self::Limit => Some(dice.random_range(2..=7)),
            Self::Heaps => None,
        }
    }

    /// Heaps for one game of this mode, whoever they favour.
    pub fn draw_heaps(self, max: Option<u32>, dice: &mut Dice) -> Vec<u32> {
        match self {
            Self::TwentyOne => vec![21],
            Self::Limit => {
                // Four to six rounds: long enough that Medium cannot see the end from the start.
                let period = max.unwrap_or(3).clamp(2, 7) + 1;
                vec![dice.random_range((4 * period).max(15)..5 * period + 5)]
            }
            Self::Heaps => {
                let heaps = dice.random_range(3..=5u32);
                (0..heaps).map(|_| dice.random_range(2..=8)).collect()
            }
        }
    }

    /// Draws a start under these rules that is won or lost, as `won` asks. Returns `None` if the
    /// mode has no such start. That happens with 21, which has only one.
    pub fn draw_with(self, rules: Rules, won: bool, dice: &mut Dice) -> Option<Position> {
        // Won and lost starts each make up at least one in thirty, so this many draws will find
        // one.
        const DRAWS: usize = 2000;
        (0..DRAWS)
            .filter_map(|_| Position::new(self.draw_heaps(rules.max, dice), rules).ok())
            .find(|start| start.is_won() == won)
    }

    /// Like [`draw_with`](Self::draw_with), with the mode's own limit.
    pub fn draw(self, last: Last, won: bool, dice: &mut Dice) -> Option<Position> {
        let max = self.draw_limit(dice);
        self.draw_with(Rules { max, last }, won, dice)
    }
}
