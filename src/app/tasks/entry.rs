//! One pupil's code as the teacher's device keeps it.

use super::{code::ResultCode, pupil::Pupil};
use crate::app::store::{HANDED_IN, Store};

pub struct Entry {
    pub code: ResultCode,
    /// How many pupils of this nickname had handed in before.
    pub namesakes: usize,
}

impl Entry {
    pub fn new(code: ResultCode, store: &mut Store) -> Self {
        let others = Self::all(code.pupil.set, store);
        Self { namesakes: others.iter().filter(|other| other.code.name == code.name).count(), code }
    }

    pub fn name(&self) -> String {
        match self.namesakes {
            0 => self.code.name.clone(),
            earlier => format!("{} ({})", self.code.name, earlier.saturating_add(1)),
        }
    }

    pub fn read(pupil: Pupil, store: &mut Store) -> Option<Self> {
        Self::at(&key(pupil), store)
    }

    pub fn write(&self, store: &mut Store) {
        store.write(&key(self.code.pupil), &(self.code.write(), self.namesakes));
    }

    /// By name.
    pub fn all(set: u32, store: &mut Store) -> Vec<Self> {
        let keys = Self::keys(set, store);
        let mut all: Vec<_> = keys.iter().filter_map(|key| Self::at(key, store)).collect();
        all.sort_by_key(|entry| (entry.code.name.to_lowercase(), entry.namesakes));
        all
    }

    pub fn keys(set: u32, store: &Store) -> Vec<String> {
        store.keys(&format!("{HANDED_IN}{set}:"))
    }

    fn at(key: &str, store: &mut Store) -> Option<Self> {
        let (text, namesakes): (String, _) = store.read(key)?;
        Some(Self { code: ResultCode::find_all(&text).pop()?.code.ok()?, namesakes })
    }
}

fn key(Pupil { set, id }: Pupil) -> String {
    format!("{HANDED_IN}{set}:{id}")
}
