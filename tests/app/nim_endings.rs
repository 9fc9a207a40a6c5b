//! The review of a game that the clock, a resignation or a departure has decided.

use knobel::{
    app::{
        base::choices::Lang,
        nim::{MistakeCard, NimReview},
        online::game,
        text::speak,
    },
    online::api::{Clock, EndCause, Match, Outcome, Profile, Rematch, Settlement},
};

/// From 9 stones, of which a move takes up to 3. Whoever opens is winning, by taking 1.
fn review(i_start: bool, takes: &[u32], won: Option<bool>, reason: EndCause) -> NimReview {
    speak(Lang::En);
    let settlement = Settlement::Settled;
    let game = Match {
        id: "ab".into(),
        opponent: Profile { name: "Tango Panda 427".into(), rating: 1500, provisional: true },
        heaps: vec![9],
        max: Some(3),
        misere: false,
        i_start,
        moves: takes.iter().map(|&count| (0, count)).collect(),
        my_clock: Clock::Stopped(0),
        their_clock: Clock::Stopped(0),
        can_abort: false,
        at_risk_from: None,
        silence_ends_at: None,
        my_rematch: Rematch::Undecided,
        their_rematch: Rematch::Undecided,
        outcome: Some(Outcome { won, reason, rating_change: 0, settlement, corrected: false }),
    };
    game::result(&game).unwrap().review
}

fn featured(review: &NimReview) -> MistakeCard {
    review.cards().into_iter().find(|card| card.is_featured).unwrap()
}

#[test]
fn whoever_loses_while_ahead_is_said_to_have_been_winning_and_by_which_move() {
    for (is_me, reason, words) in [
        (true, EndCause::Time, "You were winning when your time ran out."),
        (true, EndCause::Resignation, "You were winning when you resigned."),
        (true, EndCause::Leaving, "You were winning, but you were away for too long."),
        (false, EndCause::Time, "Your opponent was winning, but ran out of time."),
        (false, EndCause::Resignation, "Your opponent was winning, but resigned."),
        (false, EndCause::Leaving, "Your opponent was winning, but left."),
    ] {
        let review = review(is_me, &[1, 1], Some(!is_me), reason);
        let why = review.explanation(featured(&review).ply).unwrap();
        assert_eq!((why.what_happened.as_str(), review.flawless()), (words, None));
        assert_eq!(why.wins, [("Take 3".into(), Some("leaving 4".into()))]);
        assert_eq!(review.retry(0).unwrap().position().heaps(), [7]);
        assert_eq!(review.caption(2).detail, if is_me { "Your opponent won." } else { "You won!" });
    }
}

#[test]
fn the_other_sides_mistake_is_not_the_turning_point_of_a_loss() {
    for takes in [&[2][..], &[2, 3]] {
        let review = review(false, takes, Some(false), EndCause::Resignation);
        let titles: Vec<_> = review.cards().into_iter().map(|card| card.title).collect();
        assert_eq!(titles, ["An earlier turning point", "Where the game ended"]);
        assert_eq!([featured(&review).ply, review.decisive_ply()], [takes.len(); 2]);
    }
}

#[test]
fn no_move_is_named_where_the_side_behind_was_to_move() {
    let review = review(true, &[1], Some(false), EndCause::Resignation);
    let why = review.explanation(1).unwrap();
    assert!(why.what_happened.ends_with("The other side was to move, and had only losing moves."));
    assert_eq!((why.wins, review.retries()), (vec![], 0));
}

#[test]
fn whoever_loses_while_behind_keeps_the_mistake_as_the_turning_point() {
    let review = review(true, &[2, 3], Some(false), EndCause::Time);
    let cards: Vec<_> = review.cards().into_iter().map(|card| (card.ply, card.title)).collect();
    assert_eq!(cards, [(0, "Turning point".into())]);
}

#[test]
fn a_game_without_a_result_has_no_winner_in_its_review() {
    let review = review(true, &[1, 1], None, EndCause::CutOff);
    let said = review.explanation(2).unwrap().what_happened;
    assert_eq!(said, "You were winning when the game was broken off.");
    assert_eq!((review.flawless(), review.caption(2).detail), (None, String::new()));
}
