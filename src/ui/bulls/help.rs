//! What practice adds to a round. The round needs only this, and so leaves the rest to a chunk.

use leptos::prelude::*;

use crate::{app::bulls::Notes, engine::bulls::Code};

#[derive(Clone, Copy)]
pub struct Help {
    /// May hold a guess back, and then says why.
    pub check: Callback<Code, Result<(), String>>,
    /// In the place of the player's own.
    pub notes: Memo<Notes>,
    pub panel: Callback<(), AnyView>,
}
