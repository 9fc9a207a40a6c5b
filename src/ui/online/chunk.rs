//! The chunk with the views that talk to the online worker.

use leptos::prelude::*;

use super::{compare::ComparisonCard, screen::OnlineScreen};
use crate::{
    app::routes::Invitation,
    engine::bulls::Length,
    ui::chunk::{Chunk, LoadError, wasm_split},
};

pub struct OnlineViews {
    pub screen: fn(Invitation) -> AnyView,
    pub comparison: fn(Length, u32) -> AnyView,
}

pub static ONLINE: Chunk<OnlineViews> = Chunk::new(|| Box::pin(load_online_views()));

#[wasm_split(lobby, fallible, wasm_split_path = leptos::wasm_split)]
fn load_online_views() -> Result<OnlineViews, LoadError> {
    Ok(OnlineViews {
        screen: |invitation| view! { <OnlineScreen invitation /> }.into_any(),
        comparison: |length, guesses| view! { <ComparisonCard length guesses /> }.into_any(),
    })
}
