//! "Find the winning move", on a position from a link or from a finished game.

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    board::{self, Scene},
    picker::Picker,
    play::BOT_PAUSE,
    reasons, words,
};
use crate::{
    app::{
        choices::{Look, Opponent},
        link::Route,
        nim::{Attempt, NimSetup, Table},
    },
    engine::{dice, nim::Game},
    platform::{document, random},
    ui::{
        frame::frame,
        guest,
        kit::{Node, after, button, careful_button, div, el, live, once_drawn, p, span, watch},
        shell::Shell,
        text as t,
    },
};

/// The button that leads on, given whether the puzzle is solved.
pub type Onward = Arc<dyn Fn(bool) -> Option<Node> + Send + Sync>;

pub fn screen(shell: Shell, setup: &NimSetup) -> Node {
    let game = setup.game(false, &mut dice(random::spark().seed));
    let first = Some(Table::for_mover(game.clone()).opener);
    let play_on = NimSetup {
        first,
        level: setup.level,
        ..NimSetup::of_game(&game, Opponent::Bot, setup.look)
    };
    let onward: Onward = Arc::new(move |is_solved| {
        let whole = Route::Nim(play_on.clone());
        is_solved.then(|| {
            careful_button("go grow", t::play_this_game(), move || shell.replace(whole.clone()))
        })
    });
    frame(shell, "game", t::puzzle(), super::rules(), view(shell, game, setup.look, onward, report))
}

/// Tells the page around an embedded puzzle.
fn report(attempt: &Attempt) {
    guest::nim_move(attempt.table());
    guest::end("nim", if attempt.is_right() == Some(true) { "won" } else { "lost" }, 1);
}

pub fn view(shell: Shell, game: Game, look: Look, onward: Onward, answered: fn(&Attempt)) -> Node {
    let attempt = RwSignal::new(Attempt::new(game));
    let shows_answer = RwSignal::new(false);
    let open_table = move || {
        Some(attempt.get())
            .filter(|attempt| attempt.answer().is_none())
            .map(|attempt| attempt.table().clone())
    };
    let picker = Picker::new(shell, look, open_table, move |step| {
        attempt.update(|attempt| attempt.play(step));
        let made = attempt.get();
        let is_right = made.is_right() == Some(true);
        shell.announce(if is_right { t::right() } else { t::that_loses() });
        answered(&made);
        once_drawn(|| _ = document::focus(".dock .go"));
    });
    watch(move || {
        if let Some(step) = attempt.get().refutation() {
            after(BOT_PAUSE + 300, move || attempt.update(|attempt| attempt.play(step)));
        }
    });
    let content = live(move || {
        let now = attempt.get();
        let (table, question) = (now.table(), now.question());
        let start = table.game.start();
        let reset = move || attempt.update(Attempt::reset);
        let (title, detail, buttons) = match now.is_right() {
            None => {
                let answer =
                    shows_answer.get().then(|| words::winning_moves(start, &question, look));
                (
                    t::find_the_winning_move(),
                    answer,
                    div("row").child(onward(false)).child(picker.confirm_button(table)),
                )
            }
            Some(true) => {
                let again = button("plain", t::again(), reset);
                (
                    t::right(),
                    Some(reasons::aim(start, &question, look)),
                    div("row").child(again).child(onward(true)),
                )
            }
            Some(false) => {
                let show = button("plain grow", t::show_answer(), move || {
                    shows_answer.set(true);
                    reset();
                });
                let end = table.winner().map(|winner| words::winner(winner, Opponent::Bot));
                let detail = end.or_else(|| words::latest_move(table, Opponent::Bot, look));
                (
                    t::that_loses(),
                    detail,
                    div("row").child(show).child(
                        careful_button("go grow", t::try_again(), reset).test_id("try-again"),
                    ),
                )
            }
        };
        let scene = match (now.is_right(), now.refutation()) {
            (None, _) => picker.scene(table),
            (_, marked) => Scene { marked, is_lifting: true, ..Scene::still(table, look) },
        };
        let verdict =
            p("", el("b", "").class_if("good", now.is_right() == Some(true)).child(title))
                .child(" ")
                .child(span("soft", detail));
        board::table(&scene, picker.refusal().unwrap_or(verdict.test_id("verdict")), None, buttons)
    });
    div("contents").child(content)
}
