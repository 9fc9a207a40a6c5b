//! What a newcomer is told during their first game.

use super::{board::Board, round::NimRound};
use crate::{
    app::{
        base::choices::{Look, Opponent},
        round::Round,
        store::RoundResult,
        text as t,
    },
    engine::nim::Last,
};

/// After so many moves the controls and the goal are known.
const SETTLED_IN: usize = 4;

/// The tips speak of the usual game, with stones.
pub fn is_due(round: &NimRound, results: &[RoundResult]) -> bool {
    let setup = round.setup();
    round.is_counted()
        && setup.rule.is_none()
        && (setup.opponent, setup.look, setup.last) == (Opponent::Bot, Look::Stones, Last::Wins)
        && !results.iter().any(|result| result.table.starts_with("nim-"))
}

pub fn tip(round: &NimRound, board: &Board) -> String {
    match round.is_begun() {
        false if board.picked().is_some() => t::guide_confirm(),
        false => t::guide_pick(),
        true if round.seated().game.moves().len() < SETTLED_IN => t::guide_last_stone(),
        true => t::guide_think_ahead(),
    }
}
