//! Where and when the app is open.

use super::{day::Day, query::link_to};

#[derive(Clone, Debug)]
pub struct Visit {
    /// The page's address, without a query.
    pub page: String,
    /// Whether the app runs as a board in another page's frame.
    pub is_embedded: bool,
    pub today: Day,
}

impl Visit {
    pub fn link(&self, query: &str) -> String {
        link_to(&self.page, query)
    }
}
