//! The calendar, today's card, and what follows a daily puzzle.

use knobel::{
    app::{
        base::{choices::Lang, day::Day},
        daily::{AfterPuzzle, Calendar, Puzzle, Today},
        display::NextStep,
        home::Feature,
        store::{RoundResult, Store},
        text::speak,
    },
    engine::bulls::Length,
};

use crate::device::*;

const THREE: Puzzle = Puzzle::Bulls(Length::Three);
const FOUR: Puzzle = Puzzle::Bulls(Length::Four);

fn day(text: &str) -> Day {
    Day::parse(text).unwrap()
}

fn finish(puzzle: Puzzle, date: &str, won: bool, tab: &mut Store) -> (String, NextStep<()>) {
    speak(Lang::En);
    let (id, at) = (puzzle.id(day(date)), tab.results().len() as u64);
    tab.record(&RoundResult { id: id.clone(), at, table: "daily".into(), won, score: 5 });
    let AfterPuzzle { news, next_step } = AfterPuzzle::of(puzzle, &id, tab.results(), day(date));
    (news.unwrap(), next_step.1)
}

#[test]
fn weekdays_follow_one_another_from_a_known_one() {
    assert_eq!(
        ["2000-01-01", "2026-03-29", "2100-03-01"].map(|date| day(date).weekday()),
        [6, 7, 1]
    );
    let mut later = day("2104-12-31");
    for _ in 0..2000 {
        let earlier = later.previous().unwrap();
        assert_eq!(earlier.weekday() % 7 + 1, later.weekday());
        later = earlier;
    }
}

#[test]
fn each_daily_leads_to_the_next_open_one_and_the_last_says_when_more_come() {
    let tab = &mut Device::default().tab();
    let order = [Puzzle::Lock, Puzzle::Nim, THREE, FOUR];
    let endings = order.map(|puzzle| finish(puzzle, "2026-03-29", puzzle != Puzzle::Lock, tab));
    assert_eq!(
        endings.each_ref().map(|(news, next_step)| (news.as_str(), next_step.clone())),
        [
            ("", NextStep::Daily(Puzzle::Nim)),
            ("That starts a streak. Come back tomorrow to keep it going!", NextStep::Daily(THREE)),
            ("Your streak stands at 1 day.", NextStep::Daily(FOUR)),
            (
                "Your streak stands at 1 day. That’s all for today. New puzzles come at midnight.",
                NextStep::Calendar
            ),
        ]
    );
}

#[test]
fn only_a_streak_longer_than_any_before_is_called_so() {
    let tab = &mut Device::default().tab();
    let news = [1, 2, 4, 5, 6].map(|date| finish(THREE, &format!("2026-03-0{date}"), true, tab).0);
    assert_eq!(news[1], "2 days in a row: your longest streak yet!");
    assert_eq!(news[3], "That makes 2 days in a row!");
    assert_eq!(news[4], "3 days in a row: your longest streak yet!");
}

#[test]
fn an_earlier_days_puzzle_claims_nothing_about_today() {
    let tab = &mut Device::default().tab();
    finish(THREE, "2026-03-28", true, tab);
    let id = THREE.id(day("2026-03-28"));
    let sequel = AfterPuzzle::<()>::of(THREE, &id, tab.results(), day("2026-03-29"));
    assert_eq!(sequel.news.unwrap(), "Your streak stands at 1 day.");
}

#[test]
fn todays_card_shows_each_puzzle_and_the_streak() {
    let tab = &mut Device::default().tab();
    finish(THREE, "2026-03-28", true, tab);
    finish(THREE, "2026-03-29", true, tab);
    finish(Puzzle::Nim, "2026-03-29", false, tab);
    let Today { tiles, streak } = Today::of(day("2026-03-29"), tab);
    assert_eq!(tiles.map(|tile| tile.sign), ["✓ 5", "?", "?", "×"]);
    assert_eq!(streak, 2);
    assert_eq!(Feature::puzzle(day("2026-03-29"), tab).lead, "Today’s puzzle · 2 days in a row");
}

#[test]
fn a_past_day_warns_first_and_its_win_shows_without_counting() {
    let (tab, today, past) = (&mut Device::default().tab(), day("2026-03-29"), day("2026-03-28"));
    finish(Puzzle::Lock, "2026-03-27", true, tab);
    assert!(Calendar::of(past, today, tab).help.contains("do not count for your streak"));
    guess_secret(&mut bulls("digits=3&daily=2026-03-28", tab), tab);
    let other = &mut Device::default().tab();
    import(&export(tab), other).unwrap();
    let calendar = Calendar::of(past, today, other);
    let marks = calendar.days[26..29].iter().map(|day| (day.solved, day.solved_late));
    assert_eq!(marks.collect::<Vec<_>>(), [(1, 0), (0, 1), (0, 0)]);
    assert_eq!(calendar.puzzles[0], (THREE, "Solved later".to_owned(), true));
    assert_eq!(calendar.statistics.map(|it| it.value), ["0", "1"]);
}

#[test]
fn a_month_starts_on_the_languages_first_weekday_and_ends_at_today() {
    let (tab, today) = (&mut Device::default().tab(), day("2026-03-29"));
    for (lang, first, gaps) in [(Lang::En, "Mo", 6), (Lang::Ja, "日", 0)] {
        speak(lang);
        let march = Calendar::of(today, today, tab);
        assert_eq!((march.weekdays[0].as_str(), march.gaps, march.days.len()), (first, gaps, 31));
        assert_eq!((march.earlier, march.later), (Some(day("2026-02-28")), None));
    }
    assert_eq!(Calendar::of(day("2026-02-03"), today, tab).later, Some(today));
    assert_eq!(Calendar::of(day("2025-12-31"), today, tab).later, Some(day("2026-01-01")));
    assert_eq!(Calendar::of(Day::FIRST, today, tab).earlier, None);
}

#[test]
fn arrow_keys_walk_through_the_days_but_not_into_the_future() {
    let reached = |key| Calendar::day_after_key(key, day("2026-03-01"), day("2026-03-04"));
    assert_eq!(reached("ArrowLeft"), Some(day("2026-02-28")));
    assert_eq!(reached("ArrowUp"), Some(day("2026-02-22")));
    assert_eq!(reached("ArrowRight"), Some(day("2026-03-02")));
    assert_eq!(reached("ArrowDown"), Some(day("2026-03-04")));
    assert_eq!(reached("Enter"), None);
    assert_eq!(Calendar::day_after_key("ArrowUp", Day::FIRST, day("2026-03-04")), Some(Day::FIRST));
}
