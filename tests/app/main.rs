//! Links, saves, imports, rounds and view models, without a browser.
#![allow(clippy::unwrap_used)]

mod backup;
mod blitz;
mod board;
mod bulls_screens;
mod clue_text;
mod coach;
mod daily;
mod device;
mod duel;
mod embedding;
mod entry;
mod habits;
mod hints;
mod identity;
mod key_moments;
mod links;
mod locks;
mod merging;
mod migrations;
mod nim_screens;
mod online;
mod online_screens;
mod past;
mod path;
mod published;
mod rounds;
mod slips;
mod store;
mod strategies;
mod thinning;
mod truth;
mod wording;
