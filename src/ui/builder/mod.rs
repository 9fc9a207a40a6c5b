//! The builder: set a board up, see it live, and take its link, snippet or picture.

mod form;
mod output;
mod paste;
mod recorder;
mod screen;

pub use form::Form;
pub use screen::screen;
