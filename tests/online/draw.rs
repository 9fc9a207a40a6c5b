//! The draw, which every client must compute alike.

use knobel::{
    engine::nim::Last,
    online::{
        hash::{Bytes32, sha256},
        protocol::draw,
    },
};

fn bytes(byte: u8) -> Bytes32 {
    Bytes32([byte; 32])
}

/// The values come from a separate implementation that finds the winner by search.
#[test]
fn the_draw_is_pinned() {
    assert_eq!(draw::commit(&bytes(1), &bytes(3), &bytes(4)).number(), 0xd4de_739a_c8eb_c027);
    let game = draw::game_id(&draw::seed(&bytes(1), &bytes(2)));
    assert_eq!(game.number(), 0x99f4_638d_baa0_009a);
    assert_eq!(draw::rematch_id(&game).number(), 0x8f8a_04f2_094a_71b0);
    for (nonce, offerer_starts, heaps, max, last) in [
        (2, true, &[21][..], Some(3), Last::Loses),
        (3, true, &[2, 8, 3, 8], None, Last::Wins),
        (4, false, &[34], Some(4), Last::Loses),
        (10, true, &[5, 2, 6, 7, 6], None, Last::Wins),
    ] {
        let seed = draw::seed(&bytes(1), &bytes(nonce));
        let start = draw::start(&seed);
        assert_eq!((start.heaps(), start.rules().max, start.rules().last), (heaps, max, last));
        assert_eq!(draw::offerer_starts(&seed), offerer_starts);
    }
}

#[test]
fn either_side_starts_and_wins_half_of_the_draws() {
    let mut counts = [[0; 2]; 2];
    for seed in (0..20_000u32).map(|number| sha256(&number.to_be_bytes())) {
        let (starter, won) = (draw::offerer_starts(&seed), draw::start(&seed).is_won());
        counts[usize::from(starter)][usize::from(won)] += 1;
    }
    assert!(counts.as_flattened().iter().all(|count| (4_800..5_200).contains(count)), "{counts:?}");
}
