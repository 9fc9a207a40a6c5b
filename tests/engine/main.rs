//! The engine against exhaustive search and known values.
#![allow(clippy::unwrap_used)]

mod bulls;
mod cases;
mod duel;
mod errors;
mod forms;
mod locks;
mod nim;
mod nim_bots;
mod reasoning;
mod rounds;
mod rows;
mod takeaway;
