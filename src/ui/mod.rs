//! Leptos views: they show state and send actions. All wording is in `text`.

mod backup;
mod bad_link;
mod bulls;
mod frame;
mod home;
mod kit;
mod nim;
mod router;
mod session;
mod settings;
mod shell;
mod stats;
mod text;

pub use router::{mount_first, mount_full};
