//! What practice adds to a round. The round needs only this, and so leaves the rest to a chunk.

use super::pad::Pad;
use crate::{app::bulls::Notes, engine::bulls::Code, ui::kit::Node};

pub trait Help: Send + Sync {
    /// May hold a guess back, and then says why, or nothing while the solver is judging it.
    fn check(&self, guess: Code) -> Result<(), String>;
    /// Has the pad send a guess again once it is judged.
    fn follow(&self, pad: Pad);
    /// In the place of the player's own.
    fn notes(&self) -> Notes;
    fn panel(&self) -> Node;
}
