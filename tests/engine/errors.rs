use std::error::Error;

use knobel::engine::{
    bulls::{Code, Game},
    nim::{Move, Position, Rules},
};

fn message(attempt: impl FnOnce() -> Result<(), Box<dyn Error>>) -> String {
    attempt().unwrap_err().to_string()
}

#[test]
fn every_error_passes_through_the_question_mark_and_names_its_cause() {
    let heap = |stones| Position::new(vec![stones], Rules::default());
    let guess_twice = || {
        let mut game = Game::new("012".parse()?);
        game.guess("345".parse()?)?;
        Ok(_ = game.guess("345".parse()?)?)
    };
    assert_eq!(
        [
            message(|| Ok(_ = heap(0)?)),
            message(|| Ok(_ = heap(3)?.after(Move { heap: 0, count: 4 })?)),
            message(|| Ok(_ = "011".parse::<Code>()?)),
            message(guess_twice),
        ],
        [
            "there are no stones",
            "at most 3 may be taken from this heap",
            "the digit 1 is repeated",
            "that was already guess 1",
        ]
    );
}
