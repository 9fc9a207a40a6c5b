//! Why a position is won or lost, in the terms that suit its rule.

mod classic;
mod explain;
mod grid;
mod reason;
mod strip;

pub use explain::{about_mistake, about_start, aim, columns, illustration, working};
pub use reason::{Reason, StripCell};
