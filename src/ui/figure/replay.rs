//! The small player that steps through a game.

use leptos::prelude::*;

use crate::{
    app::{
        bulls::Notes,
        figure::{Replay, Subject},
        routes::Route,
        text as t,
    },
    engine::bulls::reasoning::Cited,
    ui::{
        bulls::history,
        frame::frame,
        kit::{Node, button, div, live, on_game_key, p, status_line},
        nim::{TILES, felt, hooked},
        shell::Shell,
    },
};

pub fn screen(shell: Shell, replay: Replay) -> Node {
    let (moves, shown) = (replay.moves(), RwSignal::new(0_usize));
    on_game_key(move |key, _| {
        shown.set(match key {
            "ArrowLeft" => shown.get().saturating_sub(1),
            "ArrowRight" => moves.min(shown.get() + 1),
            "Home" => 0,
            "End" => moves,
            _ => return false,
        });
        true
    });
    let longest = replay.longest_caption();
    let player = live(move || {
        let ply = shown.get();
        let step = |class, label, to: Option<usize>| {
            button(class, "", move || shown.set(to.unwrap_or(ply)))
                .label(label)
                .enabled(to.is_some())
                .repeatable()
        };
        let game = replay.taken_over(ply).and_then(route);
        let is_playable = game.is_some();
        let take_over = button("plain grow", t::play_from_here(), move || {
            game.iter().for_each(|game| shell.go(game.clone()))
        });
        let buttons = div("row")
            .child(step("plain icon previous", t::previous_move(), ply.checked_sub(1)))
            .child(step("go icon next", t::next_move(), (ply < moves).then_some(ply + 1)))
            .child(take_over.enabled(is_playable).test_id("play-from-here"));
        let caption =
            div("caption").attr("data-longest", &longest).role("status").test_id("caption");
        div("player")
            .test_id("replay")
            .data("data-ply", &ply)
            .child(p("rule soft", replay.rule()))
            .child(board(shell, &replay, ply))
            .child(caption.child(status_line(replay.caption(ply))))
            .child(buttons)
    });
    frame(shell, "game replaying", t::replay(), "", div("contents").child(player))
}

fn board(shell: Shell, replay: &Replay, ply: usize) -> Node {
    match replay.board(ply) {
        Some(board) => hooked(felt(&board, None, Some(TILES)), &board.seated).attr_if(
            "tabindex",
            "0",
            board.scrolls_without_controls(),
        ),
        None => history::scroller(
            shell,
            replay.turns(ply),
            &Notes::default(),
            Cited::NONE,
            t::no_guess_yet(),
        ),
    }
}

fn route(game: Subject) -> Option<Route> {
    match game {
        Subject::Nim(setup) => Some(Route::Nim(setup)),
        Subject::Bulls(setup) => Some(Route::Bulls(setup)),
        Subject::Clues(_) | Subject::Lock(_) => None,
    }
}
