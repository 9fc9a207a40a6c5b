//! What a visit does, in plain Rust: links, rounds, results, settings and how they are saved.

pub mod backup;
pub mod builder;
pub mod bulls;
pub mod choices;
pub mod daily;
pub mod html;
pub mod link;
pub mod nim;
pub mod online;
pub mod results;
pub mod round;
mod saved_rounds;
pub mod store;
pub mod template;
pub mod typed;

pub use crate::online::Millis;
