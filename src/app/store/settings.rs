//! Settings: one record each, holding one string.

use super::{json::from_json, kinds::SETTING, records::Store};
use crate::app::base::choices::Choice;

impl Store {
    /// What the player last chose on this device.
    pub fn choice<T: Choice>(&mut self) -> Option<T> {
        self.read_with(&format!("{SETTING}{}", T::KEY), |data| {
            T::named(&from_json::<String>(data)?)
        })
    }

    pub fn choose<T: Choice>(&mut self, choice: T) {
        self.set_setting(T::KEY, choice.name());
    }

    /// A setting that the player typed.
    pub fn text_setting(&mut self, name: &str) -> Option<String> {
        self.read(&format!("{SETTING}{name}"))
    }

    pub fn set_setting(&mut self, name: &str, value: &str) {
        self.write(&format!("{SETTING}{name}"), value);
    }
}
