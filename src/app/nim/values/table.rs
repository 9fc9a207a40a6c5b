//! A player's table: what is filled in, and how it is saved.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::setup::{Entry, TableSetup};
use crate::{
    app::{
        base::choices::Ask,
        store::{PUPIL_TABLE, Store, TABLE},
        text as t,
    },
    engine::nim::{Last, nim_sum},
};

/// Whose tables are meant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TableOwner {
    #[default]
    Device,
    /// By the ids of the task set and of the pupil.
    Pupil(u32, u32),
}

/// A table takes only right entries, so its record needs no more than their sizes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FoundSizes {
    /// Those that are marked safe or unsafe.
    marked: BTreeSet<u32>,
    /// Those that have their value. It is empty until the player goes on to numbers.
    valued: BTreeSet<u32>,
}

impl FoundSizes {
    #[must_use]
    pub fn merged(mut self, other: Self) -> Self {
        self.marked.extend(other.marked);
        self.valued.extend(other.valued);
        self
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableCell {
    pub size: u32,
    pub entry: Option<Entry>,
}

impl TableCell {
    pub fn label(&self) -> String {
        t::table_cell(self.size, self.entry.map_or_else(t::not_filled_in, Entry::words))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ValueTable {
    pub setup: TableSetup,
    key: String,
    found: FoundSizes,
    /// Each size's value in normal play.
    values: Vec<u32>,
}

impl ValueTable {
    /// A rule has one table for each owner, whatever length and question it is opened with.
    pub fn open(setup: TableSetup, owner: TableOwner, store: &mut Store) -> Self {
        let key = match owner {
            TableOwner::Device => format!("{TABLE}{}", setup.rule_query()),
            TableOwner::Pupil(set, id) => format!("{PUPIL_TABLE}{set}:{id}:{}", setup.rule_query()),
        };
        let values = setup.rule().values(setup.largest()).unwrap_or_default();
        Self { found: store.read(&key).unwrap_or_default(), setup, key, values }
    }

    /// The table with every entry, for a worksheet's answers.
    pub fn solved(setup: TableSetup) -> Self {
        let mut table = Self::open(setup, TableOwner::Device, &mut Store::new(None));
        (0..=table.setup.largest()).for_each(|size| table.learn(size));
        table
    }

    /// Another tab may have found more meanwhile, so this only ever adds.
    pub fn save(&self, store: &mut Store) {
        let saved: FoundSizes = store.read(&self.key).unwrap_or_default();
        let all = self.found.clone().merged(saved.clone());
        if all != saved {
            store.write(&self.key, &all);
        }
    }

    pub fn is_begun(&self) -> bool {
        self.found != FoundSizes::default()
    }

    /// What the table holds at present.
    pub fn ask(&self) -> Ask {
        let has_values = !self.found.valued.is_empty() && self.has_normal_play();
        self.setup.ask.unwrap_or(if has_values { Ask::Values } else { Ask::Safe })
    }

    fn has_normal_play(&self) -> bool {
        self.setup.rule().terms().last == Last::Wins
    }

    /// The right entry for heaps or runs of these sizes together.
    pub(super) fn truth(&self, sizes: &[u32]) -> Entry {
        match self.ask() {
            Ask::Safe => self.setup.mark(sizes),
            Ask::Values => Entry::Value(nim_sum(sizes.iter().map(|&size| self.value(size)))),
        }
    }

    pub(super) fn value(&self, size: u32) -> u32 {
        self.values[size as usize]
    }

    /// Size 0 is given. A value says whether its size is safe, and a safe size has the value 0.
    pub fn knows(&self, size: u32) -> bool {
        let is_marked = self.found.marked.contains(&size);
        let says_enough = || self.ask() == Ask::Safe || self.values.get(size as usize) == Some(&0);
        size == 0 || self.found.valued.contains(&size) || is_marked && says_enough()
    }

    pub(super) fn learn(&mut self, size: u32) {
        match self.ask() {
            Ask::Safe => self.found.marked.insert(size),
            Ask::Values => self.found.valued.insert(size),
        };
    }

    pub fn cells(&self) -> Vec<TableCell> {
        let cell = |size| TableCell { size, entry: self.knows(size).then(|| self.truth(&[size])) };
        (0..=self.setup.largest()).map(cell).collect()
    }

    /// The smallest size that is not filled in.
    pub fn next_open(&self) -> Option<u32> {
        (1..=self.setup.largest()).find(|&size| !self.knows(size))
    }

    pub fn filled_in(&self) -> usize {
        (1..=self.setup.largest()).filter(|&size| self.knows(size)).count()
    }

    pub fn progress(&self) -> String {
        t::table_progress(self.filled_in(), self.setup.largest())
    }

    /// Why a table of values has entries before the player has entered any value.
    pub fn carried_over(&self) -> Option<String> {
        let is_untouched = self.ask() == Ask::Values && self.found.valued.is_empty();
        (is_untouched && self.filled_in() > 0).then(t::zeros_carry_over)
    }

    /// Whether there is nothing left to do in it.
    pub fn is_finished(&self) -> bool {
        self.next_open().is_none() && self.unlike_sizes().is_none()
    }

    /// Once it is time for numbers: two unsafe sizes that the player has marked, and that differ in
    /// value. Rows need numbers as soon as there are such sizes, since one move can leave both.
    pub(super) fn unlike_sizes(&self) -> Option<[u32; 2]> {
        let may_go_on =
            self.setup.ask.is_none() && self.ask() == Ask::Safe && self.has_normal_play();
        let is_due = may_go_on && (self.setup.rule().has_rows() || self.next_open().is_none());
        let mut marked =
            (1..=self.setup.largest()).filter(|&size| self.knows(size) && self.value(size) > 0);
        let one = marked.next().filter(|_| is_due)?;
        Some([one, marked.find(|&size| self.value(size) != self.value(one))?])
    }

    pub fn go_on_with_numbers(&mut self) {
        self.found.valued.insert(0);
    }
}
