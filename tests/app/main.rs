//! Links, saves, imports and rounds, without a browser.
#![allow(clippy::unwrap_used)]

mod backup;
mod coach;
mod daily;
mod device;
mod entry;
mod links;
mod online;
mod published;
mod rounds;
mod store;
mod strategies;
