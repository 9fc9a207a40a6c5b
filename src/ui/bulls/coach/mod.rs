//! Hints, explanations, and asking the solver.

mod cases;
mod hints;
mod practice;
mod solver;
mod steps;

pub use cases::{CaseGrid, CaseView, CasesView};
pub use hints::{HintButton, HintNote, HintPanel, Hints};
pub use practice::{Practice, PracticePanel};
pub use solver::{Solver, UnlessSolverFailed};
pub use steps::{Conclusion, GivenClues, Steps, WholeReasoning};
