//! The chunk with all that explains a round of Bulls and Cows, none of which a first guess needs.

use leptos::prelude::*;

use super::{help::Help, practice, result::RoundResult, solver};
use crate::{
    app::bulls::BullsRound,
    ui::{
        chunk::{Chunk, LoadError, wasm_split},
        session::Session,
    },
};

pub struct Coach {
    pub result: fn(Session<BullsRound>) -> AnyView,
    pub help: fn(Session<BullsRound>) -> Help,
    pub load_solver: fn(),
}

pub static COACH: Chunk<Coach> = Chunk::new(|| Box::pin(load_bulls_coach()));

#[wasm_split(coach, fallible, wasm_split_path = leptos::wasm_split)]
fn load_bulls_coach() -> Result<Coach, LoadError> {
    Ok(Coach {
        result: |session| view! { <RoundResult session /> }.into_any(),
        help: practice::help,
        load_solver: solver::load,
    })
}
