//! Hints and explanations, and the requests to the solver that they need.

pub mod advice;
pub mod habit;
pub mod hint;
pub mod practice;
pub mod reasons;
pub mod request;
pub mod solver_queue;
