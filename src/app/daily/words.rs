//! What is said about the daily puzzles.

use super::puzzle::Puzzle;
use crate::app::{
    base::{choices::Page, day::Day, query::QueryWriter, visit::Visit},
    display::Share,
    store::RoundResult,
    text as t,
};

pub fn date(day: Day) -> String {
    let [year, month, day] = day.parts();
    t::date(day, month, year)
}

pub fn title(puzzle: Puzzle) -> String {
    match puzzle {
        Puzzle::Bulls(length) => [t::bulls_and_cows(), t::digits(length.digits())].join(" · "),
        Puzzle::Lock => t::crack_the_lock(),
        Puzzle::Nim => t::daily_nim(),
    }
}

pub fn short_title(puzzle: Puzzle) -> String {
    match puzzle {
        Puzzle::Bulls(length) => t::digits(length.digits()),
        Puzzle::Lock => t::lock(),
        Puzzle::Nim => t::nim(),
    }
}

pub fn state(puzzle: Puzzle, result: Option<&RoundResult>) -> String {
    match (puzzle, result.map(|result| (result.won, result.score))) {
        (Puzzle::Lock, None) => t::lock_still_shut(),
        (_, None) => t::daily_open(),
        (Puzzle::Bulls(_), Some((true, guesses))) => t::solved_in(guesses),
        (Puzzle::Lock, Some((true, tries))) => t::lock_opened_at(tries),
        (Puzzle::Bulls(_) | Puzzle::Lock, Some((false, _))) => t::gave_up(),
        (Puzzle::Nim, Some((true, _))) => t::you_won(),
        (Puzzle::Nim, Some((false, _))) => t::they_won(t::the_bot()),
    }
}

/// The warning before a daily puzzle that is played late or a second time.
pub fn caveat(day: Day) -> String {
    t::daily_not_counted(date(day))
}

/// `picture` shows how it went, and nothing that would help another player.
pub fn share(day: Day, game: String, score: String, picture: String, visit: &Visit) -> Share {
    let link = visit.link(&QueryWriter::written(|query| query.choice(Some(Page::Daily))));
    let lines = [t::daily_share_title(date(day), game), score, picture, link];
    Share { label: t::share(), text: lines.join("\n") }
}
