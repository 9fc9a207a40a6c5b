//! What practice adds to a round. The round needs only this, and so leaves the rest to a chunk.

use crate::{app::bulls::Notes, engine::bulls::Code, ui::kit::Node};

pub trait Help: Send + Sync {
    /// May hold a guess back, and then says why.
    fn check(&self, guess: Code) -> Result<(), String>;
    /// In the place of the player's own.
    fn notes(&self) -> Notes;
    fn panel(&self) -> Node;
}
