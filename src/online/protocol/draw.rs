//! The fair draw: commit and reveal give a seed, and the seed gives the start.
//!
//! The draw uses SHA-256 alone, and not the engine's dice. So a client in any language can repeat
//! it, and a change to the solo modes cannot give two players different starts.

use crate::{
    engine::nim::{Last, Position, Rules},
    online::hash::{Bytes32, Key, tagged},
};

pub fn commit(secret: &Bytes32, offerer: &Key, accepter: &Key) -> Bytes32 {
    tagged("commit", &[&secret.0, &offerer.0, &accepter.0])
}

pub fn seed(secret: &Bytes32, nonce: &Bytes32) -> Bytes32 {
    tagged("seed", &[&secret.0, &nonce.0])
}

/// Neither side can choose the id, so neither can overwrite the record of an earlier game.
pub fn game_id(seed: &Bytes32) -> Bytes32 {
    tagged("game", &[&seed.0])
}

pub fn rematch_id(game: &Bytes32) -> Bytes32 {
    tagged("rematch", &[&game.0])
}

pub fn offerer_starts(seed: &Bytes32) -> bool {
    block(seed, 0)[0] % 2 == 1
}

/// Most random starts are won for the starter. To be fair, a coin first decides whether this start
/// is won or lost.
pub fn start(seed: &Bytes32) -> Position {
    let [_, coin, variant, ..] = block(seed, 0);
    let mut index = 0;
    loop {
        index += 1;
        match candidate(variant, block(seed, index)) {
            Some(start) if start.is_won() == (coin % 2 == 1) => return start,
            _ => {}
        }
    }
}

fn block(seed: &Bytes32, index: u32) -> [u8; 32] {
    tagged("draw", &[&seed.0, &index.to_be_bytes()]).0
}

fn candidate(variant: u8, block: [u8; 32]) -> Option<Position> {
    let [misere, shape, sizes @ ..] = block.map(u32::from);
    let (heaps, max) = match variant % 5 {
        0 => (vec![21], Some(3)),
        1 | 2 => (vec![15 + sizes[0] % 26], Some(2 + shape % 6)),
        _ => (sizes.iter().take(3 + shape as usize % 3).map(|size| 2 + size % 7).collect(), None),
    };
    let last = if misere % 2 == 1 { Last::Loses } else { Last::Wins };
    Position::new(heaps, Rules { max, last }).ok()
}
