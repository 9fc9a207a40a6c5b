//! A game that was not decided on the board.

use crate::app::{
    base::choices::{Opponent, Side},
    nim::words,
    text as t,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Time,
    Resignation,
    Leaving,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EarlyEnd {
    /// This side lost, for this cause.
    Lost(Side, Cause),
    NoResult,
}

impl EarlyEnd {
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Lost(loser, _) => Some(loser.other()),
            Self::NoResult => None,
        }
    }

    /// The sentence for a side that was ahead on the board, and still did not win.
    pub fn was_winning(self, leader: Side, opponent: Opponent) -> String {
        match (words::subject(leader, opponent), self) {
            (None, Self::Lost(_, Cause::Time)) => t::you_led_until_time(),
            (None, Self::Lost(_, Cause::Resignation)) => t::you_led_until_resigning(),
            (None, Self::Lost(_, Cause::Leaving)) => t::you_led_until_leaving(),
            (None, Self::NoResult) => t::you_led_until_the_end(),
            (Some(name), Self::Lost(_, Cause::Time)) => t::they_led_until_time(name),
            (Some(name), Self::Lost(_, Cause::Resignation)) => t::they_led_until_resigning(name),
            (Some(name), Self::Lost(_, Cause::Leaving)) => t::they_led_until_leaving(name),
            (Some(name), Self::NoResult) => t::they_led_until_the_end(name),
        }
    }
}
