//! How far a game's result is from counting.

use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct ResultStatus {
    pub progress: Progress,
    /// A win or a loss that counted has been taken back.
    pub is_corrected: bool,
    /// It has changed since the player last had it before them.
    pub is_news: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Progress {
    Unsent,
    /// A shared relay has echoed the ending.
    Sent,
    /// Also for a game saved without a standing, whose result was counted as it ended.
    #[default]
    Settled,
}
