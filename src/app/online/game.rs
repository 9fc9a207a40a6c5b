//! What a rated game shows and says, from its first move to the rematch.

use crate::{
    app::{
        base::choices::{Look, Opponent, Side},
        display::{Ending, Status, sentences},
        nim::{Access, Board, Cause, ClockFace, EarlyEnd, NimReview, SeatedGame, words},
        text as t,
    },
    engine::{
        nim::{Last, Position, Rules},
        takeaway::{Game, Move},
    },
    online::{
        Millis,
        api::{Clock, EarlierGame, EndCause, Match, Outcome, Rematch, Settlement},
    },
};

pub fn seated(game: &Match) -> Option<SeatedGame> {
    let rules = Rules { max: game.max, last: if game.misere { Last::Loses } else { Last::Wins } };
    let moves: Vec<_> = game.moves.iter().map(|&(heap, count)| Move::new(heap, count)).collect();
    Some(SeatedGame {
        game: Game::replay(Position::new(game.heaps.clone(), rules).ok()?.into(), &moves).ok()?,
        opener: if game.i_start { Side::You } else { Side::Opponent },
    })
}

pub fn board(seated: SeatedGame, has_ended: bool) -> Board {
    let access = Access::open_if(!has_ended && seated.turn() == Some(Side::You));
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

pub fn clock(clock: Clock, now: Millis) -> ClockFace {
    ClockFace::new(clock.left(now), matches!(clock, Clock::RunsOutAt(_)))
}

/// While one side cannot be reached, says what will happen and when.
pub fn silence(game: &Match, now: Millis) -> Option<String> {
    let seconds_until = |time: Millis| time.saturating_sub(now).div_ceil(1000);
    let end = seconds_until(game.silence_ends_at?);
    let Some(at_risk_from) = game.at_risk_from else { return Some(t::opponent_silent(end)) };
    let is_my_turn = game.moves.len().is_multiple_of(2) == game.i_start;
    let clock = match game.my_clock {
        Clock::RunsOutAt(flag) if is_my_turn && flag <= now => Some(t::your_time_ran_out()),
        Clock::RunsOutAt(_) if is_my_turn => Some(t::clock_runs_on()),
        Clock::RunsOutAt(_) => Some(t::move_not_through()),
        Clock::Stopped(_) => None,
    };
    let outlook = match seconds_until(at_risk_from) {
        0 => t::may_be_over(end),
        seconds if game.can_abort => t::may_be_aborted_in(seconds),
        seconds => t::may_lose_in(seconds),
    };
    Some(sentences([Some(t::cut_off()), clock, Some(outlook)]))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RatedResult {
    pub ending: Ending,
    /// Who won, and how.
    pub status: Status,
    pub review: NimReview,
}

/// How the game ended, once that counts.
pub fn settled(game: &Match) -> Option<Outcome> {
    game.outcome.filter(|outcome| outcome.settlement == Settlement::Settled)
}

/// What stands in the place of the result until it counts, and what the player can do about it.
pub fn unsettled(game: &Match) -> Option<Status> {
    Some(Status::new(t::not_settled(), Some(advice(game.outcome?)?)))
}

fn advice(outcome: Outcome) -> Option<String> {
    match outcome.settlement {
        Settlement::UnderWay => Some(t::keep_page_open()),
        Settlement::UpToOpponent => Some(t::up_to_opponent()),
        Settlement::Settled => None,
    }
}

/// `None` until the game is over and settled.
pub fn result(game: &Match) -> Option<RatedResult> {
    let outcome = settled(game)?;
    let (ending, title) = match outcome.won {
        Some(true) => (Ending::Won, t::you_won()),
        Some(false) => (Ending::Lost, t::they_won(&game.opponent.name)),
        None => (Ending::Aborted, t::no_result()),
    };
    let review =
        NimReview::new(seated(game)?, Opponent::Online, Look::Stones).ended(early_end(outcome));
    Some(RatedResult { ending, status: Status::new(title, Some(explanation(outcome))), review })
}

/// `None` for a game that was played out.
fn early_end(outcome: Outcome) -> Option<EarlyEnd> {
    let cause = match outcome.reason {
        EndCause::LastStone => return None,
        EndCause::Time => Cause::Time,
        EndCause::Resignation => Cause::Resignation,
        EndCause::Leaving => Cause::Leaving,
        EndCause::Aborted | EndCause::CutOff | EndCause::Disputed => {
            return Some(EarlyEnd::NoResult);
        }
    };
    let loser = if outcome.won? { Side::Opponent } else { Side::You };
    Some(EarlyEnd::Lost(loser, cause))
}

/// What the game did to the rating. `None` if it is not rated, or not yet.
pub fn rating_change(game: &Match) -> Option<String> {
    settled(game).filter(|outcome| outcome.won.is_some()).map(points)
}

fn points(outcome: Outcome) -> String {
    let sign = if outcome.rating_change < 0 { '−' } else { '+' };
    format!("({sign}{})", outcome.rating_change.unsigned_abs())
}

/// How a game stands that has left the screen.
pub fn earlier(&EarlierGame { ref opponent, outcome }: &EarlierGame) -> String {
    let (news, detail) = match (advice(outcome), outcome.won) {
        (Some(advice), _) => (t::earlier_not_settled(opponent), advice),
        (None, Some(true)) => (t::earlier_won(opponent, points(outcome)), reason(outcome)),
        (None, Some(false)) => (t::earlier_lost(opponent, points(outcome)), reason(outcome)),
        (None, None) => (t::earlier_no_result(opponent), explanation(outcome)),
    };
    sentences([Some(news), Some(detail)])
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

fn explanation(outcome: Outcome) -> String {
    sentences([outcome.corrected.then(t::result_corrected), Some(reason(outcome))])
}

fn reason(outcome: Outcome) -> String {
    match (outcome.reason, outcome.won == Some(true)) {
        (EndCause::LastStone, _) => t::played_out(),
        (EndCause::Resignation, true) => t::they_resigned(),
        (EndCause::Resignation, false) => t::you_resigned(),
        (EndCause::Time, true) => t::their_time_ran_out(),
        (EndCause::Time, false) => t::your_time_ran_out(),
        (EndCause::Leaving, true) => t::they_left(),
        (EndCause::Leaving, false) => t::you_were_away(),
        (EndCause::Aborted, _) => t::aborted(),
        (EndCause::CutOff, _) => t::connection_lost(),
        (EndCause::Disputed, _) => t::disputed(),
    }
}
