//! What a newcomer is told during their first game.

use super::state::NimRound;
use crate::{
    app::{
        base::choices::{Look, Opponent},
        nim::boards::board::Board,
        round::Round,
        store::RoundResult,
        text as t,
    },
    engine::nim::Last,
};

/// After so many moves the controls and the goal are known.
const SETTLED_IN: usize = 4;

/// Whether to show the guide. Its tips describe only the usual game, with stones.
pub fn is_due(round: &NimRound, results: &[RoundResult]) -> bool {
    let setup = round.setup();
    round.is_counted()
        && setup.rule.is_none()
        && (setup.opponent, setup.look, setup.last) == (Opponent::Bot, Look::Stones, Last::Wins)
        && !results.iter().any(|result| result.table.starts_with("nim-"))
}

/// The tip that is shown until the player has moved.
pub fn first_tip(board: &Board) -> String {
    if board.picked().is_some() { t::guide_confirm() } else { t::guide_pick() }
}

pub fn later_tip(round: &NimRound) -> String {
    match round.seated().game.moves().len() {
        ..SETTLED_IN => t::guide_last_stone(),
        _ => t::guide_think_ahead(),
    }
}
