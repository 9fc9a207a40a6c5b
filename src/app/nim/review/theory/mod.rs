//! Why a position is won or lost, in the terms that suit its rule.

mod classic;
mod explain;
mod grid;
mod part;
mod rows;
mod strip;
mod sum;

pub use explain::{
    about_mistake, about_position, about_start, aim, columns, illustration, working,
};
pub use part::{ExplanationPart, RowCell, StripCell};
pub use rows::{row_cells, twins};
