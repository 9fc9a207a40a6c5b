//! Old results, many to a record. A pack takes under a third of their room and loses nothing, so
//! they still merge one by one.
//!
//! Its data is one string: the tables, and then for each result its id, the milliseconds since the
//! one before, its table's number and its signed score. `bulls-3 sprint-21;a1,1800,0,+5;a2,60,0,-2`

use super::{json::from_json, kinds::RESULT_PACK, log::RoundResult};
use crate::online::Millis;

pub fn is_packable(result: &RoundResult) -> bool {
    !result.id.contains([';', ',']) && !result.table.contains([';', ' '])
}

/// The key and the data of a pack of these results. They must be sorted, oldest first.
pub fn pack(results: &[&RoundResult]) -> Option<(String, String)> {
    let (mut tables, mut entries, mut before) = (Vec::new(), String::new(), 0);
    for RoundResult { id, at, table, won, score } in results {
        if !tables.contains(&table.as_str()) {
            tables.push(table);
        }
        let number = tables.iter().position(|known| known == table)?;
        entries +=
            &format!(";{id},{},{number},{}{score}", at - before, if *won { '+' } else { '-' });
        before = *at;
    }
    let first = results.first()?;
    Some((format!("{RESULT_PACK}{:011x}-{}", first.at, first.id), tables.join(" ") + &entries))
}

/// `None` if any of it is damaged.
pub fn unpack(data: &str) -> Option<Vec<RoundResult>> {
    let text: String = from_json(data)?;
    let mut entries = text.split(';');
    let tables: Vec<_> = entries.next()?.split(' ').collect();
    let mut at: Millis = 0;
    let mut results = Vec::new();
    for entry in entries {
        let mut fields = entry.split(',');
        let id = fields.next()?.to_owned();
        at = at.checked_add(fields.next()?.parse().ok()?)?;
        let table = tables.get(fields.next()?.parse::<usize>().ok()?)?.to_string();
        let (sign, score) = fields.next()?.split_at_checked(1)?;
        let (won, score) = (sign == "+", score.parse().ok().filter(|_| matches!(sign, "+" | "-"))?);
        results.push(RoundResult { id, at, table, won, score }.checked()?);
    }
    Some(results)
}
