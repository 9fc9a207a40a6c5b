use std::collections::HashMap;

use knobel::engine::{bulls::*, dice};

pub fn code(text: &str) -> Code {
    text.parse().unwrap()
}

#[test]
fn codes_are_the_numbers_without_a_repeated_digit() {
    for length in [Length::Three, Length::Four] {
        let width = length.digits();
        let numbers = (0..10usize.pow(width as u32)).map(|number| format!("{number:0width$}"));
        let expected: Vec<_> =
            numbers.filter(|text| text.chars().all(|c| text.matches(c).count() == 1)).collect();
        assert_eq!(Code::all(length).map(|code| code.to_string()).collect::<Vec<_>>(), expected);
    }
    assert_eq!("112".parse::<Code>(), Err(CodeError::Repeated(1)));
    assert_eq!("12".parse::<Code>(), Err(CodeError::Length));
    assert_eq!("1x2".parse::<Code>(), Err(CodeError::NotADigit));
}

#[test]
fn the_first_guess_splits_the_secrets_as_known() {
    let sizes: Vec<_> = Clue::all(Length::Four)
        .map(|clue| candidates(Length::Four, &[Turn { guess: code("0123"), clue }]).len())
        .collect();
    assert_eq!(sizes, [360, 1440, 1260, 264, 9, 480, 720, 216, 8, 180, 72, 6, 24, 1]);
}

#[test]
fn a_secret_may_start_with_zero() {
    let mut game = Game::new(code("072"));
    assert_eq!(game.guess(code("012")), Ok(Clue { bulls: 2, cows: 0 }));
    assert_eq!(game.guess(code("012")), Err(GuessError::Tried(0)));
    assert_eq!(game.guess(code("0123")), Err(GuessError::WrongLength));
    assert_eq!(game.guess(code("720")), Ok(Clue { bulls: 0, cows: 3 }));
    assert_eq!(game.guess(code("072")), Ok(Clue { bulls: 3, cows: 0 }));
    game.give_up();
    assert_eq!((game.outcome(), game.turns().len()), (Some(Outcome::Won), 3));
}

#[test]
fn no_guess_follows_giving_up() {
    let mut game = Game::new(code("072"));
    game.give_up();
    assert_eq!(game.guess(code("072")), Err(GuessError::Over));
}

#[test]
fn drawn_secrets_are_uniform() {
    const EACH: u32 = 50;
    for length in [Length::Three, Length::Four] {
        let mut seen: HashMap<Code, f64> = HashMap::new();
        for seed in 0..length.secrets() * EACH {
            *seen.entry(Code::draw(length, &mut dice(seed.into()))).or_default() += 1.0;
        }
        assert_eq!(seen.len(), length.secrets() as usize);
        let (each, freedom) = (f64::from(EACH), f64::from(length.secrets() - 1));
        let chi_squared: f64 = seen.values().map(|count| (count - each).powi(2) / each).sum();
        assert!((chi_squared - freedom).abs() < 4.0 * (2.0 * freedom).sqrt(), "{chi_squared}");
    }
}
