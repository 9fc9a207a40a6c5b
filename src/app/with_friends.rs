//! The games with other people that can be continued. Each has a link of its own.

use super::{
    bulls::{self, DuelLink, DuelRound, Party},
    online::LiveRecord,
    round::Round,
    routes::Route,
    saved_rounds::route_of,
    store::{ROUND, Store},
    under_way::UnderWay,
};
use crate::online::Millis;

/// So many finished parties stay, for Back to find.
const IDLE_PARTIES: usize = 3;

/// Of the other parties, only the latest few are kept.
pub fn parties_under_way(store: &mut Store) -> Vec<Party> {
    let mut parties = Vec::new();
    for key in store.keys(ROUND) {
        // An embedded board's key has more to it.
        if let Some(Route::Party(setup)) = route_of(&key)
            && key == Party::key(&setup, store)
        {
            parties.extend(Party::saved(&setup, store));
        }
    }
    parties.sort_unstable_by(|one, other| other.id().cmp(one.id()));
    let (under_way, idle): (Vec<_>, Vec<_>) = parties.into_iter().partition(Party::is_under_way);
    for party in idle.iter().skip(IDLE_PARTIES) {
        store.erase(&Party::key(party.setup(), store));
    }
    under_way
}

/// Each with its title and how it stands: live ones under way, those that this device keeps, and
/// finished live ones.
pub fn duels(now: Millis, store: &mut Store) -> Vec<(DuelLink, [String; 2])> {
    let kept =
        bulls::listed(store).into_iter().map(|(setup, words)| (DuelLink::Kept(setup), words));
    let [under_way, finished] =
        [false, true].map(|are_over| LiveRecord::listed(are_over, now, store));
    under_way.into_iter().chain(kept).chain(finished).collect()
}

pub fn remove_duel(link: &DuelLink, store: &mut Store) {
    match link {
        DuelLink::Kept(setup) => {
            store.erase(&DuelRound::key(setup, store));
            UnderWay::note(&DuelRound::link(setup), false, store);
        }
        DuelLink::Live { code, .. } => LiveRecord::remove(code, store),
        DuelLink::Packed(_) | DuelLink::Review(_) => {}
    }
}
