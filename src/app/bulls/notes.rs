//! The notepad. In a counted round it holds only what the player marks.

use crate::engine::bulls::{
    Code,
    review::{self, Presence},
};

/// The digits as they stand on a keyboard, on the pad and on the notepad.
pub const KEY_ORDER: [u8; 10] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mark {
    #[default]
    Open,
    Out,
    In,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    marks: [Mark; 10],
    /// For each digit, one bit a place.
    ruled_out: [u8; 10],
}

impl Notes {
    pub fn mark(&self, digit: u8) -> Mark {
        self.marks[usize::from(digit)]
    }

    pub fn set_mark(&mut self, digit: u8, mark: Mark) {
        self.marks[usize::from(digit)] = mark;
    }

    /// Open, out, in, and open again.
    pub fn cycle(&mut self, digit: u8) {
        let next = match self.mark(digit) {
            Mark::Open => Mark::Out,
            Mark::Out => Mark::In,
            Mark::In => Mark::Open,
        };
        self.set_mark(digit, next);
    }

    pub fn is_ruled_out(&self, digit: u8, place: usize) -> bool {
        self.ruled_out[usize::from(digit)] >> place & 1 == 1
    }

    pub fn toggle_place(&mut self, digit: u8, place: usize) {
        self.ruled_out[usize::from(digit)] ^= 1 << place;
    }

    /// For each digit from 0 to 9: 16 times its mark, plus its ruled-out places as bits.
    pub(super) fn encode(&self) -> Vec<u32> {
        let digits = self.marks.iter().zip(self.ruled_out);
        digits.map(|(&mark, places)| 16 * mark as u32 + u32::from(places)).collect()
    }

    pub(super) fn decode(numbers: &[u32]) -> Option<Self> {
        let mut notes = Self::default();
        for (digit, number) in <[u32; 10]>::try_from(numbers).ok()?.into_iter().enumerate() {
            notes.marks[digit] = *[Mark::Open, Mark::Out, Mark::In].get(number as usize / 16)?;
            notes.ruled_out[digit] = (number % 16) as u8;
        }
        Some(notes)
    }

    /// What follows from the secrets that are left. For practice only.
    pub fn deduced(candidates: &[Code]) -> Self {
        let mut notes = Self::default();
        for (digit, note) in (0..).zip(review::notes(candidates)) {
            notes.set_mark(
                digit,
                match note.presence {
                    Presence::In => Mark::In,
                    Presence::Out => Mark::Out,
                    Presence::Unknown => Mark::Open,
                },
            );
            let is_ruled_out =
                |&place: &usize| note.presence != Presence::Out && note.rules_out(place);
            (0..4).filter(is_ruled_out).for_each(|place| notes.toggle_place(digit, place));
        }
        notes
    }
}
