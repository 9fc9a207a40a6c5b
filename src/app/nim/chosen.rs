//! The Nim game that the player has put together on the start screen.

use super::NimSetup;
use crate::{
    app::{
        choices::{Choice, Look, NimTab, Opponent},
        link::Problem,
        store::Store,
        typed,
    },
    engine::nim::{Mode, SetupError},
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

impl NimSetup {
    pub fn chosen(store: &mut Store) -> Result<Self, Problem> {
        let mut setup = Self {
            mode: NimTab::saved(store).unwrap_or_default().mode(),
            last: Choice::saved(store).unwrap_or_default(),
            opponent: Opponent::saved(store)
                .filter(|&saved| saved == Opponent::Friend)
                .unwrap_or_default(),
            level: Choice::saved(store).unwrap_or_default(),
            look: Choice::saved(store).unwrap_or_default(),
            ..Self::default()
        };
        if setup.mode.is_none() {
            let (heaps, max) = (CustomField::Heaps.text(store), CustomField::Max.text(store));
            setup.heaps =
                Some(typed::numbers(heaps.trim_end_matches([',', ' '])).ok_or(Problem::NotHeaps)?);
            if !max.trim().is_empty() {
                setup.max = Some(typed::number(&max).ok_or(Problem::Setup(SetupError::Limit))?);
            }
            setup.first = Choice::saved(store);
        }
        let setup = setup.with_fitting_look();
        setup.check().map(|()| setup).map_err(|(_, problem)| problem)
    }

    /// With stones in the place of counting where there are several heaps.
    pub fn with_fitting_look(self) -> Self {
        let has_several =
            self.heaps.as_ref().map_or(self.mode == Some(Mode::Heaps), |heaps| heaps.len() > 1);
        let look = if has_several && self.look == Look::Count { Look::Stones } else { self.look };
        Self { look, ..self }
    }
}
