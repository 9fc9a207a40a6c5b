//! How close a game's result is to being settled.

use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct ResultStatus {
    pub progress: Progress,
    /// A win or a loss that counted has been taken back.
    pub is_corrected: bool,
    /// The result has changed since the player last saw it.
    pub is_news: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Progress {
    Unsent,
    /// A shared relay has echoed the ending.
    Sent,
    /// This is the default because early saves have no status. Their results counted as soon as the
    /// game ended.
    #[default]
    Settled,
}
