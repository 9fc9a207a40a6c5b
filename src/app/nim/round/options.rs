//! The Nim game that the player has put together on the start screen.

use super::setup::NimSetup;
use crate::{
    app::{
        base::{
            choices::{GameKind, Look, NimTab, Opponent, Side},
            problem::Problem,
            typed,
        },
        nim::{notation::read_counts, rule_words, words},
        store::Store,
        text as t,
    },
    engine::{
        nim::{self, Level, Mode},
        takeaway::{Kind, SetupError, Terms},
    },
};

/// What the player types for a custom game. It is saved as typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CustomField {
    Heaps,
    Max,
    Counts,
    /// The heaps under a rule other than the classic one. If the field is empty, they are drawn.
    HeapsOrDrawn,
}

impl CustomField {
    /// The setting that names a custom game's rule.
    pub const RULE: &str = "custom-rule";

    pub fn rule(store: &mut Store) -> Kind {
        store.text_setting(Self::RULE).and_then(|name| Kind::named(&name)).unwrap_or_default()
    }

    pub fn of_rule(rule: Kind) -> &'static [Self] {
        match rule {
            Kind::Classic => &[Self::Heaps, Self::Max],
            _ if rule.has_counts() => &[Self::Counts, Self::HeapsOrDrawn],
            _ => &[Self::HeapsOrDrawn],
        }
    }

    /// The name of the field's setting. Each rule saves its own heaps, since those of one rule may
    /// not suit another.
    pub fn key(self, store: &mut Store) -> String {
        match self {
            Self::Heaps => "custom-heaps".to_owned(),
            Self::Max => "custom-max".to_owned(),
            Self::Counts => "custom-take".to_owned(),
            Self::HeapsOrDrawn => {
                format!("custom-heaps-{}", Self::rule(store).name())
            }
        }
    }

    pub fn title(self, rule: Kind) -> String {
        match self {
            Self::Heaps => t::heaps_field(),
            Self::Max => t::max_field(),
            Self::Counts => t::counts_field(),
            Self::HeapsOrDrawn if rule_words::row_piece(rule).is_some() => t::drawn_rows_field(),
            Self::HeapsOrDrawn => t::drawn_heaps_field(),
        }
    }

    pub fn text(self, store: &mut Store) -> String {
        let suggestion = match self {
            Self::Heaps => "1, 3, 5, 7",
            Self::Counts => "1, 3, 4",
            Self::Max | Self::HeapsOrDrawn => "",
        };
        let key = self.key(store);
        store.text_setting(&key).unwrap_or_else(|| suggestion.to_owned())
    }

    fn numbers(self, store: &mut Store) -> Option<Vec<u32>> {
        typed::numbers(self.text(store).trim_end_matches([',', ' ']))
    }

    fn is_empty(self, store: &mut Store) -> bool {
        self.text(store).trim().is_empty()
    }
}

impl NimSetup {
    /// What the start screen says of the options that it keeps folded away.
    pub fn summary(store: &mut Store) -> String {
        let Self { opponent, level, .. } = Self::options(store);
        let game = match (store.choice().unwrap_or_default(), CustomField::rule(store)) {
            (NimTab::Custom, rule) if rule != Kind::Classic => rule_words::title(rule),
            (tab, _) => words::tab(tab),
        };
        words::options(game, opponent, level)
    }

    /// Says why a chosen option has no effect, if one has none.
    pub fn caveat(store: &mut Store) -> Option<String> {
        let setup = Self::chosen(store).ok()?;
        let why = if setup.has_rows() { t::rule_has_own_pieces } else { t::stones_for_counting };
        store.choice().is_some_and(|look: Look| look != setup.look).then(why)
    }

    /// The options that are chosen with switches, without the typed fields.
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
            practice: store.practises(GameKind::Nim),
            ..Self::default()
        }
    }

    pub fn chosen(store: &mut Store) -> Result<Self, Problem> {
        match Self::options(store) {
            setup if setup.mode.is_some() => Ok(setup.with_fitting_look()),
            _ => Self::custom(store),
        }
    }

    fn custom(store: &mut Store) -> Result<Self, Problem> {
        let (mut setup, kind) = (Self::options(store), CustomField::rule(store));
        let is_classic = kind == Kind::Classic;
        let heaps = if is_classic { CustomField::Heaps } else { CustomField::HeapsOrDrawn };
        if is_classic || !heaps.is_empty(store) {
            setup.heaps = Some(heaps.numbers(store).ok_or(Problem::NotHeaps)?);
        }
        // Naming who opens makes a game custom, so that it does not count. A drawn start is already
        // won for the player, so name the opener there only if it is the bot.
        setup.first =
            store.choice().filter(|&side| setup.heaps.is_some() || side == Side::Opponent);
        if !is_classic {
            let counts = read_counts(&CustomField::Counts.text(store));
            setup.rule = Some(
                kind.rule(Terms { counts, max: None, last: setup.last }).map_err(Problem::Setup)?,
            );
            setup.first = setup.first.or(setup.heaps.as_ref().map(|_| Side::You));
        } else if !CustomField::Max.is_empty(store) {
            let max = typed::number(&CustomField::Max.text(store));
            setup.max =
                Some(max.ok_or(Problem::Setup(SetupError::Classic(nim::SetupError::Limit)))?);
        }
        let setup = setup.with_fitting_look();
        setup.check().map(|()| setup).map_err(|(_, problem)| problem)
    }

    /// The chosen game against this opponent, or 21 where the custom game has a fault.
    pub fn chosen_against(opponent: Opponent, store: &mut Store) -> Self {
        let chosen = Self::chosen(store).unwrap_or(Self::standard(Mode::TwentyOne, Level::Medium));
        let level = if opponent == Opponent::Bot { chosen.level } else { Level::default() };
        Self { opponent, level, practice: false, ..chosen }
    }
}
