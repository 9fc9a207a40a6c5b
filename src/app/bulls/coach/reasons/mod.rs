//! The engine's steps, in words.

mod explanation;
pub mod facts;
mod named;
mod supposed;

pub use explanation::Explanation;
