//! A pupil's results as a short text, and finding such texts in whatever surrounds them.
//!
//! The checksum detects damage. It does not stop anyone who reads this file from forging a code.

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};

use super::{
    link::MOST_TASKS,
    mark::{Mark, Outcome},
    pupil::{MOST_NICKNAME, Pupil},
};
use crate::{
    app::base::{query::MOST_ID, typed::one_line},
    online::hash::tagged,
};

const VERSION: char = '1';
const GROUP: usize = 5;
/// Even the longest code has fewer symbols than this.
const MOST_SYMBOLS: usize = 400;
/// This many whole groups in a row are taken for a code, even if its start is lost.
const TELLING_GROUPS: usize = 4;
/// Higher counts are capped at these limits.
const MOST_TRIES: u32 = 1023;
const MOST_HINTS: u32 = 511;

/// Crockford's Base32, which has no two symbols that look alike, and ignores case.
static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut base32 = Specification::new();
    base32.symbols.push_str(SYMBOLS);
    base32.encoding().expect("these are 32 symbols")
});
const SYMBOLS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ResultCode {
    pub pupil: Pupil,
    pub name: String,
    pub marks: Vec<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeFault {
    Damaged,
    Newer,
}

/// Something in a text that is meant as a code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// The line's number, from 1.
    pub line: usize,
    /// The text from the code's start, up to the end of its line at most.
    pub text: String,
    pub code: Result<ResultCode, CodeFault>,
}

/// The set's id, the pupil's, the nickname and the marks.
type Fields<'a> = ([u8; 4], [u8; 4], &'a str, Vec<u32>);

impl ResultCode {
    /// As in `KN1-7G2QM-…`.
    pub fn write(&self) -> String {
        let Pupil { set, id } = self.pupil;
        let marks = self.marks.iter().copied().map(pack).collect();
        let fields: Fields = (set.to_be_bytes(), id.to_be_bytes(), &self.name, marks);
        // Only a sequence of unknown length can fail.
        let bytes = postcard::to_allocvec(&fields).unwrap_or_default();
        let symbols = BASE32.encode(&[&bytes[..], &checksum(&bytes)].concat());
        let groups = symbols.as_bytes().chunks(GROUP).map(String::from_utf8_lossy);
        groups.fold(format!("KN{VERSION}"), |code, group| code + "-" + &group)
    }

    /// The code that these symbols start with, and how many of them it takes.
    fn read(symbols: &str) -> Option<(Self, usize)> {
        let padded = format!("{symbols:0<width$}", width = symbols.len().next_multiple_of(8));
        let bytes = BASE32.decode(padded.as_bytes()).ok()?;
        let ((set, id, name, marks), rest): (Fields, _) = postcard::take_from_bytes(&bytes).ok()?;
        let length = bytes.len() - rest.len();
        let taken = BASE32.encode_len(length + 4);
        let pupil = Pupil { set: u32::from_be_bytes(set), id: u32::from_be_bytes(id) };
        let is_sound = rest.starts_with(&checksum(&bytes[..length]))
            && taken <= symbols.len()
            && pupil.set.max(pupil.id) <= MOST_ID
            && name.chars().count() <= MOST_NICKNAME
            && (1..=MOST_TASKS).contains(&marks.len());
        let marks = marks.into_iter().map(unpack).collect();
        is_sound.then(|| (Self { pupil, name: one_line(name), marks }, taken))
    }

    /// Every code in the text, in any letter case, and however a mail has wrapped and quoted it.
    pub fn found_in(text: &str) -> impl Iterator<Item = Found> + use<> {
        let letters: Vec<char> = text.chars().collect();
        let (mut at, mut line) = (0, 1);
        std::iter::from_fn(move || {
            while at < letters.len() {
                let (rest, its_line) = (&letters[at..], line);
                let (code, length) = match start(rest) {
                    Some(version) => read_from(rest, version),
                    None if has_groups(rest) => (Some(Err(CodeFault::Damaged)), word_length(rest)),
                    None => (None, 1),
                };
                line += rest[..length].iter().filter(|&&letter| letter == '\n').count();
                at += length;
                if let Some(code) = code {
                    let text =
                        rest[..length].iter().take_while(|&&letter| letter != '\n').collect();
                    return Some(Found { line: its_line, text, code });
                }
            }
            None
        })
    }

    /// A measure of the work done. It only ever grows, so the later of one pupil's codes has more.
    pub fn effort(&self) -> u32 {
        self.marks.iter().map(|mark| mark.outcome as u32 + mark.tries + mark.hints).sum()
    }
}

/// The version of a code that starts here.
fn start(letters: &[char]) -> Option<char> {
    match *letters {
        ['K' | 'k', 'N' | 'n', version @ '1'..='9', dash, ..] if is_dash(dash) => Some(version),
        ['K' | 'k', 'N' | 'n', VERSION, ' ', ref rest @ ..] if is_group(rest) => Some(VERSION),
        _ => None,
    }
}

/// The code at the start, and how many letters it takes.
fn read_from(letters: &[char], version: char) -> (Option<Result<ResultCode, CodeFault>>, usize) {
    // A group may end in `KN1`, as a code starts, so only the decoded length says where the code
    // ends.
    let visible = (4..letters.len()).filter(|&at| !is_filler(letters[at]));
    let (places, symbols): (Vec<_>, String) =
        visible.map_while(|at| Some((at, symbol(letters[at])?))).take(MOST_SYMBOLS).unzip();
    match ResultCode::read(&symbols) {
        _ if version != VERSION => (Some(Err(CodeFault::Newer)), word_length(letters)),
        Some((code, taken)) => (Some(Ok(code)), places[taken - 1] + 1),
        None => (Some(Err(CodeFault::Damaged)), word_length(letters)),
    }
}

/// The number of letters up to the next white space or the next code, and at least 1.
fn word_length(letters: &[char]) -> usize {
    let ends = |&at: &usize| letters[at].is_whitespace() || start(&letters[at..]).is_some();
    (1..letters.len()).find(ends).unwrap_or(letters.len())
}

/// Whether five symbols stand here by themselves.
fn is_group(letters: &[char]) -> bool {
    letters.iter().take(GROUP + 1).map_while(|&letter| symbol(letter)).count() == GROUP
}

fn has_groups(letters: &[char]) -> bool {
    let is_whole = |group: &[char]| {
        let is_written = |letter: &char| SYMBOLS.contains(*letter);
        group[..GROUP].iter().all(is_written) && is_dash(group[GROUP])
    };
    letters.get(..TELLING_GROUPS * (GROUP + 1)).is_some_and(|run| {
        run.chunks(GROUP + 1).all(is_whole) && run.windows(4).all(|part| start(part).is_none())
    })
}

fn symbol(letter: char) -> Option<char> {
    match letter.to_ascii_uppercase() {
        'O' => Some('0'),
        'I' | 'L' => Some('1'),
        upper => SYMBOLS.contains(upper).then_some(upper),
    }
}

fn is_dash(letter: char) -> bool {
    matches!(letter, '-' | '\u{2010}'..='\u{2015}' | '−')
}

/// What wrapping, quoting and a mail's soft line breaks put into a long word.
fn is_filler(letter: char) -> bool {
    is_dash(letter)
        || letter.is_whitespace()
        || matches!(letter, '>' | '=' | '\u{ad}' | '\u{200b}' | '\u{2060}')
}

/// Packs a mark with the low bits of both counts first, so that a usual mark takes one byte.
fn pack(Mark { outcome, tries, hints }: Mark) -> u32 {
    let (tries, hints) = (tries.min(MOST_TRIES), hints.min(MOST_HINTS));
    outcome as u32 | (tries & 7) << 2 | (hints & 3) << 5 | (tries >> 3) << 7 | (hints >> 2) << 14
}

fn unpack(bits: u32) -> Mark {
    Mark {
        outcome: Outcome::ALL[bits as usize & 3],
        tries: bits >> 2 & 7 | (bits >> 7 & 127) << 3,
        hints: bits >> 5 & 3 | (bits >> 14 & 127) << 2,
    }
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let [a, b, c, d, ..] = tagged("result-code", &[bytes]).0;
    [a, b, c, d]
}
