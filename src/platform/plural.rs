//! The browser's CLDR plural rules.

use std::cell::LazyCell;

use js_sys::{Array, Intl::PluralRules, Object};

/// Names a count's plural form in the language with this tag.
pub fn rules(language: &'static str) -> impl Fn(u32) -> String {
    // Making them takes a phone some milliseconds, and the start screen needs none.
    let rules =
        LazyCell::new(move || PluralRules::new(&Array::of1(&language.into()), &Object::new()));
    move |count| rules.select(count.into()).into()
}
