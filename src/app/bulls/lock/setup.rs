//! A lock as a link names it.

use crate::{
    app::{
        base::{
            choices::Page,
            day::Day,
            problem::LinkError,
            query::{MOST_ID, Query, QueryWriter},
        },
        daily::words::date,
        text as t,
    },
    engine::bulls::{Length, lock::Level},
};

/// Every lock has a number, a length and a level, but only a numbered lock's link includes them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LockSetup {
    pub length: Length,
    pub level: Level,
    pub number: u32,
    pub daily: Option<Day>,
    /// The clues of a hand-made lock, as they were written. [`Lock`](super::Lock) checks them.
    pub clues: Option<String>,
}

pub fn level_name(level: Level) -> String {
    match level {
        Level::Easy => t::easy(),
        Level::Medium => t::medium(),
        Level::Hard => t::hard(),
    }
}

impl LockSetup {
    pub fn numbered(length: Length, level: Level, number: u32) -> Self {
        Self { length, level, number, daily: None, clues: None }
    }

    /// The day's lock. Its number is higher than any that a link can name.
    pub fn daily(day: Day) -> Self {
        Self {
            daily: Some(day),
            ..Self::numbered(Length::Three, Level::Medium, MOST_ID + day.seed())
        }
    }

    pub fn own(clues: String) -> Self {
        Self { clues: Some(clues), ..Self::numbered(Length::Three, Level::Easy, 1) }
    }

    /// `None` where the link names no lock.
    pub fn read(query: &Query) -> Result<Option<Self>, LinkError> {
        if let Some(day) = query.daily()? {
            return Ok(Some(Self::daily(day)));
        }
        if let Some(clues) = query.text("clues") {
            return Ok(Some(Self::own(clues)));
        }
        Ok(match (query.choice()?, query.choice()?, query.number("number", 1, MOST_ID)?) {
            (None, None, None) => None,
            (length, level, number) => Some(Self::numbered(
                length.unwrap_or_default(),
                level.unwrap_or_default(),
                number.unwrap_or(1),
            )),
        })
    }

    pub fn is_numbered(&self) -> bool {
        self.daily.is_none() && self.clues.is_none()
    }

    pub fn write(&self, query: &mut QueryWriter) {
        query.choice(Some(Page::Lock));
        query.daily(self.daily);
        query.escaped("clues", self.clues.as_deref().unwrap_or_default());
        if self.is_numbered() {
            query.choice(Some(self.length));
            query.choice(Some(self.level));
            query.number("number", Some(self.number));
        }
    }

    pub fn query(&self) -> String {
        QueryWriter::written(|query| self.write(query))
    }

    pub fn name(&self) -> String {
        match self.daily {
            Some(day) => date(day),
            None if self.is_numbered() => t::lock_number(level_name(self.level), self.number),
            None => level_name(self.level),
        }
    }
}
