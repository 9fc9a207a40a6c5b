//! What every screen is built from.

mod blocks;
mod button;
mod confirm_button;
mod dialog;
mod field;
mod flow;
mod layout;
mod link;
mod link_field;
mod loading;
mod motif;
mod picture;
mod result;
mod screen;
mod share;
mod statistics;
mod switch;

pub use blocks::*;
pub use button::*;
pub use confirm_button::*;
pub use dialog::*;
pub use field::*;
pub use flow::*;
pub use layout::*;
pub use link::*;
pub use link_field::*;
pub use loading::*;
pub use motif::*;
pub use picture::*;
pub use result::*;
pub use screen::*;
pub use share::*;
pub use statistics::*;
pub use switch::*;
