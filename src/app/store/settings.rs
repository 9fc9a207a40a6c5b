//! Settings: one record each, holding one string.

use super::{Store, to_json};

pub const SETTING: &str = "setting:";

impl Store {
    /// Which of `names` the setting has.
    pub fn setting(&mut self, name: &str, names: &[&str]) -> Option<usize> {
        self.read(&[SETTING, name].concat(), |data| {
            let value: String = serde_json::from_str(data).ok()?;
            names.iter().position(|&known| known == value)
        })
    }

    /// A setting that the player typed.
    pub fn text_setting(&mut self, name: &str) -> Option<String> {
        self.read(&[SETTING, name].concat(), |data| serde_json::from_str(data).ok())
    }

    pub fn set_setting(&mut self, name: &str, value: &str) {
        self.write(&[SETTING, name].concat(), &to_json(value));
    }
}
