//! The diagram of a list of clues, in which digits may be crossed out.

use super::picture::{INK, NONE, ON_A_PIECE, Picture, TextStyle, oval, slash};
use crate::{
    app::{base::typed::joined, bulls::words, display::sentences, text as t},
    engine::bulls::{Clue, Length, Turn},
};

const ROW: u32 = 40;
/// The width of a digit's tile.
const BOX: u32 = 30;
const PEG: u32 = 13;
const LINE: u32 = 16;
const IVORY: &str = "#f5f1e6";

/// `is_given` puts the clues in a lock's plain words. `stroke` is the colour that crosses digits out.
pub fn picture(
    length: Length,
    turns: &[Turn],
    is_given: bool,
    out: &[u8],
    stroke: &str,
) -> Picture {
    let digits = length.digits() as u32;
    let most_pegs = turns.iter().map(|turn| turn.clue.bulls + turn.clue.cows).max().unwrap_or(0);
    let pegs_left = digits * BOX + 8;
    let words_left = pegs_left + u32::from(most_pegs) * PEG + 6;
    let height = ROW * turns.len().max(1) as u32;
    let label = label(length, turns, is_given, out);
    let mut picture = Picture { width: pegs_left, height, label, shapes: Vec::new() };
    if turns.is_empty() {
        (0..digits).for_each(|place| boxed(&mut picture, place, ROW / 2, "?".to_owned(), None));
    }
    for (y, Turn { guess, clue }) in (ROW / 2..).step_by(ROW as usize).zip(turns) {
        for (place, digit) in (0..).zip(guess.digits()) {
            boxed(&mut picture, place, y, digit.to_string(), out.contains(digit).then_some(stroke));
        }
        for peg in 0..clue.bulls + clue.cows {
            let centre = [pegs_left + u32::from(peg) * PEG + PEG / 2, y];
            picture.path(oval(centre, 4, 4), if peg < clue.bulls { INK } else { NONE }, INK, 1.5);
        }
        let lines = lines(*clue, is_given);
        let top = y + LINE / 2 - LINE / 2 * lines.len() as u32;
        for (y, line) in (top..).step_by(LINE as usize).zip(lines) {
            picture.width = picture.width.max(words_left + TextStyle::WORDS.width(&line));
            picture.write([words_left, y], line, TextStyle::WORDS);
        }
    }
    picture
}

/// With a `stroke`, the digit is crossed out in that colour.
fn boxed(picture: &mut Picture, place: u32, y: u32, digit: String, stroke: Option<&str>) {
    let centre = [place * BOX + BOX / 2, y];
    let frame =
        format!("M{} {}h16q5 0 5 5v22q0 5-5 5h-16q-5 0-5-5v-22q0-5 5-5z", centre[0] - 8, y - 16);
    picture.path(frame, IVORY, INK, 0.7);
    picture.write(
        centre,
        digit,
        TextStyle {
            size: 20,
            fill: ON_A_PIECE,
            weight: if stroke.is_some() { 400 } else { 700 },
            ..TextStyle::NUMBER
        },
    );
    if let Some(stroke) = stroke {
        picture.path(slash(centre, 10), NONE, stroke, 2.2);
    }
}

fn lines(clue: Clue, is_given: bool) -> Vec<String> {
    match words::plain_parts(clue) {
        _ if !is_given => vec![words::clue(clue, words::usual_notation())],
        parts if parts.is_empty() => vec![words::plain_clue(clue)],
        parts => parts.into_iter().map(|part| part.words).collect(),
    }
}

fn label(length: Length, turns: &[Turn], is_given: bool, out: &[u8]) -> String {
    let told = |turn: &Turn| {
        let clue = lines(turn.clue, is_given).join("; ");
        Some(t::clue_announcement(words::spelled(turn.guess.digits()), clue))
    };
    let crossed = (!out.is_empty()).then(|| t::diagram_out(joined(out, ", ")));
    let opening = Some(t::secret_is_set(length.digits()));
    sentences([opening].into_iter().chain(turns.iter().map(told)).chain([crossed]))
}
