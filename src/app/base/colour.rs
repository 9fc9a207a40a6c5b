//! Colours as 0xRRGGBB.

use super::problem::Problem;

/// Reads three or six hexadecimal digits, as in CSS.
pub fn read_colour(text: &str) -> Result<u32, Problem> {
    let digits: Option<Vec<_>> =
        text.trim_start_matches('#').chars().map(|digit| digit.to_digit(16)).collect();
    match digits.unwrap_or_default() {
        digits if digits.len() == 3 => {
            Ok(digits.iter().fold(0, |colour, digit| colour << 8 | (digit * 17)))
        }
        digits if digits.len() == 6 => {
            Ok(digits.iter().fold(0, |colour, digit| colour << 4 | digit))
        }
        _ => Err(Problem::NotAColour),
    }
}

/// Black or white, whichever has more contrast on this colour.
pub fn ink_on(colour: u32) -> &'static str {
    let [_, red, green, blue] = colour.to_be_bytes().map(u32::from);
    // A polynomial that is close to sRGB's curve.
    let linear = |channel: u32| channel * channel * (channel + 765) / 1020;
    let is_light = 21 * linear(red) + 72 * linear(green) + 7 * linear(blue) > 18 * linear(255);
    if is_light { "#000" } else { "#fff" }
}
