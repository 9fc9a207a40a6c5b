//! Reasoning that a person can follow: from clues to facts, a step at a time, and from the
//! secrets that are left to a few cases.
//! `docs/coach.md` has the method and the measurements.
//!
//! ```
//! use knobel::engine::bulls::{Clue, Length, Turn, reasoning::{Claim, Clues, Digits}};
//!
//! let turn = |guess: &str, bulls, cows| Turn { guess: guess.parse().unwrap(), clue: Clue { bulls, cows } };
//! let clues = Clues::new(Length::Three, &[turn("682", 1, 0), turn("614", 0, 1)]).unwrap();
//! assert!(clues.steps().iter().any(|step| step.facts[Claim::Out] == Digits::one(6)));
//! ```

mod cases;
mod cited;
mod clash;
mod clues;
mod digits;
mod elimination;
mod facts;
mod knowledge;
mod pattern;
mod question;
mod reading;
mod rules;
mod sieve;
mod step;
mod suppose;
mod tables;

pub use cases::{Case, CaseRow, Cases, IN_CASES};
pub use cited::{Cited, MAX_CLUES, MOST_CITED};
pub use clash::Clash;
pub use clues::{Clues, CluesError, STEPS_PER_CLUE};
pub use digits::{Digits, Places};
pub use elimination::{Disproof, Elimination, Objection, TriedCase};
pub use facts::{Claim, Facts};
pub use knowledge::Knowledge;
pub use pattern::Pattern;
pub use question::{MOST_CASES, Question};
pub use reading::{Count, Difference, Kind, Reading, Sum};
pub use rules::Rule;
pub use step::{Effort, Reason, Step};
pub use suppose::{Basis, Inference, Supposition};
pub use tables::MOST_LISTED;
