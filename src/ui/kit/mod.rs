//! What every screen is built from.

mod attributes;
mod blocks;
mod controls;
mod dialog;
mod format;
mod lifetime;
mod node;
mod picture;
mod qr;
mod share;

pub use blocks::*;
pub use controls::*;
pub use dialog::*;
pub use format::*;
pub use lifetime::*;
pub use node::*;
pub use picture::*;
pub use qr::*;
pub use share::*;
