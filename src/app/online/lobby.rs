//! Which of the online screens shows, and what the lobby says while no game is on.

use super::game;
use crate::{
    app::{
        routes::{Invitation, Link, Route},
        text as t,
    },
    engine::{
        dice,
        nim::{Last, Mode},
        takeaway::Game,
    },
    online::api::{Command, Phase, Reason, Refusal, RelayStatus, Settlement, View},
};

/// A game's id is part of it, so that a rematch starts afresh.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    Lobby,
    Waiting,
    /// Until the result is settled.
    Playing(String),
    Over(String, Option<bool>, Reason),
}

impl Stage {
    pub fn of(view: &View) -> Self {
        use Phase::{Drawing, Inviting, Joining, Seeking, Unanswered};
        match (&view.game, view.phase) {
            (Some(game), _) => match game::settled(game) {
                Some(outcome) => Self::Over(game.id.clone(), outcome.won, outcome.reason),
                None => Self::Playing(game.id.clone()),
            },
            (None, Seeking | Inviting | Joining | Unanswered | Drawing) => Self::Waiting,
            (None, _) => Self::Lobby,
        }
    }
}

/// What there is to say of earlier games. It waits while another is being played.
pub fn earlier_games(view: &View) -> Vec<String> {
    match Stage::of(view) {
        Stage::Playing(_) => Vec::new(),
        _ => view.earlier.iter().map(game::earlier).collect(),
    }
}

/// Whether leaving the screen is to be like a reload. A slip of the thumb on Back must neither
/// resign a game nor void an invitation that has been sent.
pub fn outlasts_screen(view: &View) -> bool {
    matches!(view.phase, Phase::Playing | Phase::Inviting | Phase::Drawing)
}

/// Ends the wait. The sockets stay open while a result needs them.
pub fn cancel_command(view: &View) -> Command {
    let is_settled = view.earlier.iter().all(|game| game.outcome.settlement == Settlement::Settled);
    if is_settled { Command::Disconnect } else { Command::Leave }
}

/// Why the player is back in the lobby.
pub fn setback(view: &View) -> Option<String> {
    match view.phase {
        Phase::Taken => Some(t::invitation_taken()),
        Phase::BadCode => Some(t::not_an_invitation()),
        Phase::Elsewhere => Some(t::game_elsewhere()),
        _ => None,
    }
}

/// For as long as no relay can carry a game.
pub fn relay_trouble(view: &View) -> Option<String> {
    let has = |status| view.relays.iter().any(|relay| relay.status == status);
    if has(RelayStatus::Open) {
        None
    } else if has(RelayStatus::Checking) || has(RelayStatus::Connecting) {
        Some(t::connecting())
    } else if has(RelayStatus::Refusing(Refusal::WrongClock)) {
        Some(t::set_your_clock())
    } else {
        Some(t::no_relay_answers())
    }
}

/// What the player is waiting for.
pub fn wait(view: &View) -> String {
    relay_trouble(view).unwrap_or_else(|| match view.phase {
        Phase::Seeking if view.waiting == 0 => t::lobby_empty(),
        Phase::Seeking => t::lobby_pairing(view.waiting),
        Phase::Inviting => t::awaiting_guest(),
        Phase::Unanswered => t::host_silent(),
        Phase::Drawing => t::drawing(),
        _ => t::joining(),
    })
}

/// A won position to practise on while waiting. Their numbers go round the modes.
pub fn practice_puzzle(number: usize, random: u64) -> Option<Game> {
    let mode = [Mode::TwentyOne, Mode::Limit, Mode::Heaps][number % 3];
    mode.draw(Last::Wins, true, &mut dice(random)).map(|start| Game::new(start.into()))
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
