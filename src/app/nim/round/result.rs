//! The end of a game: who won, what it did for the records, and the ways on.

use super::{play, setup::NimSetup, state::NimRound};
use crate::app::{
    base::{
        choices::{Opponent, Side},
        visit::Visit,
    },
    daily::{self, AfterPuzzle, Puzzle},
    display::{Ending, NextStep, Share, sentences},
    nim::{
        stats::{NimStats, table_of},
        words,
    },
    round::Round,
    store::RoundResult,
    text as t,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NimResult {
    pub ending: Ending,
    pub title: String,
    /// Whether to celebrate. A game between friends always is celebrated, since one of them has
    /// won.
    pub is_cheered: bool,
    pub standing: String,
    /// In a game that does not count, the last slip can be taken back.
    pub can_undo: bool,
    pub share: Option<Share>,
    pub next_step: (String, NextStep<NimSetup>),
}

impl NimResult {
    /// `None` for a round that is not over.
    pub fn of(round: &NimRound, results: &[RoundResult], visit: &Visit) -> Option<Self> {
        let ending = play::ending(round)?;
        let is_won = ending == Ending::Won;
        let after_puzzle = round
            .setup()
            .daily
            .map(|_| AfterPuzzle::of(Puzzle::Nim, round.id(), results, visit.today));
        let news = after_puzzle.as_ref().and_then(|after_puzzle| after_puzzle.news.clone());
        Some(Self {
            ending,
            title: play::winner(round)?,
            is_cheered: is_won || round.setup().opponent == Opponent::Friend,
            standing: sentences([Some(standing(round, is_won, results, visit)), news]),
            share: share(round, is_won, visit),
            can_undo: round.can_undo()
                && round.setup().opponent != Opponent::ByLink
                && (round.is_practice() || round.setup().opponent == Opponent::Friend),
            next_step: after_puzzle
                .map_or_else(|| next_step(round), |after_puzzle| after_puzzle.next_step),
        })
    }
}

fn standing(round: &NimRound, is_won: bool, results: &[RoundResult], visit: &Visit) -> String {
    let setup = round.setup();
    let records = match round.is_counted() {
        false => (setup.opponent == Opponent::Bot && !visit.is_embedded).then(t::not_counted),
        true if setup.daily.is_some() => None,
        true => {
            Some(NimStats::of_table(results, &table_of(setup)).standing(is_won, round.thinking()))
        }
    };
    sentences([words::latest_move(round.seated(), setup.opponent, setup.look), records])
}

/// A daily game is shared as one coloured square for each of the player's moves. Any other game is
/// shared as the link to its review.
fn share(round: &NimRound, is_won: bool, visit: &Visit) -> Option<Share> {
    let (seated, setup) = (round.seated(), round.setup());
    if let Some(day) = setup.daily.filter(|_| round.is_counted()) {
        let leaders = seated.game.leaders().into_iter().skip(1).step_by(2);
        let squares = leaders.map(|seat| if seated.side(seat) == Side::You { "🟩" } else { "❌" });
        let score = if is_won { t::daily_nim_won() } else { t::daily_nim_lost() };
        return Some(daily::words::share(day, t::nim(), score, squares.collect(), visit));
    }
    let game = NimSetup::of_game(&seated.game, setup.opponent, setup.look);
    let (label, replay) = match setup.opponent {
        Opponent::ByLink => (t::send_link(), round.for_friend()),
        _ => (t::share(), NimSetup { first: Some(seated.opener), level: setup.level, ..game }),
    };
    (!visit.is_embedded && setup.daily.is_none())
        .then(|| Share { label, text: visit.link(&replay.query()) })
}

fn next_step(round: &NimRound) -> (String, NextStep<NimSetup>) {
    let setup = round.setup();
    let was_all_in_link = !round.can_undo() || setup.opponent == Opponent::ByLink;
    if setup.id.is_some() || !setup.moves.is_empty() && was_all_in_link {
        (t::play_again(), NextStep::Open(NimSetup { moves: Vec::new(), id: None, ..setup.clone() }))
    } else {
        (t::play_again(), NextStep::SameAgain)
    }
}
