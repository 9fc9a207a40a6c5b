//! The chunk with all that explains or shares a game of Nim, none of which a first move needs.

use super::{hints::HintPanel, puzzle, result};
use crate::{
    app::nim::{Board, NimRound, NimSetup, play},
    ui::{
        chunk::{Chunk, LoadError, wasm_split},
        kit::{Node, share_button},
        session::Session,
        shell::Shell,
    },
};

pub struct Coach {
    pub result: fn(Session<NimRound>) -> Node,
    pub puzzle: fn(Shell, &NimSetup) -> Node,
    pub hints: fn(HintPanel, &Board) -> Node,
    pub send_link: fn(Shell, &NimRound) -> Node,
}

pub static COACH: Chunk<Coach> = Chunk::new(|| Box::pin(load_nim_coach()));

#[wasm_split(coach, fallible, wasm_split_path = leptos::wasm_split)]
fn load_nim_coach() -> Result<Coach, LoadError> {
    Ok(Coach {
        result: result::view,
        puzzle: puzzle::screen,
        hints: HintPanel::view,
        send_link: |shell, round| {
            share_button("go grow", play::message_to_friend(round, &shell.visit()))
        },
    })
}
