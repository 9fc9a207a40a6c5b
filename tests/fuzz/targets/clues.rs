//! Any text pasted into the clue solver, in any language.
#![no_main]

use knobel::app::{
    base::choices::{Choice, Lang},
    bulls::ClueSheet,
    text::speak,
};

libfuzzer_sys::fuzz_target!(|text: &str| {
    speak(Lang::ALL[text.len() % Lang::ALL.len()]);
    let mut sheet = ClueSheet::default();
    sheet.add_text(text);
    assert_eq!(ClueSheet::of_text(&sheet.write()).unwrap().turns(), sheet.turns());
    let findings = sheet.findings();
    assert_eq!(findings.fit.is_empty(), !findings.conflict.is_empty());
});
