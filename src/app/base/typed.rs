//! Digits and lists as people type them.

use std::fmt::Display;

/// The value of a plain or full-width digit.
pub fn digit(character: char) -> Option<u8> {
    match character {
        '0'..='9' => Some(character as u8 - b'0'),
        '０'..='９' => Some((character as u32 - '０' as u32) as u8),
        _ => None,
    }
}

/// The ASCII form of a full-width character, as East Asian keyboards type them.
pub fn narrow(letter: char) -> char {
    match letter {
        '！'..='～' => char::from_u32(letter as u32 - 0xfee0).unwrap_or(letter),
        '、' => ',',
        _ => letter,
    }
}

/// The digit that a key stands for. The key's physical position (`code`) counts too, since a French
/// keyboard has `&` where others have 1.
pub fn key_digit(key: &str, code: &str) -> Option<u8> {
    let sole_digit = |text: &str| {
        let mut characters = text.chars();
        digit(characters.next()?).filter(|_| characters.next().is_none())
    };
    sole_digit(key)
        .or_else(|| sole_digit(code.strip_prefix("Digit").or(code.strip_prefix("Numpad"))?))
}

/// The digits in a text of digits and spaces, or the first character that is neither.
pub fn digits(text: &str) -> Result<Vec<u8>, char> {
    let visible = text.chars().filter(|character| !character.is_whitespace());
    visible.map(|character| digit(character).ok_or(character)).collect()
}

/// Reads a whole number. Spaces may only group its thousands. A number that overflows becomes
/// `u32::MAX`, so that the caller's limit refuses it.
pub fn number(text: &str) -> Option<u32> {
    let is_one = text.split_whitespace().skip(1).all(|group| group.chars().count() == 3);
    let digits = digits(text).ok().filter(|digits| is_one && !digits.is_empty())?;
    Some(
        digits
            .iter()
            .fold(0, |sum: u32, &digit| sum.saturating_mul(10).saturating_add(digit.into())),
    )
}

/// Reads numbers separated by commas, semicolons, dashes or spaces. A minus sign or an empty item
/// is refused.
pub fn numbers(text: &str) -> Option<Vec<u32>> {
    let mut numbers = Vec::new();
    for item in text.split([',', ';', '-', '–', '·', '，', '、']) {
        let before = numbers.len();
        for word in item.split_whitespace() {
            // In "10,000" the comma groups thousands, so refuse it rather than read the heaps 10
            // and 0.
            numbers.push(number(word).filter(|_| word != "000")?);
        }
        if numbers.len() == before {
            return None;
        }
    }
    Some(numbers)
}

/// The items, written with `separator` between them.
pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// A name or a title without control characters and direction marks, which would disturb the
/// sentence around it.
pub fn one_line(typed: &str) -> String {
    let turns_text = |letter| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    typed.replace(|letter: char| letter.is_control() || turns_text(letter), "").trim().to_owned()
}
