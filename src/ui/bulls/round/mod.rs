//! A round of Bulls and Cows, and the parts of every screen on which somebody guesses.

mod clue;
mod notepad;
mod options;
mod pad;
mod play;
mod result;
mod reverse;
mod rules;
mod screen;
mod table;
mod turns;
mod typing;

pub use clue::{ClueButton, CluePegs, PlainClue};
pub use notepad::NotesDock;
pub use options::{BullsOptions, LengthSwitch, NotationSwitch};
pub use pad::{DeleteButton, EntryStatus, Keys, PadDock, Slots};
pub use play::{BullsGame, Help, RoundSketch};
pub use reverse::ReverseScreen;
pub use rules::BullsRules;
pub use screen::BullsScreen;
pub use table::{
    GiveUpButton, GuessScroller, Guesses, GuessingTable, Intro, RestartButton, report_guess,
};
pub use turns::{CodeDigits, CodeTiles, TurnItems, TurnText, guess_hooks};
pub use typing::{Typing, pasted_text};
