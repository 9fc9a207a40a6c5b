//! What the start screen offers.

use knobel::app::{
    base::choices::{GameKind, Lang, NimTab, Opponent, Page},
    daily::Puzzle,
    home::{Feature, GameOffer, todays_puzzles},
    nim::{NimSetup, Stage},
    routes::{Appearance, Link, Route},
    store::RoundResult,
    text::speak,
    under_way::UnderWay,
};

use crate::{bulls_screens::english_tab, device::*};

fn query_of(route: &Route) -> String {
    route.query(Appearance::default())
}

#[test]
fn a_game_is_offered_with_its_best_or_with_the_fault_of_its_set_up() {
    speak(Lang::En);
    let tab = &mut Device::default().tab();
    assert_eq!(GameOffer::nim(tab).play.unwrap().label, "Play");
    assert_eq!(GameOffer::bulls(tab).options, "3 digits");
    guess_secret(&mut bulls("digits=3", tab), tab);
    assert_eq!(GameOffer::bulls(tab).options, "3 digits · best 1");
    tab.choose(NimTab::Custom);
    tab.set_setting("custom-heaps", "many");
    assert!(GameOffer::nim(tab).play.is_err());
}

#[test]
fn practice_is_a_switch_on_each_game_and_stays_out_of_a_game_with_a_friend() {
    let tab = &mut english_tab();
    tab.set_practice(GameKind::Nim, true);
    assert_eq!(GameOffer::bulls(tab).options, "3 digits");
    tab.set_practice(GameKind::Bulls, true);
    for GameOffer { options, play, .. } in [GameOffer::nim(tab), GameOffer::bulls(tab)] {
        assert!(
            options.ends_with(" · Practice")
                && query_of(&play.unwrap().route).ends_with("practice=1")
        );
    }
    assert!(!NimSetup::chosen_against(Opponent::ByLink, tab).practice);
}

#[test]
fn the_next_step_is_the_round_under_way_or_else_the_next_stop() {
    let (tab, today) = (&mut english_tab(), seed().today);
    let first = Feature::next_step(today, seed().now, tab);
    assert_eq!(
        [first.spoken_label(), first.lead],
        ["Start: One or two", "Next on your path · 1 of 6"]
    );
    Stage::named("one-or-two").unwrap().pass(tab);
    assert_eq!(
        Feature::next_step(today, seed().now, tab).offer.route,
        Route::Stage("up-to-three".into())
    );

    UnderWay::note("game=nim&mode=blitz", true, tab);
    let begun = Feature::next_step(today, seed().now, tab);
    assert_eq!(
        (begun.spoken_label().as_str(), begun.offer.route),
        ("Continue: Blitz", Route::Blitz)
    );
}

#[test]
fn a_puzzle_that_is_begun_is_continued_in_its_own_picture_until_midnight() {
    let (tab, today) = (&mut english_tab(), seed().today);
    let daily = query_of(&Route::of_puzzle(Puzzle::Lock, today));
    UnderWay::note(&daily, true, tab);
    assert!(!Feature::next_step(today, seed().now, tab).is_under_way);
    assert_eq!(Feature::puzzle(today, tab).spoken_label(), "Continue: Crack the lock");
    let begun = todays_puzzles(today, tab).tiles.into_iter().filter(|tile| tile.sign == "…");
    assert_eq!(begun.map(|tile| tile.puzzle).collect::<Vec<_>>(), [Puzzle::Lock]);
    let tomorrow = Feature::next_step(today.next().unwrap(), seed().now, tab);
    assert_eq!(Ok(tomorrow.offer.route), Link::parse(&daily).route);
}

#[test]
fn todays_picture_shows_each_puzzle_in_turn_and_then_leads_to_the_calendar() {
    let (tab, today) = (&mut english_tab(), seed().today);
    for puzzle in Puzzle::ALL {
        assert_eq!(Feature::puzzle(today, tab).offer.route, Route::of_puzzle(puzzle, today));
        tab.record(&RoundResult {
            id: puzzle.id(today),
            at: 1,
            table: "lock".into(),
            won: false,
            score: 1,
        });
    }
    assert_eq!(Feature::puzzle(today, tab).offer.route, Route::Page(Page::Daily));
}
