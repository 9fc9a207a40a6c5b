//! The Nim game that the player has put together on the start screen.

use super::{setup::NimSetup, words};
use crate::{
    app::{
        base::{
            choices::{Look, NimTab, Opponent},
            problem::Problem,
            typed,
        },
        store::Store,
        text as t,
    },
    engine::nim::{Level, Mode, SetupError},
};

/// What the player types for a custom game. It is saved as typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CustomField {
    Heaps,
    Max,
}

impl CustomField {
    pub fn key(self) -> &'static str {
        match self {
            Self::Heaps => "custom-heaps",
            Self::Max => "custom-max",
        }
    }

    pub fn text(self, store: &mut Store) -> String {
        let suggestion = if self == Self::Heaps { "1, 3, 5, 7" } else { "" };
        store.text_setting(self.key()).unwrap_or_else(|| suggestion.to_owned())
    }
}

/// What the start screen says of the options that it keeps folded away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    pub goal: String,
    pub summary: String,
    /// Why one of them has no effect.
    pub caveat: Option<String>,
}

impl Options {
    pub fn of(store: &mut Store) -> Self {
        let asked = NimSetup::options(store);
        let NimSetup { opponent, last, look, .. } =
            NimSetup::chosen(store).unwrap_or(asked.clone());
        Self {
            goal: words::goal(look, last),
            summary: words::options(opponent, last, look),
            caveat: (asked.look == Look::Count && look != Look::Count).then(t::stones_for_counting),
        }
    }
}

impl NimSetup {
    /// All that is chosen with a switch.
    fn options(store: &mut Store) -> Self {
        Self {
            mode: store.choice::<NimTab>().unwrap_or_default().mode(),
            last: store.choice().unwrap_or_default(),
            opponent: store
                .choice::<Opponent>()
                .filter(|&saved| saved == Opponent::Friend)
                .unwrap_or_default(),
            level: store.choice().unwrap_or_default(),
            look: store.choice().unwrap_or_default(),
            ..Self::default()
        }
    }

    pub fn chosen(store: &mut Store) -> Result<Self, Problem> {
        let mut setup = Self::options(store);
        if setup.mode.is_none() {
            let (heaps, max) = (CustomField::Heaps.text(store), CustomField::Max.text(store));
            setup.heaps =
                Some(typed::numbers(heaps.trim_end_matches([',', ' '])).ok_or(Problem::NotHeaps)?);
            if !max.trim().is_empty() {
                setup.max = Some(typed::number(&max).ok_or(Problem::Setup(SetupError::Limit))?);
            }
            setup.first = store.choice();
        }
        let setup = setup.with_fitting_look();
        setup.check().map(|()| setup).map_err(|(_, problem)| problem)
    }

    /// The chosen game against this opponent, or 21 where the custom game has a fault.
    pub fn chosen_against(opponent: Opponent, store: &mut Store) -> Self {
        let chosen = Self::chosen(store).unwrap_or(Self::standard(Mode::TwentyOne, Level::Medium));
        let level = if opponent == Opponent::Bot { chosen.level } else { Level::default() };
        Self { opponent, level, ..chosen }
    }
}
