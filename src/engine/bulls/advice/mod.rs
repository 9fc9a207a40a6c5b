//! Advice that a person can use again: a rule of thumb, and a guess that obeys it.
//! `docs/coach.md` has the method and the measurements.

mod coaching;
mod ideas;
mod maxim;
mod shape;

pub use coaching::{Coaching, FINE, Suggestion};
pub use ideas::example;
pub use maxim::{FEW_SECRETS, Maxim, Parting};
pub use shape::Shape;
