//! The builder: set a board up, see it live, and take its link, snippet or picture.

mod controls;
mod form;
mod output;
mod paste;
mod recorder;
mod screen;

pub use controls::Form;
pub use form::{BoardFields, KindSwitch};
pub use screen::BuilderScreen;
