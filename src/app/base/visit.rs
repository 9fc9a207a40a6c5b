//! Where and when the app is open.

use super::day::Day;

#[derive(Clone, Debug)]
pub struct Visit {
    /// The page's address, without a query.
    pub page: String,
    /// It is a board in another page's frame.
    pub is_embedded: bool,
    pub today: Day,
}

impl Visit {
    pub fn link(&self, query: &str) -> String {
        with_query(&self.page, query)
    }
}

pub fn with_query(page: &str, query: &str) -> String {
    [page, if query.is_empty() { "" } else { "?" }, query].concat()
}
