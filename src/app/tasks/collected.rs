//! The codes that the teacher's device keeps for one set, each under a name of its own.

use std::collections::{BTreeMap, BTreeSet};

use super::code::ResultCode;
use crate::app::{
    pausing::{PausingStore, pause_if_due},
    store::{HANDED_IN, Store, from_json},
    text::{self as t, names},
};

/// One pupil's row, as it is stored.
pub struct CollectedCode {
    pub code: ResultCode,
    /// How many rows had taken this nickname before.
    namesakes: usize,
}

impl CollectedCode {
    pub fn decode(data: &str) -> Option<Self> {
        let (text, namesakes): (String, _) = from_json(data)?;
        Some(Self { code: ResultCode::found_in(&text).next()?.code.ok()?, namesakes })
    }

    pub fn keys(set: u32, store: &Store) -> Vec<String> {
        store.unsorted_keys(&format!("{HANDED_IN}{set}:"))
    }

    pub fn nickname(&self) -> String {
        Some(names::tidy(&self.code.name))
            .filter(|name| !name.is_empty())
            .unwrap_or_else(t::no_name)
    }

    fn write(&self, store: &mut Store) {
        let key = format!("{HANDED_IN}{}:{}", self.code.pupil.set, self.code.pupil.id);
        store.write(&key, &(self.code.write(), self.namesakes));
    }
}

/// What a code meant for the table, with the name of its row.
pub enum Arrival {
    New(String),
    Further(String),
    Repeated,
}

#[derive(Default)]
pub struct CollectedCodes {
    /// The codes by the pupil's id, each with the name of its row.
    rows: BTreeMap<u32, (String, CollectedCode)>,
    row_names: BTreeSet<String>,
    /// For each nickname, how many rows have taken it.
    namesakes: BTreeMap<String, usize>,
}

impl CollectedCodes {
    pub async fn of(set: u32, store: impl PausingStore) -> Self {
        let mut entries = Vec::new();
        for (number, key) in
            store.with_store(|store| CollectedCode::keys(set, store)).iter().enumerate()
        {
            entries.extend(store.with_store(|store| store.read_with(key, CollectedCode::decode)));
            pause_if_due(store, number).await;
        }
        entries.sort_by_key(|entry| (entry.namesakes, entry.code.pupil.id));
        let mut collected = Self::default();
        entries.into_iter().for_each(|entry| _ = collected.add(entry));
        collected
    }

    /// Adds a row, and numbers its nickname until the name is free. A numbered name may already be
    /// taken by a pupil who calls themselves "Mia (2)", or by an imported row.
    fn add(&mut self, mut entry: CollectedCode) -> &(String, CollectedCode) {
        let nickname = entry.nickname();
        let taken = self.namesakes.entry(nickname.clone()).or_default();
        let row_name = loop {
            entry.namesakes = entry.namesakes.max(*taken);
            *taken = entry.namesakes.wrapping_add(1);
            let name = if entry.namesakes == 0 {
                nickname.clone()
            } else {
                format!("{nickname} ({taken})")
            };
            if self.row_names.insert(name.clone()) {
                break name;
            }
            entry.namesakes = *taken;
        };
        self.rows.entry(entry.code.pupil.id).or_insert((row_name, entry))
    }

    /// Of one pupil's codes, the one with the most work stays.
    pub fn take(&mut self, code: ResultCode, store: &mut Store) -> Arrival {
        match self.rows.get_mut(&code.pupil.id) {
            Some((_, entry)) if entry.code.effort() >= code.effort() => Arrival::Repeated,
            Some((name, entry)) => {
                entry.code = code;
                entry.write(store);
                Arrival::Further(name.clone())
            }
            None => {
                let (name, entry) = self.add(CollectedCode { code, namesakes: 0 });
                entry.write(store);
                Arrival::New(name.clone())
            }
        }
    }

    /// The rows, sorted by name.
    pub fn into_rows(self) -> Vec<(String, ResultCode)> {
        let rows = self.rows.into_values().map(|(name, entry)| (name, entry.code));
        t::sort_by_name(rows.collect(), |(name, _)| name)
    }
}
