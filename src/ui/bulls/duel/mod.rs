//! The screens of the two-secret duel. The live one is in `ui::online`, and is made of these parts.

mod boards;
mod kept;
mod paste;
mod playing;
mod review;
mod sending;
mod setup;

pub use boards::{interlude, result};
pub use kept::{letter_screen, screen};
pub use playing::{Guessing, secret};
pub use review::screen as review_screen;
pub use setup::{list, rules, screen as setup_screen};
