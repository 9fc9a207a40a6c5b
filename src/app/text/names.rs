//! People's names, as they are typed on any keyboard.

use super::unicode::normalized;
use crate::app::base::typed::{joined, one_line};

/// Normalises a name, and removes its invisible characters. A name with nothing visible becomes
/// empty.
pub fn tidy(typed: &str) -> String {
    let visible = one_line(&normalized(typed)).replace(is_blank_sign, "");
    let name = joined(visible.split_whitespace(), " ");
    if name.chars().all(|letter| letter == ' ' || is_joiner(letter)) { String::new() } else { name }
}

/// Whether a child who types one would take the other for theirs.
pub fn is_same(one: &str, other: &str) -> bool {
    let plain = |name| tidy(name).replace(is_joiner, "").to_lowercase();
    plain(one) == plain(other)
}

/// Signs that are drawn as nothing, although Unicode does not call them white space.
fn is_blank_sign(letter: char) -> bool {
    matches!(
        letter,
        '\u{ad}'
            | '\u{34f}'
            | '\u{61c}'
            | '\u{115f}'
            | '\u{1160}'
            | '\u{180e}'
            | '\u{200b}'
            | '\u{200e}'
            | '\u{200f}'
            | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{feff}'
    )
}

/// These shape the signs beside them, as in emoji and in Persian, and show nothing by themselves.
fn is_joiner(letter: char) -> bool {
    matches!(letter, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e0fff}')
}
