//! A visit's side of online play: which relays, whether the player has agreed, and what is saved.

mod records;
mod relays;

pub use records::{KEY, RATED, is_key, rated_games, rated_record, start_command, take_note};
pub use relays::{ConfigError, OWN_RELAYS, Purpose, read_config, read_relays};

use super::{
    choices::Side,
    link::{Invitation, Link, Route},
    nim::Table,
};
use crate::{
    engine::nim::{Game, Last, Move, Position, Rules},
    online::api::{Histogram, Match},
};

pub fn table(game: &Match) -> Option<Table> {
    let rules = Rules { max: game.max, last: if game.misere { Last::Loses } else { Last::Wins } };
    let moves: Vec<_> = game.moves.iter().map(|&(heap, count)| Move { heap, count }).collect();
    let opener = if game.i_start { Side::You } else { Side::Opponent };
    Some(Table {
        game: Game::replay(Position::new(game.heaps.clone(), rules).ok()?, &moves).ok()?,
        opener,
    })
}

/// An invitation as it is pasted: a message with its link in it, or the code alone.
pub fn pasted_invitation(text: &str) -> Invitation {
    let from_link = |word: &str| match Link::parse(word).route {
        Ok(Route::Online(invitation)) => Some(invitation),
        _ => None,
    };
    let code = || Invitation { code: text.split_whitespace().collect(), relays: String::new() };
    text.split_whitespace().find_map(from_link).unwrap_or_else(code)
}

/// The percentage of the others' rounds that took more guesses, and of those that took as many.
pub fn percentile(others: &Histogram, guesses: u32) -> (u32, u32) {
    let bar = (guesses as usize).clamp(1, others.counts.len().max(1)) - 1;
    let sum = |counts: Option<&[u32]>| {
        counts.unwrap_or_default().iter().copied().map(u64::from).sum::<u64>()
    };
    let share = |rounds: u64| (rounds * 100 / u64::from(others.rounds.max(1))) as u32;
    (share(sum(others.counts.get(bar + 1..))), share(sum(others.counts.get(bar..=bar))))
}
