//! From text to words with a meaning.

use std::{cmp::Reverse, ops::Range};

use super::vocabulary::{LANGUAGES, Sense, Word, is_spelled, longest_phrase};
use crate::app::text::normalized;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    pub word: Word,
    /// The token's byte range in the text.
    pub span: Range<usize>,
}

pub fn words(tokens: &[Token]) -> impl DoubleEndedIterator<Item = Word> + Clone {
    tokens.iter().map(|token| token.word)
}

/// The text in the form that [`lines`] reads: normalised, and without invisible characters.
pub fn plain(text: &str) -> String {
    let is_invisible = |letter| {
        matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
            || matches!(letter, '\u{2060}'..='\u{2069}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}')
    };
    let is_line_end = |letter| matches!(letter, '\r' | '\u{85}' | '\u{2028}' | '\u{2029}');
    let text = text.replace(is_invisible, "").replace("\r\n", "\n").replace(is_line_end, "\n");
    let (mut plain, mut start) = (String::new(), 0);
    // Normalising would turn a list's ① or a footnote's ² into a digit of the guess beside it.
    let is_special = |letter: char| letter == '№' || letter.is_numeric() && !is_digit_form(letter);
    for (at, sign) in text.match_indices(is_special) {
        let (before, after) = (&text[..at], &text[at + sign.len()..]);
        let is_in_row = before.trim_end_matches(' ').ends_with(is_list_number)
            || after.trim_start_matches(' ').starts_with(is_list_number);
        if !is_in_row {
            plain.extend([&normalized(&text[start..at]), sign]);
            start = at + sign.len();
        }
    }
    plain + &normalized(&text[start..])
}

/// Plain, full-width and mathematical digits.
fn is_digit_form(letter: char) -> bool {
    matches!(letter, '0'..='9' | '０'..='９' | '\u{1d7ce}'..='\u{1d7ff}')
}

/// Roman and circled numbers.
fn is_list_number(letter: char) -> bool {
    matches!(letter, 'Ⅰ'..='ⅿ' | '①'..='⒛' | '⓪'..='⓿' | '❶'..='➓')
}

/// The tokens of each line.
pub fn lines(text: &str) -> Vec<Vec<Token>> {
    let mut start = 0;
    let line = |line: &str| {
        let span = start..start + line.len();
        start = span.end;
        tokens(text, span)
    };
    text.split_inclusive('\n').map(line).collect()
}

enum Piece {
    Plain(Word),
    Phrase(&'static [Sense]),
}

fn tokens(text: &str, line: Range<usize>) -> Vec<Token> {
    let pieces = pieces(text, line);
    // A word of two languages, such as "no", is read in the one that knows more of the line.
    let mut known = [0; LANGUAGES];
    for (piece, _) in &pieces {
        if let Piece::Phrase(senses) = piece {
            senses.iter().for_each(|sense| known[sense.language] += 1);
        }
    }
    let mut tokens = Vec::<Token>::new();
    for (piece, span) in pieces {
        let words = match &piece {
            Piece::Plain(word) => std::slice::from_ref(word),
            Piece::Phrase(senses) => choose(senses, &known, &text[..span.start], &text[span.end..]),
        };
        match (tokens.last_mut(), words) {
            (Some(last), [Word::Unknown])
                if last.word == Word::Unknown && last.span.end == span.start =>
            {
                last.span.end = span.end;
            }
            _ => tokens.extend(words.iter().map(|&word| Token { word, span: span.clone() })),
        }
    }
    tokens
}

fn pieces(text: &str, line: Range<usize>) -> Vec<(Piece, Range<usize>)> {
    let (mut pieces, mut start) = (Vec::new(), line.start);
    while let Some(first) = text[start..line.end].chars().next() {
        let rest = &text[start..line.end];
        let run =
            |is_alike: fn(char) -> bool| rest.find(|next| !is_alike(next)).unwrap_or(rest.len());
        let (length, piece) = if first.is_whitespace() {
            let length = run(char::is_whitespace);
            // A tab between two words is the border of a table's cell.
            if !rest[..length].contains('\t') || pieces.is_empty() || length == rest.len() {
                start += length;
                continue;
            }
            (length, Piece::Plain(Word::Mark))
        } else if rest.starts_with("http://") || rest.starts_with("https://") {
            (run(|next| next.is_ascii_graphic()), Piece::Plain(Word::Prompt))
        } else if first.is_ascii_digit() {
            match run(|next| next.is_ascii_digit()) {
                1 => (1, Piece::Plain(Word::Numeral(first as u8 - b'0'))),
                length => (length, Piece::Plain(Word::Number)),
            }
        } else if let Some((length, senses)) = longest_phrase(rest) {
            (length, Piece::Phrase(senses))
        } else if is_list_number(first) {
            (first.len_utf8(), Piece::Plain(Word::Label))
        } else {
            (run(is_spelled).max(first.len_utf8()), Piece::Plain(Word::Unknown))
        };
        pieces.push((piece, start..start + length));
        start += length;
    }
    pieces
}

/// The sense of a phrase that stands between `before` and `after`.
fn choose(senses: &'static [Sense], known: &[usize], before: &str, after: &str) -> &'static [Word] {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let is_glued = before.ends_with(is_digit) || after.starts_with(is_digit);
    let next = after.trim_start_matches(' ').chars().take(2);
    let leads_word = next.filter(|letter| letter.is_alphabetic()).count() == 2;
    let rank = |sense: &&Sense| {
        // The A of "1A" is a letter, and that of "A digit" a word. "1 o 2" is a doubt in Spanish.
        let suits = match sense.words[..] {
            [Word::Letter(..) | Word::Out, ..] if sense.language == 0 => is_glued || !leads_word,
            [Word::Doubt] => !is_glued,
            _ => !is_glued && leads_word,
        };
        let is_doubt = sense.words == [Word::Doubt];
        Reverse((suits, suits && is_doubt, is_glued && sense.language == 0, known[sense.language]))
    };
    senses.iter().min_by_key(rank).map_or(&[Word::Unknown], |sense| &sense.words)
}
