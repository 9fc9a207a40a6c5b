//! Results have no second version yet, so these tests give results a made-up past.

use knobel::app::{
    backup::ImportError,
    base::choices::Look,
    store::{FORMATS, Formats, Kind, Migration, RESULT, StorageProblem, Store, Transfer},
};
use serde_json::{Value, json};

use crate::device::*;

/// Version 1 counted guesses in a list, and version 2 had its time in seconds.
fn with_a_past() -> Formats {
    let migrations: &[Migration] = &[count_the_guesses, use_milliseconds];
    let later =
        |kind: &Kind| if kind.start == RESULT { Kind { migrations, ..*kind } } else { *kind };
    Formats(Vec::leak(FORMATS.0.iter().map(later).collect()))
}

fn count_the_guesses(data: &str) -> Option<String> {
    let mut result: Value = serde_json::from_str(data).ok()?;
    result["score"] = result.as_object_mut()?.remove("guesses")?.as_array()?.len().into();
    Some(result.to_string())
}

fn use_milliseconds(data: &str) -> Option<String> {
    let mut result: Value = serde_json::from_str(data).ok()?;
    result["at"] = (result["at"].as_u64()? * 1000).into();
    Some(result.to_string())
}

fn one_of_each_version() -> Value {
    json!({
        "result:a": {"v": 1, "data": {"at": 1, "table": "bulls-3", "won": true, "guesses": ["012", "345"]}},
        "result:b": {"v": 2, "data": {"at": 2, "table": "bulls-3", "won": true, "score": 4}},
        "result:c": {"v": 3, "data": {"at": 3000, "table": "bulls-3", "won": true, "score": 6}},
    })
}

fn later_release(device: &Device) -> Store {
    let mut tab = device.tab();
    tab.formats = with_a_past();
    tab
}

fn times_and_scores(tab: &mut Store) -> Vec<(u64, u32)> {
    tab.results().iter().map(|result| (result.at, result.score)).collect()
}

fn file_of(records: Value) -> String {
    json!({"app": "knobel", "v": 1, "records": records}).to_string()
}

#[test]
fn stored_records_of_every_version_are_migrated_as_they_are_read() {
    let device = Device::default();
    for (key, record) in one_of_each_version().as_object().unwrap() {
        device.put(&format!("knobel:{key}"), &record.to_string());
    }
    let tab = &mut later_release(&device);
    assert_eq!(
        (times_and_scores(tab), tab.problem()),
        (vec![(1000, 2), (2000, 4), (3000, 6)], None)
    );

    let elsewhere = &mut later_release(&Device::default());
    assert_eq!(import(&export(tab), elsewhere).unwrap().added, 3);
    assert_eq!(elsewhere.results(), tab.results());
}

#[test]
fn an_import_takes_the_same_steps_and_stores_the_latest_version() {
    let device = Device::default();
    let tab = &mut later_release(&device);
    assert_eq!(import(&file_of(one_of_each_version()), tab).unwrap().added, 3);
    assert_eq!(times_and_scores(tab), [(1000, 2), (2000, 4), (3000, 6)]);
    assert!(device.items().values().all(|record| record.starts_with(r#"{"v":3,"#)));
}

#[test]
fn one_kind_moves_on_without_the_others() {
    let device = Device::default();
    let later = &mut later_release(&device);
    guess_secret(&mut bulls("digits=3", later), later);
    later.choose(Look::Coins);
    let today = &mut device.tab();
    assert_eq!((today.choice(), today.problem()), (Some(Look::Coins), None));
    assert_eq!((today.results().len(), today.problem()), (0, Some(StorageProblem::Newer)));
}

#[test]
fn a_record_that_a_migration_refuses_is_damaged_and_kept() {
    for record in [r#"{"v":1,"data":{"at":1}}"#, r#"{"v":0,"data":{"at":1}}"#] {
        let device = Device::default();
        let file = file_of(json!({"result:a": serde_json::from_str::<Value>(record).unwrap()}));
        let tab = &mut later_release(&device);
        assert_eq!(import(&file, tab), Err(ImportError::Damaged("result:a".into())));
        device.put("knobel:result:a", record);
        assert_eq!(tab.results(), []);
        assert_eq!(tab.read::<String>("damaged:result:a").unwrap(), record);
    }
}

#[test]
fn each_published_record_is_of_a_listed_kind_and_the_four_kinds_of_round_differ() {
    let samples = [
        include_str!("../data/export-v1.json"),
        include_str!("../data/export-packed.json"),
        include_str!("../data/export-coach.json"),
        include_str!("../data/export-takeaway.json"),
        include_str!("../data/export-duel.json"),
        include_str!("../data/export-tasks.json"),
        include_str!("../data/export-class.json"),
        include_str!("../data/export-daily.json"),
        include_str!("../data/export-training.json"),
        include_str!("../data/export-values.json"),
    ]
    .map(|sample| serde_json::from_str::<Value>(sample).unwrap());
    let kind = |key: &String| {
        let kind = FORMATS.kind(key).unwrap_or_else(|| panic!("{key} is of no kind"));
        (kind.start, kind.part)
    };
    let kinds: std::collections::BTreeSet<_> = samples
        .iter()
        .flat_map(|sample| sample["records"].as_object().unwrap().keys())
        .map(kind)
        .collect();
    let exported = FORMATS.0.iter().filter(|kind| kind.transfer != Transfer::StaysHere);
    assert_eq!(kinds, exported.map(|kind| (kind.start, kind.part)).collect());
}
