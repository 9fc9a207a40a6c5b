//! Texts under keys: on the device where it lets us, and in memory where it does not.

use super::Trouble;

/// Sets the app's keys apart from those of other pages on the same site.
pub const PREFIX: &str = "knobel:";

/// The device has no room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused;

/// The part of `localStorage` that the app needs.
pub trait Storage: Send + Sync {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&mut self, key: &str, value: &str) -> Result<(), Refused>;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
    fn count(&self) -> usize;
}

pub struct Shelf {
    device: Option<Box<dyn Storage>>,
    /// What is not on the device. It hides the device's text under the same key.
    memory: Memory,
    /// The keys in memory that the device had no room for.
    waiting: Vec<String>,
}

/// Keys and texts, sorted by key. One of the standard maps would add kilobytes to the first load.
#[derive(Default)]
struct Memory(Vec<(String, String)>);

impl Memory {
    fn place(&self, key: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|(other, _)| other.as_str().cmp(key))
    }

    fn get(&self, key: &str) -> Option<&String> {
        Some(&self.0[self.place(key).ok()?].1)
    }

    fn insert(&mut self, key: &str, text: String) {
        match self.place(key) {
            Ok(place) => self.0[place].1 = text,
            Err(place) => self.0.insert(place, (key.to_owned(), text)),
        }
    }

    fn remove(&mut self, key: &str) {
        if let Ok(place) = self.place(key) {
            self.0.remove(place);
        }
    }
}

impl Shelf {
    pub fn new(device: Option<Box<dyn Storage>>) -> Self {
        Self { device, memory: Memory::default(), waiting: Vec::new() }
    }

    pub fn trouble(&self) -> Option<Trouble> {
        match self.device {
            None => Some(Trouble::Blocked),
            Some(_) => (!self.waiting.is_empty()).then_some(Trouble::Full),
        }
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.memory.get(key).cloned().or_else(|| self.on_device(key))
    }

    pub fn on_device(&self, key: &str) -> Option<String> {
        self.device.as_ref()?.get(&[PREFIX, key].concat())
    }

    pub fn keep_for_visit(&mut self, key: &str, text: String) {
        self.memory.insert(key, text);
    }

    /// Also tries again whatever found no room earlier.
    pub fn set(&mut self, key: &str, text: String) {
        self.keep_for_visit(key, text);
        let Some(device) = &mut self.device else { return };
        if !self.waiting.iter().any(|waiting| waiting == key) {
            self.waiting.push(key.to_owned());
        }
        self.waiting.retain(|key| {
            let text = self.memory.get(key);
            let refused =
                text.is_some_and(|text| device.set(&[PREFIX, key].concat(), text).is_err());
            if !refused {
                self.memory.remove(key);
            }
            refused
        });
    }

    pub fn set_all(&mut self, records: &[(String, String)]) -> Result<(), Refused> {
        let Some(device) = &mut self.device else {
            records.iter().for_each(|(key, text)| self.keep_for_visit(key, text.clone()));
            return Ok(());
        };
        let mut replaced = Vec::new();
        for (key, text) in records {
            let key = [PREFIX, key].concat();
            let old = device.get(&key);
            if device.set(&key, text).is_err() {
                return roll_back(device.as_mut(), replaced).and(Err(Refused));
            }
            replaced.push((key, old));
        }
        for (key, _) in records {
            self.memory.remove(key);
        }
        Ok(())
    }

    pub fn remove(&mut self, key: &str) {
        self.memory.remove(key);
        if let Some(device) = &mut self.device {
            device.remove(&[PREFIX, key].concat());
        }
    }

    pub fn items_on_device(&self) -> usize {
        self.device.as_ref().map_or(0, |device| device.count())
    }

    pub fn keys(&self, start: &str) -> Vec<String> {
        let on_device = self.device.as_ref().map(|device| device.keys()).unwrap_or_default();
        let ours = on_device.iter().filter_map(|key| key.strip_prefix(PREFIX));
        let all = ours.chain(self.memory.0.iter().map(|(key, _)| key.as_str()));
        let mut keys: Vec<_> =
            all.filter(|key| key.starts_with(start)).map(str::to_owned).collect();
        keys.sort_unstable();
        keys.dedup();
        keys
    }
}

/// Goes backwards, so that each old text has the room that it had before.
fn roll_back(
    device: &mut dyn Storage,
    replaced: Vec<(String, Option<String>)>,
) -> Result<(), Refused> {
    for (key, old) in replaced.into_iter().rev() {
        match old {
            Some(text) => device.set(&key, &text)?,
            None => device.remove(&key),
        }
    }
    Ok(())
}
