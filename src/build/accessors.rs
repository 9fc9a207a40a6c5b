//! The Rust code that `app::text` includes.

use crate::locale::{Locale, Signature};

/// A function for each message, with a parameter for each of its values.
pub fn messages(signatures: &[Signature]) -> String {
    let function = |(index, Signature { key, values, .. }): (usize, &Signature)| {
        let names: Vec<_> = values.iter().map(|value| value.replace('-', "_")).collect();
        let list = |item: fn(&String) -> String| names.iter().map(item).collect::<Vec<_>>();
        format!(
            "pub fn {}({}) -> String {{ catalogue::say({index}, &[{}]) }}\n",
            key.replace('-', "_"),
            list(|name| format!("{name}: impl std::fmt::Display")).join(", "),
            list(|name| format!("&{name}")).join(", "),
        )
    };
    signatures.iter().enumerate().map(function).collect()
}

/// Matches on `Lang`, so that a file without a variant does not compile, nor a variant without a file.
pub fn languages(locales: &[Locale]) -> String {
    let arms = |value: fn(&Locale) -> String| -> String {
        let arm = |locale: &Locale| {
            let (initial, rest) = locale.tag.split_at(1);
            format!("Lang::{}{rest} => {},", initial.to_uppercase(), value(locale))
        };
        locales.iter().map(arm).collect()
    };
    let names = arms(|locale| format!("{:?}", locale.own_name()));
    let files =
        arms(|locale| format!(r#"include_str!(concat!(env!("OUT_DIR"), "/{}.json"))"#, locale.tag));
    format!(
        "/// What the language's own speakers call it.
        pub fn own_name(lang: Lang) -> &'static str {{ match lang {{ {names} }} }}
        /// The catalogue that the page downloads.
        pub fn catalogue_file(lang: Lang) -> &'static str {{ match lang {{ {files} }} }}"
    )
}
