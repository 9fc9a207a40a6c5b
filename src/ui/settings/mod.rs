//! The settings.

mod data;
mod screen;

pub use screen::SettingsScreen;
