//! The tables that a player can choose from.

use super::{
    setup::TableSetup,
    table::{TableOwner, ValueTable},
};
use crate::{
    app::{
        base::query::Query,
        nim::round::setup::NimSetup,
        store::{Store, TABLE},
    },
    engine::dice,
};

/// From the easiest to the hardest.
const SUGGESTED: [&str; 5] =
    ["max=3", "mode=set&take=1,3,4", "mode=set&take=1,4,9,16,25,36", "mode=sticks", "mode=kayles"];

pub struct TableOffer {
    pub setup: TableSetup,
    pub progress: String,
    pub is_finished: bool,
}

/// The suggested tables, those that the player has begun, and that of the game on the start screen.
pub fn table_offers(store: &mut Store) -> Vec<TableOffer> {
    let begun = store.keys(TABLE);
    let queries = SUGGESTED.into_iter().chain(begun.iter().map(|key| &key[TABLE.len()..]));
    let listed = queries.filter_map(|query| TableSetup::read(&Query::parse(query)).ok()?);
    let chosen = NimSetup::chosen(store).ok().filter(|setup| setup.mode.is_none());
    let chosen =
        chosen.and_then(|it| TableSetup::usual(it.game(true, &mut dice(0)).start().rule()));
    let mut offers: Vec<TableOffer> = Vec::new();
    for setup in listed.chain(chosen) {
        if offers.iter().all(|offer| offer.setup != setup) {
            let table = ValueTable::open(setup.clone(), TableOwner::Device, store);
            let (progress, is_finished) = (table.progress(), table.is_finished());
            offers.push(TableOffer { setup, progress, is_finished });
        }
    }
    offers
}
