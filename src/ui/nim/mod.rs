//! Nim's screens.

pub mod board;
mod coach;
mod columns;
mod course;
pub mod picker;
mod play;
pub mod puzzle;
mod reasons;
mod records;
mod result;
pub mod review;
mod sprint;
pub mod words;

use board::Scene;
pub use course::{lesson_title, screen as lesson_screen};
pub use puzzle::screen as puzzle_screen;
pub use records::records;
pub use sprint::screen as sprint_screen;

use super::{
    frame::frame,
    kit::{self, Node, begin_stage, div, keyed, paragraphs, span},
    session::Session,
    shell::Shell,
    text as t,
};
use crate::{
    app::{
        choices::{Opponent, Side},
        nim::{NimRound, NimSetup, Table},
    },
    engine::{dice, nim::Game},
};

type NimSession = Session<NimRound>;

pub fn screen(shell: Shell, setup: &NimSetup) -> Node {
    let session = Session::open(shell, setup);
    let stage = keyed(session.stage(), move |&is_over| {
        begin_stage("#result, #confirm");
        if is_over { result::view(session) } else { play::view(session) }
    });
    let opponent = match setup.opponent {
        Opponent::Bot => words::bot(setup.level),
        other => words::opponent(other),
    };
    let tools = div("contents").child(span("soft", opponent)).child(rules());
    let title = setup.mode.filter(|_| setup.heaps.is_none()).map_or_else(t::nim, words::mode_title);
    let title = if setup.daily.is_some() { t::daily() } else { title };
    frame(shell, "game", title, tools, div("contents").child(stage))
}

pub fn rules() -> Node {
    let texts = vec![
        t::nim_rules_moves(),
        t::nim_rules_modes(),
        t::nim_rules_counting(),
        t::nim_rules_controls(),
    ];
    kit::rules("nim-rules", t::nim_rules_title(), paragraphs(texts))
}

/// A small picture of a game with this set-up.
pub fn sample(setup: &NimSetup) -> Option<Node> {
    let table =
        Table { game: Game::new(setup.draw_start(true, &mut dice(1)).ok()?), opener: Side::You };
    Some(board::felt(&Scene::still(&table, setup.look)).class_if("small", true).decorative())
}
