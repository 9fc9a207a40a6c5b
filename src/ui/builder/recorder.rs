//! The board on which an author plays the moves of a replay, for both sides.

use leptos::prelude::*;

use crate::{
    app::{
        base::choices::Opponent,
        builder::{Draft, Recording},
        bulls::Notes,
        display::Status,
        nim::{Access, Board, words},
        refusals::explain_guess,
        text as t,
    },
    engine::bulls::{Length, reasoning::Cited},
    ui::{
        bulls::{Pad, history},
        frame::frame_with_back,
        kit::{Child, Node, button, div, live, p, plain_button, status_line, watch},
        nim::{Picker, confirm_move, tabletop},
        shell::Shell,
    },
};

pub fn screen(shell: Shell, draft: RwSignal<Draft>, first: Recording) -> Node {
    let recording = RwSignal::new(first.clone());
    watch(move || {
        let recorded = recording.get();
        draft.update(|draft| recorded.write_into(draft));
    });
    let board = match first {
        Recording::Nim(seated, look) => {
            nim(shell, recording, Board::new(seated, look, Access::Open))
        }
        Recording::Bulls(game) => bulls(shell, recording, game.length()),
    };
    let back = plain_button("back").label(t::back()).on_click(move |_| shell.end_detour());
    let done = button("plain done", t::done(), move || shell.end_detour());
    let ends = [back.into_child(), done.into_child()];
    frame_with_back(shell, "game", t::record_moves(), ends, div("contents").child(board))
}

fn undo(recording: RwSignal<Recording>, class: &str) -> Node {
    button(class, t::undo(), move || recording.update(Recording::undo))
        .enabled(recording.get().moves() > 0)
        .repeatable()
}

fn nim(shell: Shell, recording: RwSignal<Recording>, first: Board) -> AnyView {
    let board = move || match recording.get() {
        Recording::Nim(seated, look) => {
            let access = Access::open_if(seated.turn().is_some());
            Board::new(seated, look, access)
        }
        Recording::Bulls(_) => first.clone(),
    };
    let picker = Picker::new(shell, board, move |step| {
        if let Recording::Nim(seated, _) = &mut *recording.write() {
            _ = seated.game.play(step);
        }
    });
    live(move || {
        let Board { seated, look, .. } = picker.board();
        let winner = seated.winner().map(|side| words::winner(side, Opponent::Friend));
        let state = winner.or(seated.turn().map(|side| words::turn(side, Opponent::Friend)));
        let status = Status::new(
            state.unwrap_or_default(),
            words::latest_move(&seated, Opponent::Friend, look),
        );
        let buttons = div("row").child(undo(recording, "plain")).child(confirm_move(picker));
        tabletop(picker, status_line(status).role("status"), None, buttons)
    })
}

fn bulls(shell: Shell, recording: RwSignal<Recording>, length: Length) -> AnyView {
    let submit = move |code| match &mut *recording.write() {
        Recording::Bulls(game) => game.guess(code).map(drop).map_err(explain_guess),
        Recording::Nim(..) => Ok(()),
    };
    let pad = Pad::new(shell, length, Callback::new(submit));
    live(move || {
        let Recording::Bulls(game) = recording.get() else { return div("") };
        let top = div("rule row")
            .child(p("soft grow", t::lock_secret_is(game.secret())))
            .child(undo(recording, "quiet"));
        let turns = history::scroller(
            shell,
            game.turns(),
            &Notes::default(),
            Cited::NONE,
            t::no_guess_yet(),
        );
        div("table guessing").child(top).child(turns).child(pad.dock(t::guess()))
    })
}
