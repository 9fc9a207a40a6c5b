//! Which relays have recently proved fast enough for a game, and so need not be tested before each
//! one.

use crate::{
    app::store::{PROVEN, Store},
    online::Millis,
};

const VALID: Millis = 30 * 24 * 3_600_000;

fn valid(now: Millis, store: &mut Store) -> Vec<(String, Millis)> {
    let mut proofs: Vec<(String, Millis)> = store.read(PROVEN).unwrap_or_default();
    proofs.retain(|&(_, at)| now.abs_diff(at) < VALID);
    proofs
}

pub fn proven(now: Millis, store: &mut Store) -> Vec<String> {
    valid(now, store).into_iter().map(|(url, _)| url).collect()
}

pub(super) fn note(url: &str, is_proven: bool, now: Millis, store: &mut Store) {
    let mut proofs = valid(now, store);
    proofs.retain(|(other, _)| other != url);
    proofs.extend(is_proven.then(|| (url.to_owned(), now)));
    store.write(PROVEN, &proofs);
}
