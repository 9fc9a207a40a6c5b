//! The paths, the one thing that a result offers next, and what a review keeps back.

use knobel::{
    app::{
        base::choices::{Choice, GameKind, Habit, Lang, Lesson, Look, Opponent, Page},
        bulls::{Lock, LockRound, LockSetup, PastRound, SolverRequest},
        home::GameOffer,
        lesson_place::LessonPlace,
        nim::{
            NimReview, Stage, manner,
            values::{TableOwner, ValueTable},
        },
        onward::Offer,
        path::{Path, Stop},
        round::Round,
        routes::Route,
        saved_rounds,
        store::Store,
        text::speak,
    },
    engine::{
        bulls::{Code, Length, lock},
        dice,
        nim::Level,
    },
};

use crate::{
    bulls_screens::{answer_to, english_tab},
    device::*,
    values::{fill, table_setup},
};

fn stops() -> Vec<Stop> {
    let chapters = GameKind::ALL.iter().flat_map(|&game| Path::of(game).chapters);
    chapters.flat_map(|chapter| chapter.stops).collect()
}

fn open_lock(length: Length, level: lock::Level, tab: &mut Store) -> Option<String> {
    let lock = Lock::new(&Lock::next_shut(LockSetup::numbered(length, level, 1), tab)).unwrap();
    let mut round: LockRound = saved_rounds::open(&lock, None, seed(), tab);
    round.act(seed().now, tab, |round| round.try_code(lock.secret()).unwrap());
    Offer::after_lock(&round, tab).map(|offer| offer.label)
}

fn finish(stop: Stop, tab: &mut Store) {
    match stop {
        Stop::Stage(stage) => stage.pass(tab),
        Stop::Lesson(lesson) => tab.finish_stop(&LessonPlace::key(lesson.name())),
        Stop::Habit(habit) => tab.finish_stop(&LessonPlace::key(habit.name())),
        Stop::Locks(length, level) => _ = open_lock(length, level, tab),
        Stop::Tables => {
            let mut table =
                ValueTable::open(table_setup("mode=sticks&ask=values"), TableOwner::Device, tab);
            fill(&mut table, 12);
            table.save(tab);
        }
    }
}

fn after_nim(query: &str, perfectly: bool, tab: &mut Store) -> Option<Offer> {
    let mut round = nim(query, tab);
    finish_nim(&mut round, perfectly, tab);
    Offer::after_nim(&round, tab)
}

#[test]
fn every_stage_lesson_and_kind_of_lock_is_a_stop_and_no_chapter_has_more_than_six() {
    speak(Lang::En);
    let locks = [Length::Three, Length::Four]
        .iter()
        .flat_map(|&it| lock::Level::ALL.iter().map(move |&level| Stop::Locks(it, level)));
    let lessons = Lesson::ALL
        .iter()
        .map(|&it| Stop::Lesson(it))
        .chain(Habit::ALL.iter().map(|&it| Stop::Habit(it)));
    let expected: Vec<_> =
        Stage::all().map(Stop::Stage).chain(lessons).chain(locks).chain([Stop::Tables]).collect();
    assert_eq!(stops().len(), expected.len());
    assert!(expected.iter().all(|stop| stops().contains(stop)));
    let mut chapters = GameKind::ALL.iter().flat_map(|&game| Path::of(game).chapters);
    assert!(chapters.all(|chapter| chapter.stops.len() <= 6));
}

#[test]
fn following_the_offers_walks_both_paths_and_no_stop_tells_its_trick_beforehand() {
    let tab = &mut english_tab();
    for stop in stops() {
        let sign = stop.signpost(tab);
        let words = [sign.title, sign.caption].join(" ").to_lowercase();
        assert!(
            !["multiple", "equal", "column", "fibonacci"].iter().any(|word| words.contains(word)),
            "{words}"
        );
    }
    for stop in stops().into_iter().filter(|stop| !stop.is_aside()) {
        let before = stop.signpost(tab);
        assert_eq!((Offer::after_lesson(tab).route, before.is_done), (before.route, false));
        finish(stop, tab);
        let after = stop.signpost(tab);
        assert!(after.is_done && after.caption != before.caption, "{}", after.caption);
    }
    assert_eq!(Offer::after_lesson(tab).route, Route::Page(Page::Sprint));
    assert!(!Stop::Tables.is_done(tab));
    finish(Stop::Tables, tab);
    assert!(Stop::Tables.is_done(tab));
}

#[test]
fn the_path_goes_on_where_the_player_finished_a_stop_last() {
    let tab = &mut english_tab();
    guess_secret(&mut bulls("digits=3", tab), tab);
    assert_eq!(Offer::after_lesson(tab).route, Route::Habit(Habit::Add));
    for (finished, next) in [
        (Stop::Stage(Stage::named("queen").unwrap()), "Next: At most double"),
        (Stop::Lesson(Lesson::Backwards), "Next: Up to three"),
        (Stop::Locks(Length::Three, lock::Level::Easy), "Next: Up to three"),
        (Stop::Habit(Habit::Cases), "Next: A hard lock"),
    ] {
        finish(finished, tab);
        assert_eq!(Offer::after_lesson(tab).label, next);
    }
}

#[test]
fn nim_offers_the_path_after_a_win_a_harder_bot_after_two_and_a_lesson_after_two_losses() {
    let tab = &mut english_tab();
    let mut label = |query, perfectly| after_nim(query, perfectly, tab).map(|offer| offer.label);
    assert_eq!(label("mode=21&level=hard", false), None);
    assert_eq!(label("mode=21&level=hard", false).unwrap(), "Learn the trick in a lesson");
    assert_eq!(label("mode=21&level=easy", true).unwrap(), "On your path: One or two");
    assert_eq!(label("mode=21&level=easy", true).unwrap(), "Try Medium");
    for elsewhere in ["daily=2026-03-29", "heaps=3&vs=friend", "heaps=9&moves=1-1,1-1"] {
        assert_eq!(label(elsewhere, true), None);
    }
    after_nim("mode=21", true, tab);
    after_nim("mode=21", true, tab).unwrap().take(tab);
    assert_eq!(GameOffer::nim(tab).options, "21 · Hard");
}

#[test]
fn bulls_offers_the_path_then_more_digits_and_hints_after_giving_up() {
    let tab = &mut english_tab();
    let labels = [true, true, false].map(|is_won| {
        let mut round = bulls("digits=3", tab);
        round.act(seed().now, tab, |round| match is_won {
            true => _ = round.game.guess(round.game.secret()),
            false => round.game.give_up(),
        });
        Offer::after_bulls(&round, tab).unwrap().label
    });
    assert_eq!(labels, ["On your path: Read the clues", "Try 4 digits", "Try one with hints"]);
}

#[test]
fn the_same_lapse_in_two_rounds_offers_its_lesson_until_it_is_learnt() {
    let tab = &mut english_tab();
    let ignore_a_miss = |tab: &mut Store| {
        let mut round = bulls("digits=3", tab);
        let secret = round.game.secret();
        let absent: Vec<_> =
            (0..10).filter(|digit| !secret.digits().contains(digit)).take(3).collect();
        let misses =
            [[0, 1, 2], [1, 2, 0]].map(|order| Code::new(&order.map(|at| absent[at])).unwrap());
        for guess in misses.into_iter().chain([secret]) {
            round.act(seed().now, tab, |round| round.game.guess(guess).unwrap());
        }
        let costs = answer_to(&SolverRequest::review(&round.game)).prices;
        PastRound::with_id(round.id(), tab).unwrap().grade(&costs, tab);
        Offer::after_bulls(&round, tab).unwrap().route == Route::Habit(Habit::Fit)
    };
    assert_eq!([ignore_a_miss(tab), ignore_a_miss(tab)], [false, true]);
    finish(Stop::Habit(Habit::Fit), tab);
    assert!(!ignore_a_miss(tab));
}

#[test]
fn a_first_lock_leads_back_to_the_path_and_a_second_to_a_harder_one() {
    let tab = &mut english_tab();
    let labels = [(); 2].map(|()| open_lock(Length::Three, lock::Level::Easy, tab).unwrap());
    assert_eq!(labels, ["On your path: Read the clues", "Next: A medium lock"]);
}

#[test]
fn each_game_has_the_stage_with_its_trick() {
    for (query, name) in [
        ("mode=21", "up-to-three"),
        ("heaps=9&max=2", "one-or-two"),
        ("heaps=30&max=6", "any-limit"),
        ("mode=21&last=loses", "last-loses"),
        ("mode=21&look=count", "counting"),
        ("heaps=4,9", "two-heaps"),
        ("heaps=4,9&max=2", "two-heaps-limit"),
        ("mode=heaps", "three-heaps"),
        ("mode=heaps&last=loses", "heaps-misere"),
        ("mode=set&take=1,3,4&heaps=20", "one-three-four"),
        ("mode=set&take=1,3,4&heaps=20&last=loses", "gaps-misere"),
        ("mode=set&take=2,5&heaps=20", "squares"),
        ("mode=set&take=2,5&heaps=9,9", "heaps-with-gaps"),
        ("mode=fibonacci", "doubling"),
        ("mode=wythoff", "queen"),
        ("mode=wythoff&last=loses", "queen-misere"),
        ("heaps=9", ""),
    ] {
        let setup = nim_setup(query);
        let stage = Stage::behind(setup.game(true, &mut dice(0)).start(), setup.look);
        assert_eq!(stage.map_or("", |stage| stage.name), name, "{query}");
    }
    assert!(Lesson::ALL.iter().all(|&lesson| Stage::taught_in(lesson).lesson == Some(lesson)));
}

#[test]
fn a_review_keeps_the_pattern_until_it_is_asked_for_or_found() {
    let tab = &mut english_tab();
    let mut round = nim("mode=21&level=hard", tab);
    finish_nim(&mut round, false, tab);
    let guarded = |tab: &mut Store| {
        let mut review = NimReview::new(round.seated().clone(), Opponent::Bot, Look::Stones);
        review.guard_trick(tab);
        review
    };
    let tells = |review: &NimReview| {
        let (why, mut retry) =
            (review.explanation(review.decisive_ply()).unwrap(), review.retry(0).unwrap());
        retry.play(retry.position().winning_moves()[0]);
        [!why.wins.is_empty(), !why.reasons.is_empty(), retry.status().detail.contains("multiple")]
    };
    let mut review = guarded(tab);
    assert_eq!((tells(&review), review.unfound_trick), ([false; 3], Stage::named("up-to-three")));
    review.show_trick();
    assert_eq!(tells(&review), [true; 3]);
    Stage::named("up-to-three").unwrap().pass(tab);
    assert_eq!((tells(&guarded(tab)), guarded(tab).unfound_trick), ([true; 3], None));
}

#[test]
fn each_bot_has_words_of_its_own() {
    speak(Lang::En);
    let lines = Level::ALL.iter().flat_map(|&level| {
        let partings = [true, false].map(|has_won| manner::parting(level, has_won));
        [1, 3, 5].map(|ply| manner::musing(level, ply)).into_iter().chain(partings)
    });
    assert_eq!(lines.collect::<std::collections::BTreeSet<_>>().len(), 3 * 5);
}
