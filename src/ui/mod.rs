//! Leptos components. They show what the view models in `app` give them, and send actions.

mod app;
mod bulls;
mod chunk;
mod components;
mod context;
mod embed;
mod keys;
mod language;
mod nim;
mod online;
mod reactive;
mod router;
mod screens;
mod session;
#[cfg(feature = "site")]
pub mod sketch;
mod worker;

pub use app::start;
