//! The chunk with all that explains a round of Bulls and Cows, none of which a first guess needs.

use std::sync::Arc;

use super::{help::Help, practice, result, solver};
use crate::{
    app::bulls::BullsRound,
    ui::{
        chunk::{Chunk, LoadError, wasm_split},
        kit::Node,
        session::Session,
    },
};

pub struct Coach {
    pub result: fn(Session<BullsRound>) -> Node,
    pub practice: fn(Session<BullsRound>) -> Arc<dyn Help>,
    pub load_solver: fn(),
}

pub static COACH: Chunk<Coach> = Chunk::new(|| Box::pin(load_bulls_coach()));

#[wasm_split(coach, fallible, wasm_split_path = leptos::wasm_split)]
fn load_bulls_coach() -> Result<Coach, LoadError> {
    Ok(Coach { result: result::view, practice: practice::help, load_solver: solver::load })
}
