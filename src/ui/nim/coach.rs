//! The chunk with all that explains or shares a game of Nim, and with all that sets up or draws
//! an unusual one. A first move in one of the three modes needs none of it.

use super::{
    hints::HintPanel,
    options, puzzle, result, rules,
    tiles::{TILES, Tiles},
};
use crate::{
    app::{
        correspondence,
        nim::{Board, NimRound, NimSetup, guide, play},
        store::Store,
    },
    ui::{
        chunk::{Chunk, LoadError, wasm_split, when_loaded},
        kit::{Node, share_button},
        session::Session,
        shell::Shell,
    },
};

pub struct Coach {
    pub result: fn(Session<NimRound>) -> Node,
    pub puzzle: fn(Shell, &NimSetup) -> Node,
    pub hints: fn(HintPanel, &Board) -> Node,
    pub later_tip: fn(&NimRound) -> String,
    pub send_link: fn(Shell, &NimRound) -> Node,
    pub game_as_it_stands: fn(&NimSetup, &mut Store) -> Option<(NimSetup, String)>,
    pub how_to_play: fn(&NimSetup) -> Node,
    pub tiles: Tiles,
    pub options: fn(Shell) -> Node,
}

pub static COACH: Chunk<Coach> = Chunk::new(|| Box::pin(load_nim_coach()));

#[wasm_split(coach, fallible, wasm_split_path = leptos::wasm_split)]
fn load_nim_coach() -> Result<Coach, LoadError> {
    Ok(Coach {
        result: result::view,
        puzzle: puzzle::screen,
        hints: HintPanel::view,
        later_tip: guide::later_tip,
        send_link: |shell, round| {
            share_button("go grow", play::message_to_friend(round, &shell.visit()))
        },
        game_as_it_stands: correspondence::game_as_it_stands,
        how_to_play: rules::how_to_play,
        tiles: TILES,
        options: options::view,
    })
}

/// The rules dialog, for a screen of the first load.
pub fn rules_on_demand(setup: NimSetup) -> Node {
    rules::dialog(Box::new(move || {
        let setup = setup.clone();
        when_loaded(Box::new(move || Ok((COACH.get()?.how_to_play)(&setup))))
    }))
}
