//! The catalogue: every text, in English and then in German.
//!
//! Each entry becomes a function. The build fails if an entry lacks a language, if either
//! language leaves out a value or names an unknown one, or if a view asks for no such entry.

use std::{
    fmt::Display,
    sync::atomic::{AtomicBool, Ordering},
};

use crate::app::{choices::Lang, template};

macro_rules! texts {
    ($($name:ident $(($($value:ident),+))? = $english:literal | $german:literal;)+) => {$(
        const _: () = {
            let names: &[&str] = &[$($(stringify!($value)),+)?];
            assert!(crate::app::template::is_complete($english, names), stringify!($name));
            assert!(crate::app::template::is_complete($german, names), stringify!($name));
        };
        pub fn $name($($($value: impl std::fmt::Display),+)?) -> String {
            texts!(@say concat!($english, "\0", $german) $($(, $value)+)?)
        }
    )+};
    (@say $both:expr) => { super::plain($both) };
    (@say $both:expr $(, $value:ident)+) => {
        super::filled($both, concat!($(stringify!($value), ","),+), &[$(&$value),+])
    };
}

mod bulls;
mod coach;
mod common;
mod friends;
mod learn;
mod nim;
mod nim_review;
mod online;
mod refusals;

pub use bulls::*;
pub use coach::*;
pub use common::*;
pub use friends::*;
pub use learn::*;
pub use nim::*;
pub use nim_review::*;
pub use online::*;
pub use refusals::*;

/// Not a signal: a change of language draws the whole screen anew.
static IS_GERMAN: AtomicBool = AtomicBool::new(false);

pub fn speak(lang: Lang) {
    IS_GERMAN.store(lang == Lang::De, Ordering::Relaxed);
}

#[inline(never)]
fn plain(both: &str) -> String {
    filled(both, "", &[])
}

#[inline(never)]
fn filled(both: &str, names: &str, values: &[&dyn Display]) -> String {
    let text = both.split('\0').nth(IS_GERMAN.load(Ordering::Relaxed).into());
    template::fill(text.unwrap_or(both), names, values)
}
