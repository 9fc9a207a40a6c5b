//! Clues as people write them: `682 1A0B`, `682: 1 bull`, `682 1-0`, or a newspaper's sentence.

use super::words::usual_notation;
use crate::{
    app::{
        base::{
            choices::{Lang, Notation},
            typed,
        },
        text as t,
    },
    engine::bulls::{Clue, Code, CodeError, Length, Turn},
};

/// Why a piece of text is no clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Unreadable,
    /// Nothing says whether its B is a bull or a cow.
    LoneB,
    Repeated(u8),
    /// No secret of the guess's length gives such a clue.
    Impossible,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Token {
    Digits(Vec<u8>),
    /// A count as a word.
    Count(u8),
    Bull,
    Cow,
    /// A cow beside A, S or H, and a bull beside C.
    B,
    /// A bull beside P, as in Spanish, and a cow beside T, as in German.
    F,
    Right,
    Place,
    /// Turns a place into the wrong one.
    Wrong,
    /// Makes a count a part of the one before.
    OfThem,
    All,
    Other,
}

fn word(word: &str) -> Token {
    match word {
        "a" | "s" | "h" | "t" | "bull" | "bulls" | "strike" | "strikes" | "hit" | "hits"
        | "treffer" | "bulle" | "bullen" | "black" | "schwarz" => Token::Bull,
        "c" | "cow" | "cows" | "ball" | "balls" | "blow" | "blows" | "fast" | "kuh" | "kühe"
        | "white" | "weiß" | "elsewhere" | "misplaced" | "woanders" => Token::Cow,
        "б" | "бык" | "быка" | "быков" | "fija" | "fijas" | "스트라이크" | "스" | "ヒット"
        | "ストライク" | "ブル" | "불" | "히트" | "страйк" | "страйка" | "公牛" | "好球" => {
            Token::Bull
        }
        "к" | "корова" | "коровы" | "коров" | "p" | "pica" | "picas" | "볼" | "ブロー"
        | "ボール" | "カウ" | "카우" | "블로" | "bola" | "bolas" | "母牛" | "坏球" => {
            Token::Cow
        }
        "아웃" | "мимо" | "nada" | "なし" | "はずれ" | "アウト" | "꽝" | "全不中" => {
            Token::Count(0)
        }
        "b" => Token::B,
        "f" => Token::F,
        "miss" | "out" | "none" | "nothing" | "no" | "zero" | "daneben" | "nichts" | "kein"
        | "keine" | "null" => Token::Count(0),
        "one" | "ein" | "eine" | "eins" => Token::Count(1),
        "two" | "zwei" => Token::Count(2),
        "three" | "drei" => Token::Count(3),
        "four" | "vier" => Token::Count(4),
        "right" | "correct" | "richtig" | "richtige" | "korrekt" | "stimmt" | "stimmen" => {
            Token::Right
        }
        "place" | "placed" | "places" | "position" | "positions" | "spot" | "spots" | "platz"
        | "plätzen" | "platziert" | "stelle" | "stellen" => Token::Place,
        "wrong" | "wrongly" | "incorrect" | "incorrectly" | "badly" | "not" | "but" | "nicht"
        | "aber" => Token::Wrong,
        "them" | "which" | "those" | "these" | "both" | "davon" | "beide" => Token::OfThem,
        "all" | "alle" | "alles" => Token::All,
        _ if word.starts_with("falsch") => Token::Wrong,
        _ => Token::Other,
    }
}

/// Each with the byte at which it starts.
fn tokens(text: &str) -> Vec<(usize, Token)> {
    let (mut tokens, mut letters) = (Vec::new(), text.char_indices().peekable());
    while let Some((start, first)) = letters.next() {
        let mut run = |is_alike: fn(char) -> bool| {
            let rest = std::iter::from_fn(|| letters.next_if(|&(_, next)| is_alike(next)));
            [first].into_iter().chain(rest.map(|(_, letter)| letter)).collect::<Vec<_>>()
        };
        if typed::digit(first).is_some() {
            let digits = run(|next| typed::digit(next).is_some());
            tokens.push((
                start,
                Token::Digits(digits.into_iter().filter_map(typed::digit).collect()),
            ));
        } else if first.is_alphabetic() {
            let letters = run(char::is_alphabetic)
                .into_iter()
                .map(typed::narrow)
                .flat_map(char::to_lowercase);
            tokens.push((start, word(&letters.collect::<String>())));
        } else if let Some(peg) =
            [('●', Token::Bull), ('○', Token::Cow)].into_iter().find(|peg| peg.0 == first)
        {
            tokens.extend([(start, Token::Count(1)), (start, peg.1)]);
        }
    }
    let has = |kind| tokens.iter().any(|(_, token)| *token == kind);
    let f_is_bull = !has(Token::Bull) && (has(Token::Cow) || t::spoken() == Lang::Es);
    for (_, token) in tokens.iter_mut().filter(|(_, token)| *token == Token::F) {
        *token = if f_is_bull { Token::Bull } else { Token::Cow };
    }
    tokens
}

fn is_code(token: &Token) -> bool {
    matches!(token, Token::Digits(digits) if digits.len() >= 3)
}

fn is_kind(token: &Token) -> bool {
    matches!(token, Token::Bull | Token::Cow | Token::B)
}

/// What B stands for, if any clue of the text shows it by the letter beside it.
pub fn is_b_a_bull(text: &str) -> Option<bool> {
    let tokens: Vec<_> = tokens(text).into_iter().map(|(_, token)| token).collect();
    b_beside(&tokens)
}

fn b_beside(tokens: &[Token]) -> Option<bool> {
    let [has_bull, has_cow] = [Token::Bull, Token::Cow].map(|kind| tokens.contains(&kind));
    (has_bull != has_cow).then_some(has_cow)
}

/// Its lines, but a guess that stands alone takes the next one for its clue.
fn lines(text: &str) -> Vec<&str> {
    let (mut lines, mut start, mut end) = (Vec::new(), 0, 0);
    let mut rest = text.split_inclusive('\n').peekable();
    while let Some(line) = rest.next() {
        end += line.len();
        let is_bare = matches!(&tokens(line)[..], [(_, only)] if is_code(only));
        let is_clue = |next: &&str| {
            let tokens: Vec<_> = tokens(next).into_iter().map(|(_, token)| token).collect();
            !tokens.iter().any(is_code) && clue(&tokens, Some(false)).is_ok()
        };
        if !(is_bare && rest.peek().is_some_and(is_clue)) {
            lines.push(&text[std::mem::replace(&mut start, end)..end]);
        }
    }
    lines
}

/// The pieces of a text that should each be one clue. A comma may end a clue, or stand inside it.
pub fn pieces(text: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    for line in lines(text) {
        let (mut starts, mut has_code, mut offset) = (vec![0], false, 0);
        for part in line.split_inclusive([',', ';', '，', '、', '；', '|']) {
            let tokens = tokens(part);
            let is_number = |(_, token): &(usize, Token)| matches!(token, Token::Digits(digits) if digits.len() > 1);
            let goes_on = tokens.iter().any(|(_, token)| *token != Token::Other)
                && !tokens.iter().any(is_number)
                && (!part.contains(':') || tokens.iter().any(|(_, token)| is_kind(token)));
            if !goes_on && (has_code || line[..offset].contains(':')) {
                starts.push(offset);
                has_code = false;
            }
            for (start, _) in tokens.iter().filter(|(_, token)| is_code(token)) {
                starts.extend(has_code.then_some(offset + start));
                has_code = true;
            }
            offset += part.len();
        }
        starts.push(line.len());
        pieces.extend(starts.windows(2).map(|ends| &line[ends[0]..ends[1]]));
    }
    let is_gap = |letter: char| letter.is_whitespace() || ",;，、；|\u{feff}".contains(letter);
    pieces
        .into_iter()
        .map(|piece| piece.trim_matches(is_gap))
        .filter(|piece| !piece.is_empty())
        .collect()
}

/// `length` settles what `6 8 2 1 0` means, and `b_is_bull` what `682 1B` does.
pub fn read(piece: &str, length: Option<Length>, b_is_bull: Option<bool>) -> Result<Turn, Fault> {
    let tokens: Vec<_> = tokens(piece).into_iter().map(|(_, token)| token).collect();
    if let Some(at) = tokens.iter().position(is_code)
        && let Token::Digits(digits) = &tokens[at]
    {
        return turn(digits, &tokens[at + 1..], b_is_bull);
    }
    let spelled = |length: Length| {
        let (digits, rest) = tokens.split_at_checked(length.digits())?;
        let digit = |token: &Token| count(token).filter(|_| matches!(token, Token::Digits(_)));
        turn(&digits.iter().map(digit).collect::<Option<Vec<_>>>()?, rest, b_is_bull).ok()
    };
    match (spelled(Length::Three), spelled(Length::Four)) {
        (Some(_), Some(_)) => length.and_then(spelled),
        (three, four) => three.or(four),
    }
    .ok_or(Fault::Unreadable)
}

fn turn(digits: &[u8], rest: &[Token], b_is_bull: Option<bool>) -> Result<Turn, Fault> {
    let guess = Code::new(digits).map_err(|error| match error {
        CodeError::Repeated(digit) => Fault::Repeated(digit),
        _ => Fault::Unreadable,
    })?;
    let clue = clue(rest, b_is_bull)?;
    let is_possible = Clue::all(guess.length()).any(|possible| possible == clue);
    is_possible.then_some(Turn { guess, clue }).ok_or(Fault::Impossible)
}

fn count(token: &Token) -> Option<u8> {
    match token {
        Token::Digits(digits) if digits.len() == 1 => Some(digits[0]),
        Token::Count(count) => Some(*count),
        _ => None,
    }
}

fn clue(tokens: &[Token], b_is_bull: Option<bool>) -> Result<Clue, Fault> {
    let read = |b_is_bull| match tokens {
        // As in `all wrong`.
        [Token::All, Token::Wrong] => Some(Clue { bulls: 0, cows: 0 }),
        [bulls, cows] if count(cows).is_some() && !is_kind(bulls) => {
            Some(Clue { bulls: count(bulls)?, cows: count(cows)? })
        }
        // As in `A1 B2`, or `bulls: 1, cows: 2`.
        [first, _, ..] if is_kind(first) && tokens.len().is_multiple_of(2) => {
            let swapped = tokens.chunks(2).flat_map(|pair| pair.iter().rev().cloned());
            counted(&swapped.collect::<Vec<_>>(), b_is_bull)
        }
        _ => counted(tokens, b_is_bull),
    };
    match b_beside(tokens).or(b_is_bull) {
        // Where clues are written as 1S 2B, 1H2B or 1A2B, nobody means a bull by it.
        None if read(true) != read(false) && usual_notation() == Notation::BullsCows => {
            Err(Fault::LoneB)
        }
        known => read(known.unwrap_or(false)).ok_or(Fault::Unreadable),
    }
}

/// Counts, each followed by the words that say what it counts.
fn counted(tokens: &[Token], b_is_bull: bool) -> Option<Clue> {
    let start = tokens
        .iter()
        .position(|token| !matches!(token, Token::Other | Token::All | Token::OfThem))?;
    let (mut bulls, mut cows, mut right) = (None::<u8>, None::<u8>, None);
    for phrase in tokens[start..].chunk_by(|_, next| count(next).is_none()) {
        let (amount, has) = (count(&phrase[0])?, |token| phrase.contains(&token));
        let is_placed = has(Token::Place);
        let sum = if phrase
            .iter()
            .any(|token| matches!(token, Token::Digits(digits) if digits.len() > 1))
        {
            return None;
        } else if has(Token::Cow) || has(Token::B) && !b_is_bull || is_placed && has(Token::Wrong) {
            &mut cows
        } else if has(Token::Bull) || has(Token::B) || is_placed {
            &mut bulls
        } else if right.is_none() && (amount == 0 || has(Token::Right)) {
            &mut right
        } else {
            return None;
        };
        *sum = Some(sum.unwrap_or(0).saturating_add(amount));
    }
    // "Two are right, one of them in its place" gives the sum and one part of it.
    let (bulls, cows) = match (right, bulls, cows) {
        (None, bulls, cows) => (bulls.unwrap_or(0), cows.unwrap_or(0)),
        (Some(0), None, None) => (0, 0),
        (Some(right), Some(bulls), None) => (bulls, right.checked_sub(bulls)?),
        (Some(right), None, Some(cows)) if tokens.contains(&Token::OfThem) => {
            (right.checked_sub(cows)?, cows)
        }
        // Beside "one misplaced", "one correct" is another digit, and in its place.
        (Some(bulls), None, Some(cows)) => (bulls, cows),
        (Some(right), Some(bulls), Some(cows)) if right.checked_sub(bulls) == Some(cows) => {
            (bulls, cows)
        }
        _ => return None,
    };
    Some(Clue { bulls, cows })
}
