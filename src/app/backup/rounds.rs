//! Which of two saved rounds with one link stays.

use std::collections::BTreeMap;

use super::report::Origin;
use crate::app::{saved_rounds::Summary, store::RoundResult};

/// For each round's id, the result that counts after the merge.
pub type Standing = BTreeMap<String, RoundResult>;

/// Whether the round has ended elsewhere, and this copy does not show how.
pub fn is_outdated(round: &Summary, standing: &Standing) -> bool {
    standing.get(&round.id).is_some_and(|result| round.outcome != Some((result.won, result.score)))
}

pub fn stays(ours: &Summary, theirs: &Summary, standing: &Standing) -> Origin {
    let is_one_round = ours.id == theirs.id;
    let worth = |round: &Summary| {
        let progress = match is_one_round {
            // Keep the copy that got further. Forgetting a guess that was answered would allow a
            // false best score.
            true => (round.is_over, round.played.len(), round.noted.len()),
            // Between different rounds, an only try outranks any other. Between two only tries, a
            // finished one outranks an unfinished one.
            false => {
                let has_play = round.is_over || round.is_under_way || !round.played.is_empty();
                match round.is_only_try && has_play {
                    true => (true, round.is_over.into(), round.played.len()),
                    false => (false, round.is_under_way.into(), 0),
                }
            }
        };
        (!is_outdated(round, standing)).then_some(progress)
    };
    Origin::file_if(worth(theirs) > worth(ours))
}

/// Whether dropping the round `gone` loses play that the player would miss.
pub fn is_missed(gone: &Summary, kept: &Summary, standing: &Standing) -> bool {
    let is_lost = match gone.id == kept.id {
        true => {
            !kept.played.starts_with(&gone.played)
                || !kept.is_over && !gone.noted.iter().all(|note| kept.noted.contains(note))
        }
        false => !is_outdated(gone, standing),
    };
    gone.is_under_way && is_lost
}
