//! Online play: the protocol in simulation, and whole clients over a relay double.
#![allow(clippy::unwrap_used)]

mod comparison;
mod draw;
mod games;
mod guards;
mod meeting;
mod network;
mod nostr;
mod rating;
mod relay;
mod relays;
mod simulation;
mod world;
