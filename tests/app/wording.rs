use knobel::app::{
    base::{choices::Lang, day::Day},
    daily::words::date,
    text::{self as t, numbers::duration, speak},
};

#[test]
fn each_count_in_a_message_takes_its_own_plural_form() {
    speak(Lang::En);
    assert_eq!(
        [t::tally(1, 0), t::tally(2, 1)],
        ["So far you have 1 win and 0 losses.", "So far you have 2 wins and 1 loss."]
    );
    assert_eq!(t::rounds_with_guesses("12+", 1), "12+ guesses: 1 round");
    speak(Lang::De);
    assert_eq!(
        [t::left_odd_columns(1), t::left_odd_columns(2)],
        ["Nach dem Zug war 1 Spalte ungerade:", "Nach dem Zug waren 2 Spalten ungerade:"]
    );
}

#[test]
fn a_value_stays_text_whatever_it_holds() {
    speak(Lang::En);
    assert_eq!(t::party_solved("{1}\t{0}one\n", 1), "{1}\t{0}one\n needed 1 guess.");
}

#[test]
fn dates_and_decimals_are_written_as_each_language_does() {
    let written = [Lang::En, Lang::De].map(|lang| {
        speak(lang);
        [date(Day::new(2026, 3, 1).unwrap()), date(Day::new(2026, 12, 31).unwrap()), duration(1950)]
            .join("; ")
    });
    assert_eq!(
        written,
        [
            "1 March 2026; 31 December 2026; 1.9\u{a0}s",
            "1. März 2026; 31. Dezember 2026; 1,9\u{a0}s"
        ]
    );
}
