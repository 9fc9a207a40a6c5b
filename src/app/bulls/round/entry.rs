//! The guess being typed. It is not part of the round.

use super::notes::Notes;
use crate::{
    app::{base::typed, text as t},
    engine::bulls::{Code, Length},
};

/// Why a digit or a guess is not taken. None of these costs a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryError {
    Repeated(u8),
    NotADigit(char),
    TooLong,
    TooShort,
}

impl EntryError {
    pub fn explain(self, length: Length) -> String {
        match self {
            Self::Repeated(digit) => t::repeated_digit(digit),
            Self::NotADigit(character) => t::not_a_digit(character),
            Self::TooLong => t::only_digits(length.digits()),
            Self::TooShort => t::needs_digits(length.digits()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    length: Length,
    digits: Vec<u8>,
}

impl Entry {
    pub fn new(length: Length) -> Self {
        Self { length, digits: Vec::new() }
    }

    pub fn length(&self) -> Length {
        self.length
    }

    pub fn digits(&self) -> &[u8] {
        &self.digits
    }

    /// Whether the notes rule this digit out for the place that is typed next.
    pub fn is_unlikely(&self, digit: u8, notes: &Notes) -> bool {
        self.digits.len() < self.length.digits() && notes.is_ruled_out(digit, self.digits.len())
    }

    pub fn push(&mut self, digit: u8) -> Result<(), EntryError> {
        if self.digits.len() == self.length.digits() {
            Err(EntryError::TooLong)
        } else if self.digits.contains(&digit) {
            Err(EntryError::Repeated(digit))
        } else {
            self.digits.push(digit);
            Ok(())
        }
    }

    /// Adds all of the text or none of it. A whole guess replaces what was typed.
    pub fn paste(&mut self, text: &str) -> Result<(), EntryError> {
        let digits = typed::digits(text).map_err(EntryError::NotADigit)?;
        let is_whole = digits.len() == self.length.digits();
        let mut entry = if is_whole { Self::new(self.length) } else { self.clone() };
        digits.into_iter().try_for_each(|digit| entry.push(digit))?;
        *self = entry;
        Ok(())
    }

    pub fn delete(&mut self) {
        self.digits.pop();
    }

    pub fn clear(&mut self) {
        self.digits.clear();
    }

    pub fn code(&self) -> Result<Code, EntryError> {
        Code::new(&self.digits)
            .ok()
            .filter(|code| code.length() == self.length)
            .ok_or(EntryError::TooShort)
    }
}
