//! What Nim's screens say.

use knobel::{
    app::{
        base::{
            choices::{Lang, Lesson, Look, Opponent},
            typed::joined,
            visit::Visit,
        },
        display::{Cell, Ending, NextStep, Tone},
        nim::{
            Attempt, Hints, LessonAnswer, LessonRun, NimResult, NimReview, play,
            theory::{self, ExplanationPart, StripCell},
        },
        text::speak,
    },
    engine::{dice, takeaway::Move},
};

use crate::{bulls_screens::english_tab, device::*};

fn review(query: &str) -> NimReview {
    let round = nim(query, &mut english_tab());
    NimReview::new(round.seated().clone(), Opponent::Bot, Look::Stones)
}

fn words(reasons: &[ExplanationPart]) -> Vec<&str> {
    reasons
        .iter()
        .map(|reason| if let ExplanationPart::Words(words) = reason { words } else { "COLUMNS" })
        .collect()
}

#[test]
fn the_status_says_who_is_to_move_and_what_was_played() {
    let tab = &mut english_tab();
    let statuses = [
        "heaps=9&max=3&moves=1-1,1-2",
        "heaps=3,5&vs=friend&moves=2-2",
        "heaps=21&max=3&look=count&moves=1-1,1-3",
        "mode=21&last=loses",
    ];
    assert_eq!(
        statuses.map(|query| play::status(&nim(query, tab)).spoken()),
        [
            "Your move. The bot took 2.",
            "Player 2 is to move. Player 1 took 2 from heap\u{a0}2.",
            "Your move. The bot said 2, 3, 4.",
            "The bot is to move. Whoever starts this game loses against best play, so the bot opens.",
        ]
    );
}

#[test]
fn each_kind_of_position_gets_the_theory_that_fits_it() {
    speak(Lang::En);
    for (query, phrase) in [
        ("heaps=9&max=3", "leave a multiple of 4"),
        ("heaps=0,9&max=3&last=loses", "one more than a multiple of 4"),
        ("heaps=21&max=3&look=count", "stop on 1, 5, 9, 13, 17, 21"),
        ("heaps=3&max=3", "can go in one move"),
        ("heaps=5&last=loses", "leave exactly one"),
        ("heaps=3,5,7", "leave every column even"),
        ("heaps=3,5,7&last=loses", "until nothing above 1 would be left"),
        ("heaps=2,1,1&last=loses", "once only ones are left"),
        ("heaps=6,4&max=3&last=loses", "once no remainder is above 1"),
        ("mode=set&take=1,3,4&heaps=20", "0, 2, 7, 9, 14, 16. No move"),
        ("mode=set&take=1,3,4&heaps=20&last=loses", "repeats every 7"),
        ("mode=set&take=1,3,4&heaps=20&look=count", "safe number: 4, 6, 11, 13, 18, 20."),
        ("mode=set&take=1,4,9,16,25,36,49&heaps=50", "no short pattern"),
        ("mode=set&take=1,3,4&heaps=5,6", "column of the values"),
        ("mode=set&take=1,3,4&heaps=5,6&last=loses", "no short trick"),
        ("mode=fibonacci&heaps=20", "The smallest part is a winning move"),
        ("mode=wythoff&heaps=4,6", "3\u{a0}·\u{a0}5"),
    ] {
        let setup = nim_setup(query);
        let start = setup.draw_start(true, &mut dice(0)).unwrap();
        let aim = theory::aim(&start, &start, setup.look);
        assert!(aim.contains(phrase), "{query}: {aim}");
    }
}

#[test]
fn a_review_explains_each_mistake_and_retries_the_players_own_first() {
    let review = review("heaps=3,4,5&first=bot&moves=3-2,2-1,1-3,2-3,3-3");
    let cards: Vec<_> = review.cards().iter().map(|card| (card.ply, card.is_decisive)).collect();
    assert_eq!((cards, review.decisive_ply()), (vec![(0, false), (1, true)], 1));
    let first = review.explanation(0).unwrap();
    assert_eq!(
        first.what_happened.replace('\u{a0}', " "),
        "The bot was winning at 3 · 4 · 5. The bot took 2 from heap 3."
    );
    assert_eq!(first.wins[0].0, "Take 2 from heap\u{a0}1");
    assert_eq!(words(&first.reasons)[..2], ["The move left 1 column odd:", "COLUMNS"]);
    let ExplanationPart::Columns(None, table) = &first.reasons[1] else { panic!() };
    assert_eq!(
        table.rows[3].1[..2],
        [Cell::Text("odd".into(), Tone::Bad), Cell::Text("even".into(), Tone::Good)]
    );
    let retried = [0, 1, 2]
        .map(|number| review.retry(number).map(|attempt| attempt.seated().game.moves().len()));
    assert_eq!(retried, [Some(1), Some(0), None]);
}

#[test]
fn a_review_draws_each_rules_own_picture() {
    let picture = |query| review(query).explanation(0).unwrap().reasons.pop().unwrap();
    let ExplanationPart::Strip(cells, _) = picture("mode=set&take=1,3,4&heaps=10&moves=1-4") else {
        panic!()
    };
    let numbers = |pick: fn(&StripCell) -> bool| {
        joined(cells.iter().filter(|cell| pick(cell)).map(|cell| cell.number), " ")
    };
    assert_eq!(
        [numbers(|cell| cell.is_safe), numbers(|cell| cell.is_here)],
        ["0 2 7 9 14 16", "10"]
    );

    let ExplanationPart::Sum { parts, takes_last, caption } =
        picture("mode=fibonacci&heaps=20&moves=1-1")
    else {
        panic!()
    };
    assert_eq!((parts, takes_last), (vec![13, 5, 2], true));
    assert!(
        caption.starts_with("20 = 13 + 5 + 2, and this move can be at most 19. A move of 2 wins")
    );

    let ExplanationPart::Grid(grid, _) = picture("mode=wythoff&heaps=3,3&moves=1-3") else {
        panic!()
    };
    let path = |name| grid.paths.iter().find(|(class, _)| *class == name).unwrap().1.as_str();
    assert_eq!([path("played"), path("winning")], ["M84 12L12 12", "M84 12L12 84"]);
    assert_eq!(path("safe").matches('M').count(), 3);
}

#[test]
fn a_game_without_a_mistake_is_explained_from_its_start() {
    let reasons = review("heaps=4&max=3&moves=1-1,1-3").flawless().unwrap();
    assert_eq!(words(&reasons)[0], "The bot was winning from the start and made no mistake.");
    assert!(words(&reasons)[1].starts_with("Whoever starts this game loses"));
}

#[test]
fn a_result_tells_the_records_and_leads_on() {
    let tab = &mut english_tab();
    let mut result = |query: &str, perfectly, visit: &Visit| {
        let mut round = nim(query, tab);
        finish_nim(&mut round, perfectly, tab);
        NimResult::of(&round, tab.results(), visit).unwrap()
    };
    let lost = result("mode=21&level=hard", false, &visit());
    assert_eq!((lost.ending, lost.next_step.1), (Ending::Lost, NextStep::SameAgain));
    assert!(lost.share.unwrap().text.starts_with(
        "https://knobel.test/?game=nim&heaps=21&max=3&level=hard&first=you&moves=1-1,"
    ));
    let won = result("mode=21&level=hard", true, &visit());
    assert!(
        won.standing
            .ends_with("So far you have 1 win and 1 loss. Your fastest win yet: 6.0\u{a0}s."),
        "{}",
        won.standing
    );
    assert!(result("heaps=3", true, &visit()).standing.ends_with("does not count for your stats."));
    let embedded = result("heaps=3", true, &Visit { is_embedded: true, ..visit() });
    assert_eq!((embedded.standing.as_str(), embedded.share), ("You took 3.", None));
    assert_eq!(
        result("heaps=2&moves=1-2", true, &visit()).next_step.1,
        NextStep::Open(nim_setup("heaps=2"))
    );
    assert_eq!(result("daily=2026-03-29", true, &visit()).next_step.0, "Next: 3 digits");
}

#[test]
fn hints_come_in_three_steps_and_lapse_with_the_position() {
    let tab = &mut english_tab();
    let (board, mut hints) = (play::board(&nim("heaps=9&max=3", tab)), Hints::default());
    let given = [0; 3].map(|_| {
        assert!(hints.has_more(&board));
        hints.ask(&board);
        hints.latest(&board).unwrap()
    });
    assert_eq!(
        (given[0].as_str(), given[2].as_str()),
        ("You can force a win from here.", "Take 1.")
    );
    assert!(!hints.has_more(&board));
    assert_eq!(hints.latest(&play::board(&nim("heaps=5&max=3", tab))), None);
}

#[test]
fn a_puzzle_keeps_its_answer_until_asked() {
    speak(Lang::En);
    let mut attempt = Attempt::new(nim_setup("heaps=3,5,7").game(true, &mut dice(0)), Look::Stones);
    assert_eq!(attempt.status().detail, "");
    attempt.play(Move::new(1, 5));
    assert_eq!(attempt.board().shown, Some(Move::new(2, 4)));
    attempt.show_answer();
    assert_eq!(
        attempt.status().detail.replace('\u{a0}', " "),
        "What wins: 1 from heap 1 or 1 from heap 2 or 1 from heap 3."
    );
}

#[test]
fn a_lesson_corrects_a_slip_and_shows_the_winning_move() {
    let mut run = LessonRun::resume(Lesson::Fours, 0, &mut english_tab());
    assert!(run.board().is_open());
    run.answer(LessonAnswer::Move(Move::new(0, 1)), &mut english_tab());
    assert!(run.status().spoken().starts_with("Not quite. It is won: “Take 3” leaves"));
    assert_eq!((run.board().shown, run.open_kind()), (Some(Move::new(0, 3)), None));
}
