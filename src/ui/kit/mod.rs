//! What every screen is built from.

mod attributes;
mod controls;
mod format;
mod lifetime;
mod node;
mod picture;
mod qr;
mod share;

pub use controls::*;
pub use format::*;
pub use lifetime::*;
pub use node::*;
pub use picture::*;
pub use qr::*;
pub use share::*;
