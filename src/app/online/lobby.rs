//! Which of the online screens shows, and what the lobby says while no game is on.

use super::game;
use crate::{
    app::{
        pasted_link,
        routes::{Invitation, Route},
        text as t,
    },
    engine::{
        dice,
        nim::{Last, Mode},
        takeaway::Game,
    },
    online::{
        api::{Command, EndCause, Phase, Refusal, RelayStatus, Settlement, View},
        protocol::LEAVING,
    },
};

/// The online screen to show. It includes the game's id, so that a rematch gets a fresh screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OnlineScreen {
    Lobby,
    Waiting,
    /// Until the result is settled.
    Playing(String),
    Over(String, Option<bool>, EndCause),
}

impl OnlineScreen {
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

/// News of earlier games. It is held back while another game is being played.
pub fn earlier_games(view: &View) -> Vec<String> {
    match OnlineScreen::of(view) {
        OnlineScreen::Playing(_) => Vec::new(),
        _ => view.earlier.iter().map(game::earlier).collect(),
    }
}

/// Whether play survives leaving the screen, as it survives a reload. An accidental tap on Back
/// must neither resign a game nor void an invitation that has been sent.
pub fn outlasts_screen(view: &View) -> bool {
    matches!(view.phase, Phase::Playing | Phase::Inviting | Phase::Drawing)
}

/// Whether leaving the screen now would keep an opponent waiting, and soon lose the game.
pub fn is_in_game(view: &View) -> bool {
    view.game.as_ref().is_some_and(|game| game.outcome.is_none())
}

/// The warning for a player who has left the screen in the middle of a game.
pub fn left_game_warning() -> String {
    t::left_rated_game(LEAVING / 1000)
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

/// The notice that is shown while no relay can carry a game.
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

/// A won position to practise on while waiting. Successive numbers cycle through the modes.
pub fn practice_puzzle(number: usize, random: u64) -> Option<Game> {
    let mode = [Mode::TwentyOne, Mode::Limit, Mode::Heaps][number % 3];
    mode.draw(Last::Wins, true, &mut dice(random)).map(|start| Game::new(start.into()))
}

/// Where a pasted message with a link in it leads, or an invitation's code alone.
pub fn pasted_invitation(text: &str) -> Route {
    let code = || Invitation { code: text.split_whitespace().collect(), relays: String::new() };
    pasted_link::find(text).unwrap_or_else(|| Route::Online(code()))
}
