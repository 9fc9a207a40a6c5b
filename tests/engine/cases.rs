//! Cases against a brute force that shares no code with them.

use knobel::engine::bulls::{
    Code, Length, Rules, Turn, candidates,
    reasoning::{Cases, Clues, Question},
};

use crate::{reasoning::turns, rounds::simulated};

fn matches(pattern: &str, code: Code) -> bool {
    pattern.split(',').zip(code.to_string().chars()).all(|(digits, own)| digits.contains(own))
}

/// Checks the cases of these secrets, and those into which each coarse one opens.
fn check(cases: &Cases, secrets: &[Code], all: &[Code], clues: &Clues) {
    let patterns: Vec<_> = cases.all().map(|case| case.pattern.to_string()).collect();
    assert!((2..=8).contains(&patterns.len()), "{clues:?}");
    for &secret in secrets {
        assert_eq!(patterns.iter().filter(|it| matches(it, secret)).count(), 1, "{clues:?}");
    }
    assert!(secrets.len() > 8 || cases.is_exact(), "{clues:?}");
    for (case, pattern) in cases.all().zip(&patterns) {
        let among = |codes: &[Code]| {
            Vec::from_iter(codes.iter().copied().filter(|&it| matches(pattern, it)))
        };
        let mut own = case.secrets.clone();
        own.sort_unstable();
        assert_eq!(among(secrets), own, "{clues:?}");
        match case.is_exact {
            true => assert_eq!(among(all), own, "{clues:?}"),
            false => check(&Cases::among(&own, clues).unwrap(), &own, all, clues),
        }
    }
    for row in &cases.rows {
        for secret in row.cases.iter().flat_map(|case| &case.secrets) {
            assert!(
                has_answer(*secret, cases.question, &Vec::from_iter(row.answer.iter())),
                "{clues:?}"
            );
        }
        if let Some(digit) = cases.column_digit {
            let has = |at: usize| {
                Vec::from_iter(row.cases[at].secrets.iter().map(|it| it.digits().contains(&digit)))
            };
            assert!(!has(0).contains(&false) && !has(1).contains(&true), "{clues:?}");
        }
    }
}

pub fn has_answer(secret: Code, question: Question, answer: &[u8]) -> bool {
    let places = |wanted: &dyn Fn(usize) -> u8| {
        let places = 0..secret.digits().len();
        Vec::from_iter(places.filter(|&at| secret.digits()[at] == wanted(at)).map(|at| at as u8))
    };
    match question {
        Question::Bulls(guess) => places(&|at| guess.digits()[at]) == answer,
        Question::Where(digit) => places(&|_| digit) == answer,
        Question::Among(digits) => {
            digits.iter().all(|it| secret.digits().contains(&it) == answer.contains(&it))
        }
        Question::At(place) => answer.contains(&secret.digits()[place]),
        Question::Secret => true,
    }
}

#[test]
fn two_bulls_among_three_digits_make_the_teachers_table() {
    let clues = Clues::new(Length::Four, &turns("1234:0-1,1567:2-1")).unwrap();
    let cases = Cases::of(&clues).unwrap();
    let written: Vec<_> = cases.all().map(|case| case.pattern.to_string()).collect();
    assert_eq!(
        written,
        ["089,5,6,1", "7,5,6,23", "089,5,1,7", "6,5,24,7", "089,1,6,7", "5,34,6,7"]
    );
    assert_eq!(
        (cases.question, cases.column_digit),
        (Question::Bulls(clues.turns()[1].guess), Some(1))
    );
    assert_eq!(clues.steps().len(), 1);
}

/// `cargo test --test engine each_secret -- --nocapture` prints the table in docs/coach.md.
#[test]
fn in_every_form_each_secret_is_in_exactly_one_case() {
    for (name, rounds) in [
        ("3", 400),
        ("4", 400),
        ("4-of-1-6-repeats", 150),
        ("3-repeats", 80),
        ("3-of-1-4-repeats", 30),
        ("5-of-1-4-repeats", 40),
        ("6-of-0-3-repeats-no-leading-zero", 20),
        ("4-no-leading-zero", 30),
        ("4-of-1-4", 20),
        ("6-of-1-7", 10),
        ("5", 6),
    ] {
        let rules: Rules = name.parse().unwrap();
        let (all, mut by_size) = (candidates(rules, &[]), [[0; 2]; 3]);
        for round in (0..rounds).map(|seed| simulated(rules, seed)) {
            for turns in (0..=round.len()).map(|made| &round[..made]) {
                let fits = |secret: &Code| turns.iter().all(|turn: &Turn| turn.allows(*secret));
                let fit = Vec::from_iter(all.iter().copied().filter(fits));
                let clues = Clues::new(rules, turns).unwrap();
                let cases = Cases::of(&clues);
                assert_eq!(cases.is_some(), (2..=100).contains(&fit.len()), "{turns:?}");
                if let Some(cases) = cases {
                    check(&cases, &fit, &all, &clues);
                    let [exact, positions] =
                        &mut by_size[usize::from(fit.len() > 8) + usize::from(fit.len() > 20)];
                    (*exact, *positions) = (*exact + usize::from(cases.is_exact()), *positions + 1);
                }
            }
        }
        println!("{name}: exact of all, up to 8, 20 and 100 secrets: {by_size:?}");
    }
}

#[test]
fn a_place_with_ten_digits_still_makes_at_most_eight_cases() {
    let rules = Rules::with_repeats(Length::Three, 0..=9).unwrap();
    let all = candidates(rules, &[]);
    let (clues, secrets) = (Clues::new(rules, &[]).unwrap(), &all[..10]);
    check(&Cases::among(secrets, &clues).unwrap(), secrets, &all, &clues);
}
