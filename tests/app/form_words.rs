//! What is said in a round of colours, and with more than four places.

use knobel::{
    app::{
        base::{
            choices::{Choice, Lang},
            symbols::{PEGS, Piece, Symbols, pieces},
        },
        bulls::{Outline, form_words},
        figure::Figure,
        figure::picture_of,
        text::{self as t, pegs::read_aloud, speak},
    },
    engine::{
        bulls::{Code, Turn, reasoning::Clues},
        dice,
    },
};

use crate::form_links::form;

/// All that the steps say about seeded lists of clues.
fn steps_in_words(name: &str) -> Vec<String> {
    let (form, dice) = (form(name), &mut dice(0));
    let told = |count| {
        let secret = Code::draw(form.rules(), dice);
        let guesses = (0..count).map(|_| Code::draw(form.rules(), dice));
        let turns: Vec<_> = guesses.map(|guess| Turn { guess, clue: secret.clue(guess) }).collect();
        form.symbols().during(|| Outline::of(&Clues::new(form.rules(), &turns).unwrap()).steps)
    };
    let steps = (2..6).cycle().take(60).flat_map(told);
    steps.flat_map(|step| [step.look, step.claim, step.why]).collect()
}

#[test]
fn steps_about_colours_never_speak_of_digits() {
    let digit = ["Ziffer", "digit", "cifra", " цифр", "숫자", "数字", "数字"];
    for (&lang, word) in Lang::ALL.iter().zip(digit) {
        speak(lang);
        let sentences =
            [steps_in_words("4-of-1-6-repeats-colours"), steps_in_words("4-of-1-7-colours")];
        for sentence in sentences.concat() {
            assert!(
                !sentence.is_empty() && !sentence.to_lowercase().contains(&word.to_lowercase()),
                "{sentence}"
            );
            // East Asian languages write counts as numerals, and a long list ends with a count.
            let has_numerals =
                matches!(lang, Lang::Ko | Lang::Ja | Lang::Zh) || sentence.len() > 600;
            assert!(
                has_numerals || !sentence.contains(|it: char| it.is_ascii_digit()),
                "{sentence}"
            );
        }
    }
}

#[test]
fn every_count_and_place_up_to_six_has_words_of_its_own() {
    let messages: [fn(usize) -> String; 11] = [
        t::number,
        t::ordinal,
        t::not_place,
        t::right_digits,
        t::placed_digits,
        t::misplaced_digits,
        t::plain_bulls,
        t::plain_cows,
        |count| t::so_many_of(count, ""),
        |count| t::sum_brings("", count),
        t::shape_move,
    ];
    for (&lang, message) in Lang::ALL.iter().flat_map(|lang| messages.map(|it| (lang, it))) {
        speak(lang);
        let said: std::collections::BTreeSet<_> = (1..=6).map(message).collect();
        assert_eq!(said.len(), 6, "{said:?}");
    }
}

#[test]
fn a_peg_has_a_name_and_a_sign_in_a_players_name_stays_text() {
    speak(Lang::En);
    let colours = Symbols::Colours { first: 1 };
    let text = format!("Ann ♥ tried {}{}.", colours.written(1), colours.written(8));
    assert_eq!(pieces(&text)[1], Piece::Pegs(vec![PEGS[0], PEGS[7]]));
    assert_eq!(read_aloud(&text), "Ann ♥ tried red pink.");
    speak(Lang::Ko);
    let out = |digit| read_aloud(&colours.during(|| t::fact_out(colours.written(digit), 1)));
    assert!(out(1).starts_with("빨강은") && out(5).starts_with("보라는"), "{} {}", out(1), out(5));
}

#[test]
fn a_forms_name_and_rules_tell_it_from_the_others() {
    speak(Lang::En);
    assert_eq!(form_words::named_forms().count(), 5);
    for (name, title, rules) in [
        ("4", "4 digits", "The secret has 4 different digits."),
        ("3-of-1-9", "Number baseball", "The secret has 3 different digits from 1 to 9."),
        (
            "4-of-1-6-repeats-colours",
            "Colours",
            "The secret has 4 pegs in 6 colours (repeats allowed).",
        ),
        (
            "5-no-leading-zero-strict",
            "5 digits · 0 never first · strict",
            "The secret has 5 different digits. No code may start with 0. Every guess must fit the clues so far.",
        ),
    ] {
        let form = form(name);
        let told = form.symbols().during(|| form_words::secret(form.rules()));
        assert_eq!([form_words::name(form), told], [title, rules]);
    }
}

#[test]
fn a_diagram_of_colours_draws_shapes_and_names_them() {
    speak(Lang::En);
    let figure =
        Figure::read("show=diagram&clues=1122:0-0&symbols=1-6&repeats=1&look=colours&out=all")
            .unwrap();
    let picture = picture_of(&figure.subject, &figure.marks).unwrap();
    assert!(
        picture.label.contains("red red yellow yellow") && picture.label.ends_with("red, yellow.")
    );
    assert_eq!(picture.inline().matches(PEGS[0].outline).count(), 2);
    assert_eq!(Symbols::shown(), Symbols::Digits);
}
