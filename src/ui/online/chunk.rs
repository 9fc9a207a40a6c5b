//! The chunk with the views that talk to the online worker.

use super::{compare, duel, relay_test, screen::screen};
use crate::{
    app::routes::Invitation,
    engine::bulls::Length,
    ui::{
        chunk::{Chunk, LoadError, wasm_split},
        kit::Node,
        shell::Shell,
    },
};

pub struct OnlineViews {
    pub screen: fn(Shell, &Invitation) -> Node,
    pub duel: fn(Shell, &str, &str) -> Node,
    pub relay_test: fn(Shell, &str) -> Node,
    pub comparison: fn(Shell, Length, u32) -> Node,
}

pub static ONLINE: Chunk<OnlineViews> = Chunk::new(|| Box::pin(load_online_views()));

#[wasm_split(lobby, fallible, wasm_split_path = leptos::wasm_split)]
fn load_online_views() -> Result<OnlineViews, LoadError> {
    Ok(OnlineViews {
        screen,
        duel: duel::screen,
        relay_test: relay_test::view,
        comparison: compare::card,
    })
}
