//! The rules beyond the classic one, by name.

use super::{AnyRule, SetupError, Terms, fibonacci, set, wythoff};

#[derive(Clone, Copy, Debug)]
pub struct Kind {
    pub name: &'static str,
    /// Whether it needs [`Terms::counts`].
    pub has_counts: bool,
    make: fn(Terms) -> Result<AnyRule, SetupError>,
}

pub const KINDS: &[Kind] = &[
    Kind { name: set::NAME, has_counts: true, make: set::rule },
    Kind { name: fibonacci::NAME, has_counts: false, make: fibonacci::rule },
    Kind { name: wythoff::NAME, has_counts: false, make: wythoff::rule },
];

impl Kind {
    pub fn named(name: &str) -> Option<Self> {
        KINDS.iter().copied().find(|kind| kind.name == name)
    }

    pub fn rule(self, terms: Terms) -> Result<AnyRule, SetupError> {
        if terms.max.is_some() { Err(SetupError::HasNoLimit) } else { (self.make)(terms) }
    }
}
