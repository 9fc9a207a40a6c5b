//! The screens of Bulls and Cows.

mod challenge;
mod clue;
mod history;
mod notepad;
mod pad;
mod party;
mod play;
mod practice;
mod records;
mod result;
mod reverse;
mod review;
mod solver;

pub use challenge::screen as challenge_screen;
pub use clue::notation_switch;
pub use party::{screen as party_screen, setup_screen as party_setup_screen};
pub use records::records;
pub use reverse::screen as reverse_screen;

use super::{
    frame::frame,
    kit::{self, Node, begin_stage, div, keyed, live, p, span, switch},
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
    engine::bulls::{Code, Length, Turn},
};

type BullsSession = Session<BullsRound>;

pub fn screen(shell: Shell, setup: &BullsSetup) -> Node {
    let (session, length) = (Session::open(shell, setup), setup.length);
    let is_over = session.stage();
    let stage = keyed(is_over, move |&is_over| {
        begin_stage("#result, #entry");
        if is_over { result::view(session) } else { play::view(session) }
    });
    let best = live(move || {
        // The end of a round may bring a new best.
        is_over();
        let best = shell.records(|store| BullsStats::of(store.results(), length).best());
        span("soft", best.map_or_else(t::no_best, t::best))
            .test_id("best")
            .attr("data-value", joined(best, ""))
    });
    let tools = div("contents").child(best).child(rules(shell));
    frame(shell, "game", t::digits(length.digits()), tools, div("contents").child(stage))
}

pub fn rules(shell: Shell) -> Node {
    let content = div("stack")
        .child(p("", t::bulls_rules_secret()))
        .child(live(move || p("", clue::legend(shell.setting()))))
        .child(p("", t::bulls_rules_example()))
        .child(live(move || sample(shell, Length::Three).class_if("example", true)))
        .child(p("", t::bulls_rules_controls()))
        .child(live(move || notation_switch(shell)));
    kit::rules("bulls-rules", t::bulls_rules_title(), content)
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
