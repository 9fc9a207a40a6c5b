//! The chunk with all that explains a round of Bulls and Cows, none of which a first guess needs.

use std::sync::Arc;

use super::{help::Help, practice, result, rules, solver, switches};
use crate::{
    app::bulls::{BullsRound, guide},
    engine::bulls::Turn,
    ui::{
        chunk::{Chunk, LoadError, wasm_split, when_loaded},
        kit::Node,
        session::Session,
        shell::Shell,
    },
};

pub struct Coach {
    pub result: fn(Session<BullsRound>) -> Node,
    pub practice: fn(Session<BullsRound>) -> Arc<dyn Help>,
    pub how_to_play: fn(Shell) -> Node,
    pub options: fn(Shell) -> Node,
    pub tip: fn(&[Turn]) -> Option<String>,
    pub load_solver: fn(),
}

pub static COACH: Chunk<Coach> = Chunk::new(|| Box::pin(load_bulls_coach()));

#[wasm_split(coach, fallible, wasm_split_path = leptos::wasm_split)]
fn load_bulls_coach() -> Result<Coach, LoadError> {
    Ok(Coach {
        result: result::view,
        practice: practice::help,
        how_to_play: rules::how_to_play,
        options: switches::options,
        tip: guide::tip,
        load_solver: solver::load,
    })
}

/// The rules dialog, for a screen of the first load.
pub fn rules_on_demand(shell: Shell) -> Node {
    rules::dialog(Box::new(move || {
        when_loaded(Box::new(move || Ok((COACH.get()?.how_to_play)(shell))))
    }))
}
