use knobel::{
    app::{
        base::choices::Look,
        bulls::BullsRound,
        nim::NimRound,
        round::Round,
        routes::{Link, Route},
        saved_rounds,
        store::RoundResult,
        store::{StorageProblem, Store},
    },
    engine::bulls::Code,
};
use proptest::prelude::*;

use crate::{device::*, strategies};

#[test]
fn blocked_storage_lasts_for_the_visit_and_says_so() {
    let tab = &mut Store::new(None);
    guess_secret(&mut bulls("digits=3", tab), tab);
    assert_eq!((tab.results().len(), tab.problem()), (1, Some(StorageProblem::Blocked)));
}

#[test]
fn full_storage_catches_up_once_there_is_room() {
    let device = Device::default();
    let tab = &mut device.tab();
    *device.quota.lock().unwrap() = Some(0);
    guess_secret(&mut bulls("digits=3", tab), tab);
    assert_eq!((tab.results().len(), tab.problem()), (1, Some(StorageProblem::Full)));
    *device.quota.lock().unwrap() = None;
    tab.choose(Look::Coins);
    assert_eq!((device.tab().results().len(), tab.problem()), (1, None));
}

#[test]
fn a_damaged_record_is_set_aside_and_costs_no_other() {
    let device = Device::default();
    guess_secret(&mut bulls("digits=3", &mut device.tab()), &mut device.tab());
    device.put("knobel:result:cut", r#"{"v":1,"da"#);
    device.put(
        "knobel:result:zero",
        r#"{"v":1,"data":{"at":1,"table":"bulls-3","won":true,"score":0}}"#,
    );
    device.put("another-app", "untouched");
    let tab = &mut device.tab();
    assert_eq!((tab.results().len(), tab.problem()), (1, Some(StorageProblem::Damaged)));
    let items = device.items();
    assert_eq!(items["knobel:damaged:result:cut"], r#"{"v":1,"data":"{\"v\":1,\"da"}"#);
    assert!(!items.contains_key("knobel:result:cut") && items.contains_key("another-app"));
}

#[test]
fn a_newer_versions_records_are_left_untouched() {
    let device = Device::default();
    for key in ["knobel:round:game=bulls&digits=3", "knobel:setting:look", "knobel:result:x"] {
        device.put(key, r#"{"v":2,"shape":"unknown"}"#);
    }
    let before = device.items();
    let tab = &mut device.tab();
    assert!(guess_secret(&mut bulls("digits=3", tab), tab));
    tab.choose(Look::Coins);
    tab.remove("result:x");
    assert_eq!(
        (tab.choice::<Look>(), tab.results().len(), tab.problem()),
        (Some(Look::Coins), 1, Some(StorageProblem::Newer))
    );
    assert!(before.iter().all(|(key, text)| device.items()[key] == *text));
}

/// Saves the round, and checks that a new tab gets it back, or after damage gets a playable one.
fn check_save<R: Round + std::fmt::Debug>(round: &R, damage: &[(usize, usize, String)]) {
    let device = Device::default();
    round.save(0, &mut device.tab());
    assert_eq!(R::saved(round.setup(), &mut device.tab()).as_ref(), Some(round));

    let key = format!("knobel:{}", R::key(round.setup(), &device.tab()));
    let text = strategies::damaged(&device.items()[&key], damage);
    device.put(&key, &text);
    let tab = &mut device.tab();
    match R::saved(round.setup(), tab) {
        Some(read) => assert_eq!(R::replay(read.setup(), read.to_saved()), Some(read)),
        None if tab.problem() == Some(StorageProblem::Newer) => {
            assert_eq!(device.items()[&key], text)
        }
        None => assert!(device.items().keys().any(|key| key.starts_with("knobel:damaged:"))),
    }
}

proptest! {
    #![proptest_config(strategies::config())]

    #[test]
    fn a_save_comes_back_whole_or_is_set_aside(
        query in strategies::valid_query(),
        choices in prop::collection::vec(0..700usize, 0..8),
        damage in strategies::damage(),
    ) {
        let tab = &mut Device::default().tab();
        if let Ok(Route::Nim(setup)) = Link::parse(&query).route {
            let mut round = saved_rounds::open::<NimRound>(&setup, None, seed(), tab);
            for choice in choices {
                let step = round.seated().game.position().moves().take(choice % 5 + 1).last();
                step.map(|step| round.play(step));
            }
            check_save(&round, &damage);
        } else {
            let mut round: BullsRound = bulls(&query, tab);
            for choice in choices {
                let _ = round.game.guess(Code::all(round.game.length()).nth(choice).unwrap());
                round.notes.cycle((choice % 10) as u8);
                round.notes.toggle_place((choice / 70) as u8, choice % 3);
            }
            check_save(&round, &damage);
        }
    }
}

#[test]
fn many_results_are_read_in_slices_and_each_once() {
    let device = Device::default();
    let result = |number: u64| RoundResult {
        id: format!("{number:04}"),
        at: number,
        table: "bulls-3".into(),
        won: true,
        score: 5,
    };
    let (tab, other) = (&mut device.tab(), &mut device.tab());
    (0..10).for_each(|number| other.record(&result(number)));
    assert!(!tab.defer_results());
    (10..1000).for_each(|number| other.record(&result(number)));
    assert!(tab.defer_results());
    assert!(tab.read_some_results() && tab.read_some_results());
    assert_eq!(tab.results_if_read(), None);

    tab.record(&result(1000));
    other.record(&result(1001));
    for key in ["result:0000", "result:0999", "result:1001"] {
        tab.changed_elsewhere(Some(key));
    }
    while tab.read_some_results() {}
    assert_eq!(tab.results_if_read().unwrap(), (0..1002).map(result).collect::<Vec<_>>());
}
