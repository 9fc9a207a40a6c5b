//! The queue of mistakes, and a sitting.

use knobel::{
    app::{
        base::{
            choices::{Notation, Page},
            seed::Seed,
        },
        bulls::{HabitAnswer, HabitQuestion, PastRound, QuestionKind, SolverRequest},
        drills::{DAY, Drill, KEPT_DRILLS, Slip},
        home::Feature,
        round::Round,
        routes::Route,
        store::Store,
        training::{Posed, Sitting, outlook},
    },
    engine::{
        bulls::{Rules, advice::Maxim},
        dice,
        takeaway::Position,
    },
    online::Millis,
};

use crate::{
    bulls_screens::{answer_to, english_tab},
    device::*,
};

/// The second guess contradicts the first clue.
fn slip_in_bulls(tab: &mut Store) -> Millis {
    let mut round = bulls("secret=072&guesses=345,346", tab);
    guess_secret(&mut round, tab);
    let past = PastRound::with_id(round.id(), tab).unwrap();
    past.grade(&answer_to(&SolverRequest::review(&past.game)).prices, tab);
    past.ended_at().unwrap()
}

/// Both sides take one at a time.
fn slip_in_nim(query: &str, tab: &mut Store) -> Millis {
    let (mut round, now) = (nim(query, tab), seed().now);
    while !round.is_over() {
        let step = round.seated().game.position().moves().next().unwrap();
        round.act(now, tab, |round| round.play(step)).unwrap().unwrap();
    }
    now
}

fn sitting(now: Millis, tab: &mut Store) -> Sitting {
    Sitting::open(Seed { now, ..seed() }, tab)
}

fn finish(sitting: &mut Sitting, is_right: bool, now: Millis, tab: &mut Store) {
    (0..5).for_each(|index| sitting.answer(index, is_right, now, tab));
}

#[test]
fn a_mistake_comes_back_after_a_day_then_after_longer_gaps_and_a_slip_starts_it_again() {
    let tab = &mut english_tab();
    let mut now = slip_in_bulls(tab);
    for (days, is_right) in
        [(1, true), (3, false), (1, true), (3, true), (7, true), (14, true), (30, true)]
    {
        let next_step =
            |now, tab: &mut Store| Feature::next_step(visit().today, now, tab).offer.route;
        assert_ne!(next_step(now + days * DAY - DAY / 2, tab), Route::Page(Page::Train));
        now += days * DAY;
        assert_eq!(next_step(now, tab), Route::Page(Page::Train));
        let mut sitting = sitting(now, tab);
        let own: Vec<_> = (0..5).map(|index| sitting.question(index, tab).is_own).collect();
        assert_eq!(own, [true, false, false, false, false]);
        assert_eq!(sitting.question(1, tab).origin, "A new position · Never contradict a clue");
        finish(&mut sitting, is_right, now, tab);
    }
    assert!(Drill::due(now + 999 * DAY, tab).is_empty());
    assert!(outlook(now, tab).starts_with("No mistake is waiting."));
}

#[test]
fn a_reload_finds_the_same_question_and_only_the_first_answer_counts() {
    let tab = &mut english_tab();
    let now = slip_in_bulls(tab) + DAY;
    let (mut first, mut second) = (sitting(now, tab), sitting(now, tab));
    assert_eq!(first.question(0, tab), second.question(0, tab));
    first.answer(0, false, now, tab);
    first.answer(0, true, now, tab);
    second.answer(0, true, now, tab);
    assert_eq!((&second.answers[..], &sitting(now, tab).answers[..]), (&[false][..], &[false][..]));
    assert_eq!(outlook(now, tab), "Your next mistake comes back within a day.");
}

#[test]
fn a_disguise_keeps_the_position_and_spoils_the_remembered_answer() {
    english_tab();
    for (name, clues, maxim, advised) in [
        ("4", "1234:0-1,1567:2-1", Maxim::LargestCase, "0561"),
        ("4-no-leading-zero", "1034:1-2", Maxim::SwapTwo, "1356"),
        ("4-of-1-6-repeats", "1122:1-1", Maxim::Fit, "1213"),
    ] {
        let rules: Rules = name.parse().unwrap();
        let again =
            |seed| HabitQuestion::again(rules, clues, maxim, advised, &mut dice(seed)).unwrap();
        for question in (0..30).map(again) {
            let QuestionKind::Play(_, answer) = question.kind else { panic!() };
            let judge =
                |guess| question.judge(HabitAnswer::Guess(guess), Notation::BullsCows).is_right;
            assert!(judge(answer) && !judge(rules.parse_code(advised).unwrap()), "{question:?}");
            let old = knobel::app::bulls::read_turns(clues, rules).unwrap();
            assert_eq!(
                question.clues.fit().len(),
                knobel::engine::bulls::candidates(rules, &old).len()
            );
        }
    }
}

#[test]
fn a_mistake_in_nim_comes_back_under_its_rule_with_another_answer() {
    for query in [
        "heaps=2,3,4",
        "heaps=9&max=3",
        "heaps=3,4,5&last=loses",
        "mode=set&take=1+3+4&heaps=12",
        "mode=fibonacci&heaps=12",
        "mode=wythoff&heaps=4,6",
    ] {
        let tab = &mut english_tab();
        let now = slip_in_nim(query, tab) + DAY;
        let [(_, Drill { slip: Slip::Nim { link }, .. })] = &Drill::all(tab)[..] else {
            panic!("{query}")
        };
        let old: Position =
            nim(link.strip_prefix("game=nim&").unwrap(), tab).seated().game.position().clone();
        let sitting = sitting(now, tab);
        for index in 0..5 {
            let Posed::Nim(attempt) = sitting.question(index, tab).posed else { panic!("{query}") };
            let (position, answers) = (attempt.position(), attempt.position().winning_moves());
            assert!(position.rule() == old.rule() && !answers.is_empty(), "{query}");
            assert!(
                answers.iter().all(|it| !old.winning_moves().contains(it)),
                "{query}: {position:?}"
            );
        }
    }
}

#[test]
fn a_game_between_friends_and_a_links_own_moves_are_nobodys_mistakes() {
    let tab = &mut english_tab();
    slip_in_nim("heaps=2,3,4&vs=friend", tab);
    slip_in_nim("heaps=3&moves=1-1,1-1", tab);
    assert_eq!(Drill::all(tab), []);
}

#[test]
fn the_queue_is_bounded_and_travels_in_either_order() {
    let mut tabs = [(); 2].map(|()| english_tab());
    for number in 0..150 {
        let link = format!("game=nim&heaps={}&puzzle=1", number + 2);
        Drill::add(Slip::Nim { link }, number, &mut tabs[usize::from(number % 5 == 0)]);
    }
    assert_eq!(Drill::all(&mut tabs[0]).len(), KEPT_DRILLS);
    let [here, there] = &mut tabs;
    import(&export(here), there).unwrap();
    let trained = Drill::due(2 * DAY, there)[0].clone();
    finish(&mut sitting(2 * DAY, there), true, 2 * DAY, there);
    import(&export(here), there).unwrap();
    import(&export(there), here).unwrap();
    assert_eq!((Drill::all(here).len(), Drill::all(here)), (KEPT_DRILLS, Drill::all(there)));
    assert_eq!(here.read::<Drill>(&trained).unwrap().streak, 1);
}

#[test]
fn a_drill_that_makes_no_sense_gives_way_to_a_drawn_question() {
    let tab = &mut english_tab();
    let (form, clues, guess) = ("4".to_owned(), "1234:4-0".to_owned(), "12".to_owned());
    Drill::add(Slip::Bulls { form, clues, maxim: Maxim::Fit, guess }, 0, tab);
    Drill::add(Slip::Nim { link: "heaps=x".to_owned() }, 1, tab);
    let mut sitting = sitting(2 * DAY, tab);
    assert!((0..5).all(|index| !sitting.question(index, tab).is_own));
    finish(&mut sitting, true, 2 * DAY, tab);
    assert!(Drill::due(2 * DAY, tab).is_empty());
}

#[test]
fn the_published_sample_opens_whole_and_each_of_its_drills_is_asked() {
    let (sample, tab) = (include_str!("../data/export-training.json"), &mut english_tab());
    import(sample, tab).unwrap();
    assert_eq!((export(tab).as_str(), tab.problem()), (sample, None));
    let sitting = sitting(Millis::MAX, tab);
    assert!((0..5).all(|index| sitting.question(index, tab).is_own));
}
