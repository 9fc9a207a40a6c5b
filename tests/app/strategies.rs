//! Seeded generators for the property tests.

use knobel::app::routes::Link;
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

pub fn config() -> ProptestConfig {
    ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

const PARAMETERS: &[&str] = &[
    "mode=21",
    "mode=limit",
    "mode=heaps",
    "mode=set&take=1,3,4",
    "mode=set&take=2,5",
    "mode=fibonacci",
    "mode=wythoff",
    "last=loses",
    "vs=friend",
    "level=easy",
    "level=hard",
    "first=bot",
    "first=you",
    "look=count",
    "look=coins",
    "digits=3",
    "digits=4",
    "lang=de",
    "theme=dark",
    "utm_source=x",
    "practice=1",
    "puzzle=1",
    "vs=post",
    "embed=1",
    "accent=1af",
    "daily=2026-03-29",
];

/// Queries that are mostly near to valid.
pub fn query() -> impl Strategy<Value = String> {
    let parameter = prop_oneof![
        6 => select(PARAMETERS).prop_map(str::to_owned),
        2 => "heaps=[0-9]{1,2}(,[0-9]){0,3}",
        1 => "max=[0-9]{1,5}",
        1 => "moves=[0-3]-[0-4](,[1-2]-[1-2]){0,3}",
        1 => "(secret|guesses)=[0-9]{3,4}(,[0-9]{3}){0,2}",
        1 => "(heaps|max|moves|secret|guesses|mode)=[0-9,;%. -]{0,12}\\PC?",
    ];
    (select(&["nim", "bulls"]), prop::collection::vec(parameter, 0..5))
        .prop_map(|(game, parameters)| format!("game={game}&{}", parameters.join("&")))
}

pub fn valid_query() -> impl Strategy<Value = String> {
    query().prop_map(|query| {
        if Link::parse(&query).route.is_ok() { query } else { "game=nim&mode=heaps".into() }
    })
}

/// A few cuts and insertions, to be made with [`damaged`].
pub fn damage() -> impl Strategy<Value = Vec<(usize, usize, String)>> {
    prop::collection::vec((any::<usize>(), 0..3usize, "[0-9a-z\",:{}-]{0,2}"), 1..3)
}

pub fn damaged(text: &str, damage: &[(usize, usize, String)]) -> String {
    let mut text = text.to_owned();
    for (place, cut, insertion) in damage {
        let start = text.floor_char_boundary(place % text.len());
        text.replace_range(start..text.ceil_char_boundary(start + cut), insertion);
    }
    text
}
