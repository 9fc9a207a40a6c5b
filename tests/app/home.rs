//! What the start screen offers, and what a lesson leads on to.

use knobel::app::{
    base::choices::{Choice, Habit, Lang, Lesson, NimTab, Page},
    daily::Puzzle,
    home::{GameOffer, Offer, round_to_continue, todays_puzzles},
    routes::{Appearance, Link, Route},
    text::speak,
    under_way::UnderWay,
};

use crate::device::*;

fn query_of(offer: Offer) -> String {
    offer.route.query(Appearance::default())
}

#[test]
fn a_game_is_offered_with_its_best_or_with_the_fault_of_its_set_up() {
    speak(Lang::En);
    let tab = &mut Device::default().tab();
    assert_eq!(GameOffer::nim(tab).play.unwrap().label, "Play");
    let before = GameOffer::bulls(tab).caption;
    guess_secret(&mut bulls("digits=3", tab), tab);
    assert!(GameOffer::bulls(tab).caption.contains('1') && !before.contains('1'));
    tab.choose(NimTab::Custom);
    tab.set_setting("custom-heaps", "many");
    assert!(GameOffer::nim(tab).play.is_err());
}

#[test]
fn a_round_is_continued_by_one_control_only() {
    speak(Lang::En);
    let (tab, today) = (&mut Device::default().tab(), seed().today);
    let daily = Route::of_puzzle(Puzzle::Lock, today).query(Appearance::default());
    let games =
        [GameOffer::nim(tab), GameOffer::bulls(tab)].map(|game| query_of(game.play.unwrap()));
    for query in games.iter().chain([&daily]) {
        UnderWay::note(query, true, tab);
    }
    assert_eq!(round_to_continue(today, tab), None);
    let begun = todays_puzzles(today, tab).tiles.into_iter().filter(|tile| tile.sign == "…");
    assert_eq!(begun.map(|tile| tile.puzzle).collect::<Vec<_>>(), [Puzzle::Lock]);

    UnderWay::note("game=nim&mode=blitz", true, tab);
    let offer = round_to_continue(today, tab).unwrap();
    assert_eq!((offer.label.as_str(), offer.route), ("Continue: Blitz", Route::Blitz));
    // Tomorrow, today's puzzle has no tile any more.
    UnderWay::note("game=nim&mode=blitz", false, tab);
    let offer = round_to_continue(today.next().unwrap(), tab).unwrap();
    assert_eq!(Ok(offer.route), Link::parse(&daily).route);
}

#[test]
fn each_lesson_leads_to_the_next_and_the_last_to_practice() {
    speak(Lang::En);
    let after_lessons: Vec<_> =
        Lesson::ALL.iter().map(|&it| Offer::after_lesson(it).route).collect();
    let next_lessons = Lesson::ALL[1..].iter().copied().map(Route::Lesson);
    assert_eq!(after_lessons, Vec::from_iter(next_lessons.chain([Route::Page(Page::Sprint)])));
    let after_habits: Vec<_> = Habit::ALL.iter().map(|&it| Offer::after_habit(it).route).collect();
    let next_habits = Habit::ALL[1..].iter().copied().map(Route::Habit);
    assert_eq!(after_habits, Vec::from_iter(next_habits.chain([Route::Page(Page::Lock)])));
}
