//! Nim's screens.

pub mod board;
mod columns;
mod course;
mod hints;
pub mod picker;
mod play;
pub mod puzzle;
mod reasons;
mod records;
mod result;
pub mod retry;
mod review;
mod sprint;
pub mod words;

use board::Scene;
pub use course::{lesson_title, screen as lesson_screen};
pub use records::records;
pub use sprint::screen as sprint_screen;

use super::{
    chunk::{Chunk, Download, LoadError, keyed_with_chunks, wasm_split},
    frame::frame,
    kit::{self, Node, begin_stage, div, paragraphs, share_button, span},
    session::Session,
    shell::Shell,
    text as t,
};
use crate::{
    app::{
        choices::{Look, Opponent, Side},
        nim::{NimRound, NimSetup, Table},
        round::Round,
    },
    engine::{dice, nim::Game},
};

type NimSession = Session<NimRound>;

/// What explains or shares a game, none of which a first move needs.
struct Coach {
    result: fn(NimSession) -> Node,
    puzzle: fn(Shell, &NimSetup) -> Node,
    hints: fn(hints::Hints, &Table, Look, bool) -> Node,
    share_button: fn(&str, String, String) -> Node,
}

static COACH: Chunk<Coach> = Chunk::new(|| Box::pin(load_coach()));

#[wasm_split(coach, fallible, wasm_split_path = leptos::wasm_split)]
fn load_coach() -> Result<Coach, LoadError> {
    Ok(Coach {
        result: result::view,
        puzzle: puzzle::screen,
        hints: hints::Hints::panel,
        share_button,
    })
}

pub fn screen(shell: Shell, setup: &NimSetup) -> Result<Node, Download> {
    if setup.puzzle {
        return Ok((COACH.get()?.puzzle)(shell, setup));
    }
    if setup.practice || setup.opponent == Opponent::Post {
        COACH.get()?;
    }
    let session: NimSession = Session::open(shell, setup);
    let winner = move || {
        let round = session.peek();
        Some(words::winner(round.table().winner()?, round.setup().opponent))
    };
    let view = move |is_over| {
        begin_stage("#result, #confirm");
        if is_over {
            return Ok((COACH.get()?.result)(session));
        }
        // A round that an undo has made practice resumes with its hints.
        if session.peek().is_practice() {
            COACH.get()?;
        }
        Ok(play::view(session))
    };
    let stage =
        keyed_with_chunks(session.stage(), view, move |wait| session.bare_result(winner(), wait));
    let opponent = match setup.opponent {
        Opponent::Bot => words::bot(setup.level),
        other => words::opponent(other),
    };
    let tools = div("contents").child(span("soft", opponent)).child(rules());
    let title = setup.mode.filter(|_| setup.heaps.is_none()).map_or_else(t::nim, words::mode_title);
    let title = if setup.daily.is_some() { t::daily() } else { title };
    Ok(frame(shell, "game", title, tools, div("contents").child(stage)))
}

pub fn rules() -> Node {
    kit::rules(
        "nim-rules",
        t::nim_rules_title(),
        Box::new(|| {
            paragraphs(vec![
                t::nim_rules_moves(),
                t::nim_rules_controls(),
                t::nim_rules_modes(),
                t::nim_rules_counting(),
            ])
        }),
    )
}

/// A small picture of a game with this set-up.
pub fn sample(setup: &NimSetup) -> Option<Node> {
    let table =
        Table { game: Game::new(setup.draw_start(true, &mut dice(1)).ok()?), opener: Side::You };
    Some(board::felt(&Scene::still(&table, setup.look)).class_if("small", true).decorative())
}
