//! What a game still has to send, and when it last sent something.

use crate::online::{Millis, protocol::Ending};

#[derive(Clone, Default)]
pub struct Schedule {
    pub sent_at: Millis,
    /// How many messages have been sent since the last news.
    pub tries: u32,
    pub has_news: bool,
    pub owes_answer: bool,
    /// The opponent has been heard since the start, or since the last reconnection.
    pub is_up_to_date: bool,
    /// The ending that the relays have been asked to keep.
    pub stored: Option<Ending>,
}

impl Schedule {
    pub fn with_news() -> Self {
        Self { has_news: true, ..Self::default() }
    }

    pub fn announce(&mut self) {
        self.has_news = true;
    }

    pub fn hear(&mut self, asks: bool) {
        self.is_up_to_date = true;
        self.owes_answer |= asks;
    }
}
