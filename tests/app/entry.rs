use knobel::{
    app::{
        base::choices::Lang,
        base::typed::key_digit,
        bulls::{Entry, EntryError},
    },
    engine::bulls::Length,
};

#[test]
fn a_paste_is_taken_whole_or_not_at_all() {
    let mut entry = Entry::new(Length::Three);
    entry.push(5).unwrap();
    assert_eq!(entry.paste("15"), Err(EntryError::Repeated(5)));
    assert_eq!(entry.paste("1x"), Err(EntryError::NotADigit('x')));
    assert_eq!(entry.paste("1234"), Err(EntryError::TooLong));
    assert_eq!((entry.digits(), entry.code()), (&[5][..], Err(EntryError::TooShort)));
    entry.paste(" ０ 7 2 ").unwrap();
    assert_eq!(entry.digits(), [0, 7, 2]);
}

#[test]
fn a_key_counts_by_its_character_and_then_by_its_place() {
    let keys = [
        ("&", "Digit1"),
        ("End", "Numpad1"),
        ("７", ""),
        ("6", "Digit4"),
        ("F1", "F1"),
        ("+", "NumpadAdd"),
    ];
    assert_eq!(
        keys.map(|(key, code)| key_digit(key, code)),
        [Some(1), Some(1), Some(7), Some(6), None, None]
    );
}

#[test]
fn the_browsers_first_known_language_is_spoken() {
    let preferred = |tags: &[&str]| {
        Lang::preferred(&tags.iter().map(|&tag| tag.to_owned()).collect::<Vec<_>>())
    };
    assert_eq!(
        [preferred(&["fr", "de-CH", "en"]), preferred(&["en-US", "de"]), preferred(&[])],
        [Lang::De, Lang::En, Lang::En]
    );
}
