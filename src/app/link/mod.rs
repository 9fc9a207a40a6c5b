//! Links: the query string that says which screen shows, and with which game.

mod query;

pub use query::{Query, QueryWriter};

use super::{
    bulls::BullsSetup,
    choices::{GameKind, Lang, Page, Theme},
    nim::NimSetup,
};
use crate::engine::{
    bulls::{CodeError, GuessError},
    nim::{MoveError, SetupError},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Route {
    #[default]
    Home,
    Page(Page),
    Nim(NimSetup),
    Bulls(BullsSetup),
}

/// What a link asks for whatever screen it opens. It holds for the visit and is not saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Appearance {
    pub lang: Option<Lang>,
    pub theme: Option<Theme>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// Kept even where the route is refused, so that the refusal is in the right language.
    pub appearance: Appearance,
    pub route: Result<Route, LinkError>,
}

/// A parameter whose value cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkError {
    pub parameter: &'static str,
    pub value: String,
    pub problem: Problem,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    NotOneOf(&'static [&'static str]),
    NotHeaps,
    Setup(SetupError),
    NotMoves,
    /// The move with this index is illegal.
    Move(usize, MoveError),
    MovesNeedFixedStart,
    CountingNeedsOneHeap,
    Code(CodeError),
    /// A code does not have this many digits.
    Digits(usize),
    /// The guess with this index is refused.
    Guess(usize, GuessError),
}

impl Link {
    pub fn parse(search: &str) -> Self {
        let query = Query::parse(search);
        let (lang, theme) = (query.choice(), query.choice());
        Self {
            appearance: Appearance {
                lang: lang.clone().unwrap_or_default(),
                theme: theme.clone().unwrap_or_default(),
            },
            route: lang.and(theme).and_then(|_| Route::read(&query)),
        }
    }
}

impl Route {
    fn read(query: &Query) -> Result<Self, LinkError> {
        Ok(match query.choice()? {
            Some(GameKind::Nim) => Self::Nim(NimSetup::read(query)?),
            Some(GameKind::Bulls) => Self::Bulls(BullsSetup::read(query)?),
            None => query.choice()?.map_or(Self::Home, Self::Page),
        })
    }

    /// The query string that opens this route, without its `?`.
    pub fn query(&self, appearance: Appearance) -> String {
        let mut query = QueryWriter::default();
        match self {
            Self::Home => {}
            Self::Page(page) => query.choice(Some(*page)),
            Self::Nim(setup) => setup.write(&mut query),
            Self::Bulls(setup) => setup.write(&mut query),
        }
        query.choice(appearance.lang);
        query.choice(appearance.theme);
        query.finish()
    }
}
