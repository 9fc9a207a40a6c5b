//! The screens of Bulls and Cows.

mod challenge;
mod clue;
mod coach;
mod guessing;
mod help;
mod history;
mod notepad;
mod pad;
mod party;
mod party_setup;
mod play;
mod practice;
mod records;
mod result;
mod reverse;
mod review;
mod rules;
mod screen;
mod solver;
mod switches;

pub use challenge::{link_screen as challenge_link_screen, screen as challenge_screen};
pub use party::screen as party_screen;
pub use party_setup::screen as party_setup_screen;
pub use records::records;
pub use reverse::screen as reverse_screen;
pub use rules::{rules, sample};
pub use screen::screen;
pub use switches::{length_switch, notation_switch};
