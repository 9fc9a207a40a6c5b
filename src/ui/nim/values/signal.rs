//! A table on screen, kept in step with the store.

use crate::app::nim::values::{TableOwner, TableSetup, ValueTable};
use crate::ui::prelude::*;

#[derive(Clone, Copy)]
pub struct TableSignal {
    pub table: Memo<ValueTable>,
    records: Records,
}

impl TableSignal {
    /// It is the device's table, unless the context has another [`TableOwner`].
    pub fn open(setup: TableSetup) -> Self {
        let (records, owner) = (use_records(), use_context::<TableOwner>().unwrap_or_default());
        let table = Memo::new(move |_| {
            records.follow(|store| ValueTable::open(setup.clone(), owner, store))
        });
        Self { table, records }
    }

    /// Changes and saves the table.
    pub fn change<T>(self, change: impl FnOnce(&mut ValueTable) -> T) -> T {
        let mut table = self.table.get_untracked();
        let outcome = change(&mut table);
        self.records.change(|store| table.save(store));
        outcome
    }
}
