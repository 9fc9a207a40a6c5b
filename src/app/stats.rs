//! Nim's part of the statistics: games against the bot, rated games, and sprints.

use super::{
    display::{Statistic, Table},
    nim::{NimStats, Sprint},
    online,
    store::Store,
    text as t,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NimRecords {
    pub tables: Vec<(String, Table)>,
    /// Empty before the first sprint.
    pub sprints: Vec<Statistic>,
    pub note: Option<String>,
}

impl NimRecords {
    pub fn of(store: &mut Store) -> Self {
        let rated = rated(store).map(|table| (t::rated_nim(), table));
        let results = store.results();
        let against_bot = NimStats::tables(results);
        let sprints = if Sprint::was_run(results) { Sprint::bests(results) } else { Vec::new() };
        let note = match against_bot.is_empty() {
            true => (rated.is_none() && sprints.is_empty()).then(t::no_nim_records),
            false => Some(t::nim_records_note()),
        };
        Self { tables: against_bot.into_iter().chain(rated).collect(), sprints, note }
    }
}

fn rated(store: &mut Store) -> Option<Table> {
    let mut games = online::rated_games(store);
    games.sort_by_key(|game| game.ended_at);
    let mut stats = NimStats::default();
    games.iter().filter(|game| game.rated).for_each(|game| stats.add(game.won, None));
    NimStats::table(t::opponent(), vec![(t::online_row(), stats)])
}
