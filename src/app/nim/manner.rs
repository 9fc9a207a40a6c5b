//! What each bot says. It speaks only of itself and of the result, and never of the position, so
//! it can neither mislead nor give a trick away.

use crate::{app::text as t, engine::nim::Level};

/// How many things each bot has to say while it thinks.
const MUSINGS: usize = 3;

/// What the bot says before the move with this index.
pub fn musing(level: Level, ply: usize) -> String {
    let line = ply / 2 % MUSINGS + 1;
    match level {
        Level::Easy => t::easy_muses(line),
        Level::Medium => t::medium_muses(line),
        Level::Hard => t::hard_muses(line),
    }
}

/// What the bot says after a game.
pub fn parting(level: Level, has_won: bool) -> String {
    match (level, has_won) {
        (Level::Easy, true) => t::easy_has_won(),
        (Level::Easy, false) => t::easy_has_lost(),
        (Level::Medium, true) => t::medium_has_won(),
        (Level::Medium, false) => t::medium_has_lost(),
        (Level::Hard, true) => t::hard_has_won(),
        (Level::Hard, false) => t::hard_has_lost(),
    }
}
