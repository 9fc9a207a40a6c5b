//! A board as it is drawn, and how a player picks a move on it.

pub mod board;
pub mod chips;
pub mod hand;
pub mod layout;
pub mod pick;
pub mod queen;
pub mod rows;
pub mod tiles;
