//! Leptos components. They show what the view models in `app` say, and pass on what the player does.

mod app;
mod builder;
mod bulls;
mod components;
mod context;
mod embed;
mod figure;
mod focus;
mod home;
mod input;
mod nim;
mod online;
mod places;
mod prelude;
mod reactive;
mod round;
mod router;
mod settings;
pub mod sketch;
mod tasks;
mod training;
mod worker;

pub use app::start;
