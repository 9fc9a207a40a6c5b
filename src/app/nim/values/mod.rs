//! The table in which a player works out which sizes are safe, and what each is worth.

mod menu;
mod pattern;
mod question;
mod setup;
mod table;

pub use menu::{TableOffer, table_offers};
pub use pattern::Pattern;
pub use question::{Reach, TableQuestion};
pub use setup::{Entry, MOST_SIZE, TableSetup};
pub use table::{FoundSizes, TableCell, TableOwner, ValueTable};
