//! What practice adds to a round. The round needs only this, and so leaves the rest to a chunk.

use super::pad::Pad;
use crate::{
    engine::bulls::{Code, reasoning::Cited},
    ui::kit::Node,
};

pub trait Help: Send + Sync {
    /// May hold a guess back, and then says why, or nothing while the solver is judging it.
    fn check(&self, guess: Code) -> Result<(), String>;
    /// Has the pad send a guess again once it is judged.
    fn follow(&self, pad: Pad);
    /// The clues that a hint is about.
    fn lit(&self) -> Cited;
    fn panel(&self) -> Node;
}
