//! The screens of Bulls and Cows.

mod challenge;
mod clue;
mod history;
mod notepad;
mod pad;
mod party;
mod party_setup;
mod play;
mod practice;
mod records;
mod result;
mod reverse;
mod review;
mod share;
mod solver;

use std::sync::Arc;

pub use challenge::screen as challenge_screen;
pub use clue::notation_switch;
pub use party::screen as party_screen;
pub use party_setup::screen as party_setup_screen;
pub use records::records;
pub use reverse::screen as reverse_screen;

use super::{
    chunk::{Chunk, Download, LoadError, keyed_with_chunks, wasm_split},
    frame::frame,
    kit::{self, Node, begin_stage, div, live, p, span, switch},
    session::Session,
    shell::Shell,
    text as t,
};
use crate::{
    app::{
        bulls::{BullsRound, BullsSetup, BullsStats, Notes},
        choices::Choice,
        typed::joined,
    },
    engine::bulls::{Code, Length, Outcome, Turn},
};

type BullsSession = Session<BullsRound>;

/// What explains a round, none of which a first guess needs.
struct Coach {
    result: fn(BullsSession) -> Node,
    practice: fn(BullsSession) -> Arc<dyn play::Help>,
    warm_up: fn(),
}

static COACH: Chunk<Coach> = Chunk::new(|| Box::pin(load_coach()));

#[wasm_split(coach, fallible, wasm_split_path = leptos::wasm_split)]
fn load_coach() -> Result<Coach, LoadError> {
    Ok(Coach { result: result::view, practice: practice::help, warm_up: solver::warm_up })
}

pub fn screen(shell: Shell, setup: &BullsSetup) -> Result<Node, Download> {
    let practice = if setup.practice { Some(COACH.get()?.practice) } else { None };
    let (session, length): (BullsSession, _) = (Session::open(shell, setup), setup.length);
    let is_over = session.stage();
    let ending = move || {
        let game = session.peek().game;
        Some(match game.outcome()? {
            Outcome::Won => t::solved_in(game.turns().len()),
            Outcome::GaveUp => format!("{} {}", t::secret_was(), game.secret()),
        })
    };
    let view = move |is_over| {
        begin_stage("#result, #entry");
        Ok(match is_over {
            true => (COACH.get()?.result)(session),
            false => play::view(session, practice.map(|help| help(session))),
        })
    };
    let stage = keyed_with_chunks(is_over, view, move |wait| session.bare_result(ending(), wait));
    let best = live(move || {
        // The end of a round may bring a new best.
        is_over();
        let best =
            shell.records(|store| Some(BullsStats::of(store.results_at_hand()?, length).best()));
        span("soft", best.map(|best| best.map_or_else(t::no_best, t::best)))
            .test_id("best")
            .attr("data-value", joined(best.flatten(), ""))
    });
    let tools = div("contents").child(best).child(rules(shell));
    Ok(frame(shell, "game", t::digits(length.digits()), tools, div("contents").child(stage)))
}

pub fn rules(shell: Shell) -> Node {
    let content = move || {
        div("stack")
            .child(p("", t::bulls_rules_secret()))
            .child(p("", clue::legend(shell.setting())))
            .child(p("", t::bulls_rules_example()))
            .child(sample(shell, Length::Three).class_if("example", true))
            .child(p("", t::bulls_rules_controls()))
            .child(notation_switch(shell))
    };
    kit::rules("bulls-rules", t::bulls_rules_title(), Box::new(content))
}

/// Three guesses at the secret 072, or 0724.
pub fn sample(shell: Shell, length: Length) -> Node {
    let code = |digits: &[u8]| Code::new(&digits[..length.digits()]).ok();
    let turn = |digits: &[u8; 4]| {
        let guess = code(digits)?;
        Some(Turn { guess, clue: code(&[0, 7, 2, 4])?.clue(guess) })
    };
    let turns = [[3, 5, 6, 8], [7, 0, 1, 9], [0, 2, 9, 4]];
    let rows = turns
        .iter()
        .filter_map(turn)
        .map(|turn| history::line("li", turn, shell.setting(), &Notes::default()));
    kit::el("ul", "history sample").children(rows)
}

pub fn length_switch(chosen: Length, choose: impl Fn(Length) + 'static) -> Node {
    switch(t::secret_length(), Length::ALL, chosen, |length| t::digits(length.digits()), choose)
}
