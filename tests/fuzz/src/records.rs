//! Uses whatever a device has saved, in each way that the app does.

use knobel::app::{
    base::choices::{Choice, Lesson},
    bulls::{BullsStats, played_rules},
    daily::Streak,
    nim::{NimSetup, NimStats, values::table_offers},
    online,
    routes::Route,
    saved_rounds::route_of,
    store::{DEVICE, ONLINE_KEY, RATED, ROUND_KINDS, Store},
};
use knobel::engine::nim::{Last, Level, Mode};
use knobel::online::{Client, Input, Moment};

use crate::{
    device::{Device, export, import},
    play::{open_and_play, seed},
};

pub fn use_all(store: &mut Store) {
    show_statistics(store);
    for offer in table_offers(store) {
        open_and_play(&Route::Table(offer.setup), store);
    }
    for key in ROUND_KINDS.map(|kind| store.keys(kind)).concat() {
        if let Some(route) = route_of(&key) {
            open_and_play(&route, store);
        }
    }
    if let Ok(setup) = NimSetup::chosen(store) {
        open_and_play(&Route::Nim(setup), store);
    }
    for &lesson in Lesson::ALL {
        if store.keys("setting:").iter().any(|key| key.ends_with(lesson.name())) {
            open_and_play(&Route::Lesson(lesson), store);
        }
    }
    // Making a key is slow, so only where the client has something to read.
    if [ONLINE_KEY, RATED, DEVICE].iter().any(|start| !store.keys(start).is_empty()) {
        let moment = Moment { wall: seed().now, monotonic: 0 };
        Client::new([1; 32]).handle(Input::Command(online::start_command(store)), moment);
    }
}

fn show_statistics(store: &mut Store) {
    let results = store.results();
    for rules in played_rules(results) {
        let stats = BullsStats::of(results, rules);
        assert_eq!(stats.histogram().iter().sum::<u32>() as usize, stats.solved.len());
        assert!(stats.average() >= stats.best().map(|best| best * 100));
    }
    for (&mode, &level) in Mode::ALL.iter().zip(Level::ALL) {
        NimStats::of(results, mode, level, Last::Wins);
    }
    NimStats::tables(results);
    let streak = Streak::of(results, seed().today);
    assert!(streak.current <= streak.longest);
}

/// The export must be accepted by an empty device, which then exports the same.
pub fn assert_moves_to_new_device(store: &mut Store) {
    let (file, mut other) = (export(store), Device::default().tab());
    import(&file, &mut other).expect("an export is refused");
    assert_eq!(other.results(), store.results());
    // Results may be packed differently.
    let records = |file: &str| {
        let lines = file.lines().filter(|line| !line.starts_with("  \"result"));
        lines.flat_map(|line| line.trim_end_matches(',').split_whitespace()).collect::<String>()
    };
    assert_eq!(records(&export(&mut other)), records(&file));
}
