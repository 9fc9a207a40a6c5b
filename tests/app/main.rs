//! Links, saves, imports, rounds and view models, without a browser.
#![allow(clippy::unwrap_used)]

mod backup;
mod board;
mod bulls_screens;
mod coach;
mod daily;
mod device;
mod embedding;
mod entry;
mod identity;
mod links;
mod merging;
mod migrations;
mod nim_screens;
mod online;
mod online_screens;
mod published;
mod rounds;
mod slips;
mod store;
mod strategies;
mod thinning;
mod truth;
mod wording;
