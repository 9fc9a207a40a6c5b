//! The rating that a client derives from stored records.

use knobel::online::api::{Command, RECORD_VERSION, Record, View};

use crate::world::World;

fn record(number: u64, opponent_rating: u16, won: bool) -> Record {
    Record {
        version: RECORD_VERSION,
        // Ids run against time, so that sorting by the wrong one shows.
        id: format!("{:064x}", u64::MAX - number),
        revision: 1,
        ended_at: number,
        opponent_rating,
        opponent_deviation: 100,
        won,
        rated: true,
    }
}

fn view(batches: &[&[Record]]) -> View {
    let mut world = World::new(1, 0);
    batches.iter().for_each(|records| world.command(0, Command::Merge(records.to_vec())));
    world.view(0).clone()
}

#[test]
fn the_first_win_matches_the_formula() {
    // Glickman's steps for 1500 ± 500 against 1500 ± 100: g = 0.953, v = 4.403, φ' = 1.696.
    assert_eq!(view(&[&[record(1, 1500, true)]]).history, [1738]);
}

#[test]
fn records_merge_in_any_order_and_count_once() {
    let games: Vec<_> = (0..30).map(|n| record(n, 1400 + 10 * n as u16, n % 2 == 0)).collect();
    let whole = view(&[&games]);
    assert_eq!(view(&[&games[10..], &games[..20], &games]), whole);
    assert_eq!(view(&[&games[..3]]).history, whole.history[..3]);
    assert!(view(&[&games[..3]]).me.provisional && !whole.me.provisional);
    assert_eq!(whole.rated_games, 30);
}

#[test]
fn an_old_export_does_not_bring_a_disputed_game_back() {
    let won = [record(1, 1500, true)];
    let disputed = [Record { revision: 2, rated: false, ..won[0].clone() }];
    assert_eq!(view(&[&won, &disputed, &won]).rated_games, 0);
}

#[test]
fn damaged_records_are_skipped() {
    let damaged = [
        Record { version: 2, ..record(1, 1500, true) },
        Record { id: "short".into(), ..record(2, 1500, true) },
        Record { opponent_deviation: 0, ..record(3, 1500, true) },
        record(4, u16::MAX, true),
    ];
    assert_eq!(view(&[&damaged]), view(&[]));
}

#[test]
fn absurd_upsets_keep_the_rating_in_range() {
    let upset = |n| if n % 7 < 4 { record(n, 4000, true) } else { record(n, 400, false) };
    let view = view(&[&(0..5_000).map(upset).collect::<Vec<_>>()]);
    assert_eq!((view.rated_games, view.history.len()), (5_000, 200));
    assert!(view.history.iter().all(|rating| (400..=4000).contains(rating)));
}
