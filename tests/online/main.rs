//! Online play: the protocol in simulation, and whole clients over a relay double.
#![allow(clippy::unwrap_used)]

mod comparison;
mod draw;
mod first_release;
mod games;
mod guards;
mod meeting;
mod network;
mod nostr;
mod outages;
mod rating;
mod relay;
mod relays;
mod resuming;
mod screens;
mod simulation;
mod troubles;
mod world;
