//! Hints, explanations, and asking the solver.

mod hints;
mod practice;
mod solver;
mod steps;

pub use hints::{HintButton, HintNote, HintPanel, Hints};
pub use practice::{Practice, PracticePanel};
pub use solver::{Solver, UnlessSolverFailed};
pub use steps::{GivenClues, Steps};
