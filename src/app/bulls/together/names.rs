//! The names of the people around one device.

use crate::app::{store::Store, text as t};

const LONGEST_NAME: usize = 20;

/// The players' names as they were typed, with commas.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Names(pub String);

impl Names {
    pub const SETTING: &str = "party-names";

    pub fn saved(store: &mut Store) -> Self {
        Self(store.text_setting(Self::SETTING).unwrap_or_default())
    }

    pub fn given(&self, player: usize) -> Option<String> {
        let given = self
            .0
            .split([',', '，', '、'])
            .nth(player)
            .map(t::names::tidy)
            .filter(|name| !name.is_empty());
        given.map(|name| name.chars().take(LONGEST_NAME).collect())
    }

    pub fn of(&self, player: usize) -> String {
        self.given(player).unwrap_or_else(|| t::player(player + 1))
    }
}
