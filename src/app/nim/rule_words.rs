//! Each rule's wording, by its name. A name that is not listed gets classic Nim's wording.

use crate::app::text as t;

pub fn title(rule: &str) -> String {
    match rule {
        "set" => t::set_title(),
        // Its usual name, Fibonacci Nim, would give the trick away.
        "fibonacci" => t::stage_doubling(),
        "wythoff" => t::wythoff_title(),
        _ => t::classic_title(),
    }
}

/// How many a move may take, where no list and no limit says so.
pub fn amount(rule: &str) -> String {
    match rule {
        "fibonacci" => t::fibonacci_amount(),
        "wythoff" => t::wythoff_amount(),
        _ => t::any_number(),
    }
}

/// How to play, in full.
pub fn how_to_play(rule: &str) -> String {
    match rule {
        "set" => t::set_rules(),
        "fibonacci" => t::fibonacci_rules(),
        "wythoff" => t::wythoff_rules(),
        _ => t::nim_rules_moves(),
    }
}
