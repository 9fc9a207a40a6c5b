//! Every kind of rule, and a rule of any kind.

use std::{fmt, ops::Deref, sync::Arc};

use super::{Heaps, Rule, SetupError, Shape, Terms, fibonacci, kayles, set, sticks, wythoff};
use crate::engine::nim;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Classic,
    Set,
    Fibonacci,
    Wythoff,
    Sticks,
    Kayles,
}

/// The kinds beyond the classic one. Task sets store a kind's index, so new ones go last.
pub const KINDS: &[Kind] = &[Kind::Set, Kind::Fibonacci, Kind::Wythoff, Kind::Sticks, Kind::Kayles];

impl Kind {
    /// Its name in a link.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Set => "set",
            Self::Fibonacci => "fibonacci",
            Self::Wythoff => "wythoff",
            Self::Sticks => "sticks",
            Self::Kayles => "kayles",
        }
    }

    /// One of the [`KINDS`].
    pub fn named(name: &str) -> Option<Self> {
        KINDS.iter().copied().find(|kind| kind.name() == name)
    }

    /// Whether it needs [`Terms::counts`].
    pub fn has_counts(self) -> bool {
        self == Self::Set
    }

    pub fn rule(self, terms: Terms) -> Result<AnyRule, SetupError> {
        let rule: Arc<dyn Rule> = match self {
            Self::Classic => Arc::new(nim::Rules { max: terms.max, last: terms.last }),
            _ if terms.max.is_some() => return Err(SetupError::HasNoLimit),
            Self::Set => Arc::new(set::rule(terms)?),
            Self::Fibonacci => Arc::new(fibonacci::rule(terms)?),
            Self::Wythoff => Arc::new(wythoff::rule(terms)),
            Self::Sticks => Arc::new(sticks::rule(terms)),
            Self::Kayles => Arc::new(kayles::rule(terms)),
        };
        Ok(AnyRule { kind: self, rule })
    }
}

/// A rule of any kind. Its clones share the tables that it has computed.
#[derive(Clone)]
pub struct AnyRule {
    kind: Kind,
    rule: Arc<dyn Rule>,
}

impl AnyRule {
    pub fn classic(rules: nim::Rules) -> Self {
        Self { kind: Kind::Classic, rule: Arc::new(rules) }
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn name(&self) -> &'static str {
        self.kind.name()
    }

    pub fn is_classic(&self) -> bool {
        self.kind == Kind::Classic
    }

    pub fn takes_from_both(&self) -> bool {
        self.shape() == Shape::Pair
    }

    pub fn has_rows(&self) -> bool {
        self.shape() == Shape::Rows
    }

    /// Whether the player who leaves heaps or rows of these sizes wins. The sizes must be within the
    /// rule's limits.
    pub fn is_safe(&self, sizes: &[u32]) -> bool {
        !self.is_won(&Heaps::new(sizes.to_vec(), self.shape()))
    }
}

impl Deref for AnyRule {
    type Target = dyn Rule;

    fn deref(&self) -> &Self::Target {
        &*self.rule
    }
}

impl PartialEq for AnyRule {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind && self.terms() == other.terms()
    }
}

impl Eq for AnyRule {}

impl fmt::Debug for AnyRule {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple(self.name()).field(&self.terms()).finish()
    }
}
