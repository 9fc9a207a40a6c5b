//! Online play: the protocol in simulation, and whole clients over a relay double.
#![allow(clippy::unwrap_used)]

mod budget;
mod comparison;
mod draw;
mod duel_simulation;
mod duels;
mod first_release;
mod games;
mod guards;
mod meeting;
mod network;
mod nostr;
mod outages;
mod policy;
mod rating;
mod refusals;
mod relay;
mod relay_test;
mod relays;
mod resuming;
mod screens;
mod simulation;
mod troubles;
mod world;
