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
    places: Vec<Option<u8>>,
    /// The place that the next digit goes to.
    caret: usize,
    /// On a lock, each place can be set by itself, and typing goes round from the last to the first.
    has_wheels: bool,
}

impl Entry {
    pub fn new(length: Length) -> Self {
        Self { length, places: vec![None; length.digits()], caret: 0, has_wheels: false }
    }

    pub fn on_wheels(length: Length) -> Self {
        Self { has_wheels: true, ..Self::new(length) }
    }

    pub fn length(&self) -> Length {
        self.length
    }

    pub fn digits(&self) -> Vec<u8> {
        self.places.iter().flatten().copied().collect()
    }

    pub fn digit_at(&self, place: usize) -> Option<u8> {
        self.places.get(place).copied().flatten()
    }

    pub fn caret(&self) -> usize {
        self.caret
    }

    /// Whether the notes rule this digit out for the place that is typed next.
    pub fn is_unlikely(&self, digit: u8, notes: &Notes) -> bool {
        self.caret < self.places.len() && notes.is_ruled_out(digit, self.caret)
    }

    /// A row refuses a repeated digit. A wheel turns to it all the same, as a real one would.
    pub fn push(&mut self, digit: u8) -> Result<(), EntryError> {
        if self.caret == self.places.len() {
            return Err(EntryError::TooLong);
        }
        let is_repeat = self.places[..self.caret].contains(&Some(digit));
        if self.has_wheels || !is_repeat {
            self.places[self.caret] = Some(digit);
            self.caret += 1;
        }
        if self.has_wheels {
            self.caret %= self.places.len();
        }
        if is_repeat { Err(EntryError::Repeated(digit)) } else { Ok(()) }
    }

    /// Adds all of the text or none of it. A whole guess replaces what was typed.
    pub fn paste(&mut self, text: &str) -> Result<(), EntryError> {
        let digits = typed::digits(text).map_err(EntryError::NotADigit)?;
        let mut entry = self.clone();
        if digits.len() == self.places.len() {
            entry.clear();
        }
        if entry.caret + digits.len() > self.places.len() {
            return Err(EntryError::TooLong);
        }
        digits.into_iter().try_for_each(|digit| entry.push(digit))?;
        *self = entry;
        Ok(())
    }

    /// Empties the place before the caret.
    pub fn delete(&mut self) {
        let before = self.caret.checked_sub(1).unwrap_or(self.places.len() - 1);
        if self.places[before].take().is_some() || self.caret > 0 {
            self.caret = before;
        }
    }

    pub fn clear(&mut self) {
        self.places.fill(None);
        self.caret = 0;
    }

    pub fn move_caret(&mut self, place: usize) {
        self.caret = place.min(self.places.len() - 1);
    }

    /// Turns a wheel by so many digits, upwards or downwards. An empty wheel lies between 9 and 0.
    pub fn turn(&mut self, place: usize, steps: i32) {
        self.move_caret(place);
        let wheel = &mut self.places[self.caret];
        if steps != 0 {
            let from = wheel.map_or(-i32::from(steps > 0), i32::from);
            *wheel = Some((from + steps).rem_euclid(10) as u8);
        }
    }

    pub fn code(&self) -> Result<Code, EntryError> {
        let digits = self.digits();
        let mut placed = digits.iter().enumerate();
        if let Some((_, &digit)) = placed.find(|&(place, digit)| digits[..place].contains(digit)) {
            return Err(EntryError::Repeated(digit));
        }
        Code::new(&digits)
            .ok()
            .filter(|code| code.length() == self.length)
            .ok_or(EntryError::TooShort)
    }
}
