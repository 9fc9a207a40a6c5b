//! The player's round beside a friend's at the same secret.

use crate::{
    app::text as t,
    engine::bulls::{Game, Outcome, Turn},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SideBySide {
    pub title: String,
    /// Each round's heading and turns.
    pub rounds: [(String, Vec<Turn>); 2],
}

impl SideBySide {
    /// At least one of the two games must be won.
    pub fn of(mine: &Game, theirs: &Game) -> Self {
        let needed =
            |game: &Game| (game.outcome() == Some(Outcome::Won)).then_some(game.turns().len());
        let title = match (needed(mine), needed(theirs)) {
            (Some(_), None) => t::you_won(),
            (Some(mine), Some(theirs)) if mine < theirs => t::duel_won(),
            (mine, theirs) if mine == theirs => t::duel_drawn(),
            _ => t::duel_lost(),
        };
        let column = |name: String, game: &Game| {
            let score = needed(game).map_or_else(t::gave_up, |guesses| guesses.to_string());
            ([name, score].join(": "), game.turns().to_vec())
        };
        Self { title, rounds: [column(t::you(), mine), column(t::friend(), theirs)] }
    }
}
