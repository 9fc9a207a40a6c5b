//! Leptos views: they show state and send actions. All wording is in `text`.

mod backup;
mod builder;
mod bulls;
mod chunk;
mod daily;
mod frame;
mod guest;
mod home;
mod kit;
mod menus;
mod nim;
mod online;
mod refusals;
mod router;
mod session;
mod settings;
mod shell;
mod stats;
mod text;
mod worker;

pub use router::mount;
