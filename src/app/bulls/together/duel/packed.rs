//! A whole match, packed for a link. The scrambling hides it from a glance, but not from someone
//! who reads this file.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};

use crate::{
    app::{
        base::typed::one_line,
        text::{self as t, names},
    },
    engine::bulls::{
        Code, Length,
        duel::{Board, Duel, SEATS, Seat, Terms},
    },
    online::hash::tagged,
};

/// The limit for each player's name, in bytes of UTF-8.
pub const MOST_NAME_BYTES: usize = 20;
const VERSION: char = '1';
/// Ends the text, because chat apps cut a final `-` or `_` off a link.
const END: char = 'z';
const CHECK_BYTES: usize = 4;
/// The longest match packs into fewer than 450 characters.
const MOST_CHARACTERS: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackedMatch {
    /// A random id from the player who began the match and has its first seat.
    pub host: u32,
    /// A random id from the player who took the match up. Several friends may take up the same
    /// first link.
    pub guest: Option<u32>,
    pub sender: Seat,
    /// By seat. A name may be empty.
    pub names: [String; 2],
    pub duel: Duel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnpackError {
    CutOff,
    Newer,
}

impl UnpackError {
    pub fn explain(self) -> String {
        match self {
            Self::CutOff => t::duel_link_cut_off(),
            Self::Newer => t::duel_link_newer(),
        }
    }
}

/// Numbers of any width, most significant bit first.
#[derive(Default)]
struct Bits(std::collections::VecDeque<bool>);

impl Bits {
    fn put(&mut self, value: u32, width: u32) {
        self.0.extend((0..width).rev().map(|bit| value >> bit & 1 == 1));
    }

    fn take(&mut self, width: u32) -> Option<u32> {
        (0..width).try_fold(0, |value, _| Some(value << 1 | u32::from(self.0.pop_front()?)))
    }

    fn put_code(&mut self, code: Code) {
        let rank = Code::all(code.length()).position(|other| other == code).unwrap_or(0);
        self.put(rank as u32, code.length().secrets().ilog2() + 1);
    }

    fn take_code(&mut self, length: Length) -> Option<Code> {
        Code::all(length).nth(self.take(length.secrets().ilog2() + 1)? as usize)
    }
}

impl PackedMatch {
    pub fn write(&self) -> String {
        let mut bits = self.bits();
        bits.put(0, 7);
        let mut bytes: Vec<_> = std::iter::from_fn(|| Some(bits.take(8)? as u8)).collect();
        let check = checksum(&bytes);
        mask(&mut bytes, &check);
        format!("{VERSION}{}{END}", BASE64.encode([check, bytes].concat()))
    }

    fn bits(&self) -> Bits {
        let (mut bits, Terms { length, rounds, .. }) = (Bits::default(), self.duel.terms());
        bits.put(self.host, 32);
        bits.put(self.guest.map_or(0, |guest| guest + 1), 32);
        bits.put(self.sender as u32, 1);
        bits.put(length.digits() as u32, 3);
        bits.put(rounds as u32, 3);
        for seat in SEATS {
            let (name, boards) = (&self.names[seat as usize], self.duel.boards(seat));
            bits.put(name.len() as u32, 5);
            name.bytes().for_each(|byte| bits.put(byte.into(), 8));
            bits.put(boards.len() as u32, 3);
            for Board { secret, turns, gave_up } in boards {
                bits.put(u32::from(*gave_up), 1);
                bits.put(turns.len() as u32, 4);
                let guesses = turns.iter().map(|turn| turn.guess);
                secret.iter().copied().chain(guesses).for_each(|code| bits.put_code(code));
            }
        }
        bits
    }

    /// Unpacks a match. White space is ignored, since a mail program may have wrapped the text.
    pub fn read(text: &str) -> Result<Self, UnpackError> {
        let text: String = text.split_whitespace().collect();
        let unpacked = || {
            let packed = text.strip_prefix(VERSION)?.strip_suffix(END)?;
            let mut bytes =
                BASE64.decode(packed).ok().filter(|_| packed.len() < MOST_CHARACTERS)?;
            let (check, bytes) = bytes.split_at_mut_checked(CHECK_BYTES)?;
            mask(bytes, check);
            let mut bits = Bits::default();
            bytes.iter().for_each(|&byte| bits.put(byte.into(), 8));
            Self::of_bits(&mut bits).filter(|_| checksum(bytes) == check)
        };
        let is_newer = text.starts_with(|first: char| first.is_ascii_digit() && first > VERSION);
        unpacked().ok_or(if is_newer { UnpackError::Newer } else { UnpackError::CutOff })
    }

    fn of_bits(bits: &mut Bits) -> Option<Self> {
        let (host, guest, sender) =
            (bits.take(32)?, bits.take(32)?.checked_sub(1), SEATS[bits.take(1)? as usize]);
        let (length, rounds) = (Length::new(bits.take(3)? as usize)?, bits.take(3)? as usize);
        let (mut names, mut boards) = <([String; 2], [Vec<Board>; 2])>::default();
        for (name, boards) in names.iter_mut().zip(&mut boards) {
            let bytes: Option<_> = (0..bits.take(5)?).map(|_| Some(bits.take(8)? as u8)).collect();
            *name = Self::tidy_name(&String::from_utf8(bytes?).ok()?)?;
            for _ in 0..bits.take(3)? {
                let (gave_up, made, secret) =
                    (bits.take(1)? == 1, bits.take(4)?, bits.take_code(length)?);
                let guesses: Option<Vec<_>> = (0..made).map(|_| bits.take_code(length)).collect();
                boards.push(Board::of_guesses(secret, &guesses?, gave_up));
            }
        }
        let duel = Duel::reached(Terms { length, rounds, is_in_step: false }, &boards)?;
        let has_guest = guest.is_some() || sender == Seat::First;
        has_guest.then_some(Self { host, guest, sender, names, duel })
    }

    /// The name as it can be packed. `None` if it is too long.
    pub fn tidy_name(typed: &str) -> Option<String> {
        // Normalising can make a rare character longer, so fall back to the name as it was typed.
        [names::tidy(typed), one_line(typed)].into_iter().find(|name| name.len() <= MOST_NAME_BYTES)
    }
}

fn checksum(bytes: &[u8]) -> Vec<u8> {
    tagged("duel-link", &[bytes]).0[..CHECK_BYTES].to_vec()
}

/// Masks the bytes with a stream that the checksum seeds, so that one more guess changes the whole
/// text.
fn mask(bytes: &mut [u8], check: &[u8]) {
    let stream = (0u8..).flat_map(|block| tagged("duel-mask", &[check, &[block]]).0);
    bytes.iter_mut().zip(stream).for_each(|(byte, mask)| *byte ^= mask);
}
