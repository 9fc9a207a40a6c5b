//! What a rated game shows and says, from its first move to the rematch.

use crate::{
    app::{
        base::choices::{Look, Opponent, Side},
        display::{Ending, Status, sentences},
        nim::{Access, Board, Review, SeatedGame, words},
        text::{
            self as t,
            numbers::{clock_face, decimal},
        },
    },
    engine::nim::{Game, Last, Move, Position, Rules},
    online::{
        Millis,
        api::{Clock, Match, Outcome, Reason, Rematch},
    },
};

/// Below this a clock shows tenths, and stands out.
const TIME_TROUBLE: Millis = 10_000;

pub fn seated(game: &Match) -> Option<SeatedGame> {
    let rules = Rules { max: game.max, last: if game.misere { Last::Loses } else { Last::Wins } };
    let moves: Vec<_> = game.moves.iter().map(|&(heap, count)| Move { heap, count }).collect();
    Some(SeatedGame {
        game: Game::replay(Position::new(game.heaps.clone(), rules).ok()?, &moves).ok()?,
        opener: if game.i_start { Side::You } else { Side::Opponent },
    })
}

pub fn board(seated: SeatedGame) -> Board {
    let access = Access::open_if(seated.turn() == Some(Side::You));
    Board::new(seated, Look::Stones, access)
}

pub fn status(seated: &SeatedGame) -> Status {
    let turn = seated.turn().map(|side| words::turn(side, Opponent::Online));
    Status::new(
        turn.unwrap_or_default(),
        words::latest_move(seated, Opponent::Online, Look::Stones),
    )
}

/// What a screen reader hears at the start and after each move.
pub fn announcement(seated: &SeatedGame) -> String {
    let Status { title: turn, detail: latest, .. } = status(seated);
    let opening =
        || [t::opponent_found(), words::rule(seated.game.start(), Look::Stones)].join(" ");
    sentences([Some(if latest.is_empty() { opening() } else { latest }), Some(turn)])
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ClockFace {
    pub left: Millis,
    pub text: String,
    pub is_low: bool,
    pub is_running: bool,
}

pub fn clock(clock: Clock, now: Millis) -> ClockFace {
    let (left, is_running) = match clock {
        Clock::Stopped(left) => (left, false),
        Clock::RunsOutAt(end) => (end.saturating_sub(now), true),
    };
    let is_low = left < TIME_TROUBLE;
    let text = match is_low {
        true => decimal(left as u32 / 100, 1),
        false => clock_face(left.div_ceil(1000) as u32),
    };
    ClockFace { left, text, is_low, is_running }
}

/// While one side cannot be heard: what will happen, and when.
pub fn silence(game: &Match, now: Millis) -> Option<String> {
    let seconds = game.silence_ends_at?.saturating_sub(now).div_ceil(1000);
    Some(if game.cut_off { t::cut_off(seconds) } else { t::opponent_silent(seconds) })
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RatedResult {
    pub ending: Ending,
    /// Who won, and how.
    pub status: Status,
    pub review: Review,
}

/// `None` for a game that is not over.
pub fn result(game: &Match) -> Option<RatedResult> {
    let outcome = game.outcome?;
    let (ending, title) = match outcome.won {
        Some(true) => (Ending::Won, t::you_won()),
        Some(false) => (Ending::Lost, t::they_won(&game.opponent.name)),
        None => (Ending::Aborted, t::no_result()),
    };
    let review = Review::new(seated(game)?, Opponent::Online, Look::Stones);
    Some(RatedResult { ending, status: Status::new(title, Some(reason(outcome))), review })
}

/// What the game did to the rating, and whether that may still change. `None` if it is not rated.
pub fn rating_change(game: &Match) -> Option<Status> {
    let outcome = game.outcome.filter(|outcome| outcome.won.is_some())?;
    let sign = if outcome.rating_change < 0 { '−' } else { '+' };
    let change = format!("({sign}{})", outcome.rating_change.unsigned_abs());
    Some(Status::new(change, (!outcome.settled).then(t::unconfirmed)))
}

/// The rematch button's label, and whether it can be pressed.
pub fn rematch(game: &Match) -> (String, bool) {
    match (game.my_rematch, game.their_rematch) {
        (Rematch::Declined, _) | (_, Rematch::Declined) => (t::opponent_gone(), false),
        (Rematch::Offered, _) => (t::rematch_offered(), false),
        (_, Rematch::Offered) => (t::accept_rematch(), true),
        _ => (t::rematch(), true),
    }
}

fn reason(outcome: Outcome) -> String {
    match (outcome.reason, outcome.won == Some(true)) {
        (Reason::LastStone, _) => t::played_out(),
        (Reason::Resignation, true) => t::they_resigned(),
        (Reason::Resignation, false) => t::you_resigned(),
        (Reason::Time, true) => t::their_time_ran_out(),
        (Reason::Time, false) => t::your_time_ran_out(),
        (Reason::Leaving, true) => t::they_left(),
        (Reason::Leaving, false) => t::you_were_away(),
        (Reason::Aborted, _) => t::aborted(),
        (Reason::CutOff, _) => t::connection_lost(),
        (Reason::Disputed, _) => t::disputed(),
    }
}
