//! Links, saves, imports and rounds, without a browser.
#![allow(clippy::unwrap_used)]

mod backup;
mod device;
mod entry;
mod links;
mod rounds;
mod store;
mod strategies;
