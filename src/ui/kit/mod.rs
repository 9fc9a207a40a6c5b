//! What every screen is built from.

mod controls;
mod format;
mod lifetime;
mod node;
mod picture;

pub use controls::*;
pub use format::*;
pub use lifetime::*;
pub use node::*;
pub use picture::*;
