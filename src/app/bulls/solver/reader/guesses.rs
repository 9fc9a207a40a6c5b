//! Where the guesses stand in a line.

use std::ops::Range;

use super::{
    lexer::Token,
    vocabulary::Word::{self, *},
};
use crate::{app::base::choices::Choice, engine::bulls::Length};

/// How a row of single digits, such as `1 5 8 3 1 0`, splits into list number, guess and clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub is_numbered: bool,
    pub length: Length,
}

/// The tokens of a guess, or of a row of single digits that holds one.
pub type Spot = Range<usize>;

fn shortest() -> usize {
    Length::ALL.iter().map(|length| length.digits()).min().unwrap_or_default()
}

/// The shapes that the text's rows of digits may have. Without such rows, any one will do.
pub fn shapes(text: &str, lines: &[Vec<Token>]) -> Vec<Shape> {
    let firsts = lines.iter().flat_map(|line| {
        spots(text, line).into_iter().filter_map(|spot| match line[spot.start].word {
            Numeral(first) => Some(first),
            _ => None,
        })
    });
    // From the tenth row on, a list number is no single digit.
    let firsts: Vec<_> = firsts.take(9).collect();
    let counts_on = firsts.windows(2).all(|pair| pair[1] == pair[0] + 1)
        || firsts.windows(2).all(|pair| pair[0] == pair[1] + 1);
    let mut shapes = Vec::new();
    for &length in Length::ALL {
        shapes.push(Shape { is_numbered: false, length });
        shapes
            .extend((firsts.len() > 1 && counts_on).then_some(Shape { is_numbered: true, length }));
    }
    shapes.truncate(if firsts.is_empty() { 1 } else { shapes.len() });
    shapes
}

impl Shape {
    pub fn guess_in(self, spot: &Spot, line: &[Token]) -> Spot {
        let digits: Vec<_> = spot.clone().filter(|&at| !line[at].word.is_punctuation()).collect();
        let places = self.length.digits();
        let digits = &digits[usize::from(self.is_numbered && digits.len() > places)..];
        digits[0]..digits[places.min(digits.len()) - 1] + 1
    }
}

/// Finds the guesses that are written as one number. If the line has none, finds rows of single
/// digits.
pub fn spots(text: &str, line: &[Token]) -> Vec<Spot> {
    let is_guess = |&at: &usize| {
        let before = line[..at].iter().rev().take(2).find(|token| token.word != Label);
        line[at].word == Number
            && line[at].span.len() >= shortest()
            && before.is_none_or(|token| token.word != Title)
            && !is_in_date(text, line, at)
            && !is_serial_number(text, line, at)
    };
    let solid: Vec<_> = (0..line.len()).filter(is_guess).map(|at| at..at + 1).collect();
    if solid.is_empty() { rows(text, line) } else { solid }
}

/// As at the end of `Bulls & Cows #212`.
fn is_serial_number(text: &str, line: &[Token], at: usize) -> bool {
    matches!(line, [.., name, sign, _]
        if at + 1 == line.len() && name.word != Label && ["#", "№"].contains(&&text[sign.span.clone()]))
}

/// As in `2024-05-17` and `17.05.2024`.
fn is_in_date(text: &str, line: &[Token], at: usize) -> bool {
    let is_date = |tokens: &[Token]| {
        let parts = text[tokens[0].span.start..tokens[4].span.end].split(['-', '.', '/']);
        let is_numeric = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
        let lengths = parts.map(|part| if is_numeric(part) { part.len() } else { 0 });
        matches!(lengths.collect::<Vec<_>>()[..], [4, 2, 2] | [2, 2, 4])
    };
    [at, at.wrapping_sub(4)]
        .into_iter()
        .filter_map(|start| line.get(start..)?.get(..5))
        .any(is_date)
}

/// Finds runs of single digits that all have the same separator between them.
fn rows(text: &str, line: &[Token]) -> Vec<Spot> {
    let is_numeral = |word: Word| matches!(word, Numeral(_));
    let numerals: Vec<_> = (0..line.len()).filter(|&at| is_numeral(line[at].word)).collect();
    let gap = |pair: &[usize]| {
        let is_signs = line[pair[0] + 1..pair[1]].iter().all(|token| token.word.is_punctuation());
        is_signs.then(|| text[line[pair[0]].span.end..line[pair[1]].span.start].replace(' ', ""))
    };
    let gaps: Vec<_> = numerals.windows(2).map(gap).collect();
    let (mut rows, mut first) = (Vec::new(), 0);
    while let Some(gap) = gaps.get(first) {
        let alike = gaps[first..].iter().take_while(|&next| gap.is_some() && next == gap).count();
        let mut last = first + alike;
        // The 1 of `6 8 2 1-0` belongs to the clue.
        let after = &text.as_bytes()[line[numerals[last]].span.end..];
        if alike >= shortest() && matches!(after, [b'-' | b'/' | b':', b'0'..=b'9', ..]) {
            last -= 1;
        }
        if last + 1 - first >= shortest() {
            // Numerals that follow a guess at once are its clue.
            let follows = |row: &Spot| row.end == numerals[first];
            if !rows.last().is_some_and(follows) {
                rows.push(numerals[first]..numerals[last] + 1);
            }
            first = last;
        }
        first += 1;
    }
    rows
}

/// Joins lines of one digit each, which is how a picture's boxes or a table's cells are copied.
pub fn with_columns_joined(lines: Vec<Vec<Token>>) -> Vec<Vec<Token>> {
    let is_digit = |line: &[Token]| matches!(line, [Token { word: Numeral(_), .. }]);
    if lines.iter().any(|line| matches!(line[..], [Token { word: Number, .. }])) {
        return lines;
    }
    let groups = lines.chunk_by(|above, below| is_digit(above) && is_digit(below));
    groups.map(<[_]>::concat).collect()
}
