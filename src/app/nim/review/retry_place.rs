//! Which mistake the player is retrying, saved so that a reload returns to it.

use serde::{Deserialize, Serialize};

use super::moves::NimReview;
use crate::app::{
    base::typed::joined,
    nim::notation::write_moves,
    store::{RETRY_PLACE, Store},
};

#[derive(Serialize, Deserialize)]
struct Saved {
    /// The start and the moves of the game under review.
    game: String,
    number: usize,
}

impl NimReview {
    /// The number of the retry that was open, or else of the first.
    pub fn retry_place(&self, store: &mut Store) -> usize {
        self.saved_place(store).filter(|&number| number < self.retries()).unwrap_or(0)
    }

    /// Saves the number of the open retry. Number 0 needs no record, so pass 0 when the retries are
    /// closed too.
    pub fn keep_retry_place(&self, number: usize, store: &mut Store) {
        if number > 0 {
            store.write(RETRY_PLACE, &Saved { game: self.written_game(), number });
        } else if self.saved_place(store).is_some() {
            store.remove(RETRY_PLACE);
        }
    }

    fn saved_place(&self, store: &mut Store) -> Option<usize> {
        let Saved { game, number } = store.read(RETRY_PLACE)?;
        (game == self.written_game()).then_some(number)
    }

    fn written_game(&self) -> String {
        let game = &self.seated().game;
        format!("{} {}", joined(game.start().heaps(), ","), write_moves(game.moves()))
    }
}
