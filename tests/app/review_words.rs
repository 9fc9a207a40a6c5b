//! The reasons that a review gives for particular mistakes. The browser tests show one of each kind.

use knobel::app::{
    base::choices::{Look, Notation, Opponent},
    bulls::BullsReview,
    nim::{NimReview, theory::ExplanationPart},
};

use crate::{
    bulls_screens::{english_tab, game},
    device::nim,
};

#[test]
fn a_misere_mistake_is_explained_by_the_exception_that_applies() {
    for (query, mistakes, phrase) in [
        ("heaps=2,1&moves=2-1,1-1,1-1", Some(1), "left more than just ones"),
        (
            "heaps=6,4&max=3&moves=1-2,1-3,2-3,2-1,1-1",
            None,
            "no remainder above 1, and an even number of remainders of 1 (0)",
        ),
        ("heaps=3,5,7&moves=1-3,2-5,3-7", None, "until nothing above 1 would be left"),
    ] {
        let round = nim(&format!("last=loses&{query}"), &mut english_tab());
        let review = NimReview::new(round.seated().clone(), Opponent::Bot, Look::Stones);
        let cards = review.cards();
        assert!(mistakes.is_none_or(|count| cards.len() == count), "{query}");
        let first = cards.iter().find(|card| card.ply == 0).unwrap();
        assert!(first.is_always_explained, "{query}");
        let reasons = review.explanation(first.ply).unwrap().reasons;
        let says_it = |part: &ExplanationPart| match part {
            ExplanationPart::Words(words) => words.contains(phrase),
            _ => false,
        };
        assert!(reasons.iter().any(says_it), "{query}: {reasons:?}");
    }
}

#[test]
fn a_guess_that_cannot_be_the_secret_is_told_the_clue_that_it_contradicts() {
    english_tab();
    let review = BullsReview::new(game("secret=512&guesses=147,634,134,512"));
    let why = review.contradiction(2, None, Notation::BullsCows).unwrap();
    assert!(
        why.contains("guess 1 (147) would then have got “1 bull, 1 cow”, not “1 cow”."),
        "{why}"
    );
}
