//! The chunk for teachers, their classes and authors, which a player does without.

use super::{
    builder,
    chunk::{Chunk, LoadError, wasm_split},
    kit::Node,
    shell::Shell,
    tasks,
};
use crate::app::tasks::TasksLink;

pub struct Teaching {
    pub builder: fn(Shell) -> Node,
    pub tasks: fn(Shell, &TasksLink) -> Node,
}

pub static TEACHING: Chunk<Teaching> = Chunk::new(|| Box::pin(load_teaching()));

#[wasm_split(teaching, fallible, wasm_split_path = leptos::wasm_split)]
fn load_teaching() -> Result<Teaching, LoadError> {
    Ok(Teaching { builder: builder::screen, tasks: tasks::screen })
}
