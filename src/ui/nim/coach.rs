//! The chunk with all that explains or shares a game of Nim, none of which a first move needs.

use leptos::prelude::*;

use super::{hints::HintPanel, puzzle::PuzzleScreen, result::GameResult};
use crate::{
    app::nim::{Board, NimRound, NimSetup, play},
    ui::{
        chunk::{Chunk, LoadError, wasm_split},
        components::ShareButton,
        context::use_navigator,
        session::Session,
    },
};

pub struct Coach {
    pub result: fn(Session<NimRound>) -> AnyView,
    pub puzzle: fn(NimSetup) -> AnyView,
    pub hints: fn(Memo<Board>) -> AnyView,
    pub send_link: fn(&NimRound) -> AnyView,
}

pub static COACH: Chunk<Coach> = Chunk::new(|| Box::pin(load_nim_coach()));

#[wasm_split(coach, fallible, wasm_split_path = leptos::wasm_split)]
fn load_nim_coach() -> Result<Coach, LoadError> {
    Ok(Coach {
        result: |session| view! { <GameResult session /> }.into_any(),
        puzzle: |setup| view! { <PuzzleScreen setup /> }.into_any(),
        hints: |board| view! { <HintPanel board /> }.into_any(),
        send_link: |round| {
            let share = play::message_to_friend(round, &use_navigator().visit());
            view! { <ShareButton class="go grow" share /> }.into_any()
        },
    })
}
