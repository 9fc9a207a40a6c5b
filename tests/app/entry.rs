use knobel::{
    app::{
        bulls::{Entry, Refusal},
        choices::Lang,
        nim::grid,
        template::{fill, is_complete},
        typed::key_digit,
    },
    engine::bulls::Length,
};

#[test]
fn a_paste_is_taken_whole_or_not_at_all() {
    let mut entry = Entry::new(Length::Three);
    entry.push(5).unwrap();
    assert_eq!(entry.paste("15"), Err(Refusal::Repeated(5)));
    assert_eq!(entry.paste("1x"), Err(Refusal::NotADigit('x')));
    assert_eq!(entry.paste("1234"), Err(Refusal::TooLong));
    assert_eq!((entry.digits(), entry.code()), (&[5][..], Err(Refusal::TooShort)));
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

#[test]
fn templates_choose_plurals_and_keep_values_as_text() {
    let template = "{count} {count|stone|stones} for {name}";
    assert_eq!(fill(template, "count,name", &[&1, &"{count}"]), "1 stone for {count}");
    assert_eq!(fill(template, "count,name", &[&0, &"me"]), "0 stones for me");
    assert!(is_complete(template, &["count", "name"]));
    assert!(
        !is_complete(template, &["count"])
            && !is_complete("{count}", &["count", "name"])
            && !is_complete("", &[])
    );
}

#[test]
fn every_standard_game_is_drawn_and_large_ones_are_not() {
    for heaps in [&[21][..], &[44], &[3, 5, 7], &[8; 5]] {
        for shape in [70, 100, 300] {
            let grid = grid(heaps, shape).unwrap();
            assert!(grid.columns * grid.rows >= *heaps.iter().max().unwrap());
        }
    }
    assert_eq!((grid(&[10_000], 100), grid(&[1; 100], 100)), (None, None));
}
