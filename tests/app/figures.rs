//! Diagrams and replays.

use knobel::app::{
    base::choices::{Choice, Lang},
    figure::{
        Figure, Palette, Picture, Replay, Subject, picture_of, read_captions, write_captions,
    },
    refusals::describe,
    routes::{Link, Route},
    text::speak,
};
use proptest::prelude::*;

use crate::{device::*, strategies};

fn figure(query: &str) -> Result<Figure, String> {
    speak(Lang::En);
    Figure::read(query).map_err(|error| describe(&error))
}

fn diagram(query: &str) -> Picture {
    let Figure { subject, marks, .. } = figure(&format!("show=diagram&{query}")).unwrap();
    picture_of(&subject, &marks).unwrap()
}

fn replay(query: &str) -> Replay {
    Replay::of(figure(&format!("show=replay&{query}")).unwrap()).unwrap()
}

#[test]
fn a_diagram_says_in_words_what_it_shows() {
    let labels = [
        "game=nim&heaps=3,5,7&move=3-1&columns=1",
        "game=nim&heaps=21&max=3&look=count&moves=1-2",
        "game=nim&mode=set&take=1,3,4&heaps=5,6&columns=1",
        "game=bulls&secret=271&guesses=012,345&out=all",
        "clues=682:1-0,614:0-1&out=6",
    ]
    .map(|query| diagram(query).label);
    assert_eq!(
        labels,
        [
            "Heaps of 3, 5, 7. Take any number from one heap · last stone wins. The marked move: Take 1 from heap\u{a0}3. The columns: 4 even, 2 even, 1 odd.",
            "Counted to 2, with 19 to go. Count on by 1 to 3 · saying 21 wins.",
            "Heaps of 5, 6. Take 1, 3 or 4 from one heap · last stone wins. The columns: 2 even, 1 odd.",
            "The secret has 3 different digits. 0 1 2: 2 cows. 3 4 5: Miss. Crossed out: 3, 4, 5.",
            "The secret has 3 different digits. 6 8 2: one right, in its place. 6 1 4: one right, but elsewhere. Crossed out: 6.",
        ]
    );
}

#[test]
fn three_heaps_take_at_most_280_pixels() {
    for look in ["stones", "coins", "matches"] {
        for size in (1..=25).chain([60, 61, 1000, 10_000]) {
            let query =
                format!("game=nim&heaps={size},{size},{size}&look={look}&columns=1&move=1-1");
            // With the margin of a frame or a coloured ground.
            assert!(diagram(&query).height + 16 <= 280, "{query}");
        }
    }
}

#[test]
fn a_file_has_its_own_colours_and_its_words() {
    let picture = diagram("game=nim&heaps=3,5");
    let file = picture.file(Palette::DARK);
    assert!(file.contains(&format!("<title>{}</title>", picture.label)));
    assert!(file.contains(r##"stroke="#f1ece1""##) && !file.contains("currentColor"));
}

#[test]
fn a_figure_that_cannot_be_shown_says_why() {
    let long = format!("show=replay&game=nim&heaps=3&moves=1-1&captions={}", "ü".repeat(201));
    for (query, cause) in [
        ("show=diagram&game=nim&mode=limit", "fixed start"),
        ("show=diagram&game=bulls&daily=2026-03-29", "fixed start"),
        ("show=diagram&view=settings", "fixed start"),
        ("show=diagram&game=nim&heaps=3&move=1-4", "3"),
        ("show=diagram&game=nim&heaps=3&move=1-1,1-1", "Mark one move"),
        ("show=diagram&game=nim&mode=wythoff&heaps=3,5&columns=1", "Columns do not explain"),
        ("show=diagram&clues=682:1-0&out=x", "takes digits"),
        ("show=replay&game=nim&heaps=3&moves=1-1&captions=a|b", "more captions than moves"),
        (&long, "200 characters"),
    ] {
        assert!(figure(query).unwrap_err().contains(cause), "{query}: {:?}", figure(query));
    }
}

#[test]
fn a_replay_starts_before_the_first_move_and_prefers_the_authors_words() {
    let replay = replay("game=nim&heaps=3,5&moves=2-2,1-3,2-3&captions=Equal%2C+at+last!||a%5C|b.");
    let heaps = [0, 1, 3].map(|ply| replay.board(ply).unwrap().position().heaps().to_vec());
    assert_eq!(heaps, [[3, 5], [3, 3], [0, 0]]);
    let captions = [1, 2, 3].map(|ply| replay.caption(ply).detail);
    assert_eq!(captions, ["Equal, at last!", "Player 2 took 3 from heap\u{a0}1.", "a|b."]);
}

#[test]
fn the_reader_takes_over_the_side_that_is_to_move() {
    let nim = replay("game=nim&heaps=3,5&moves=2-2,1-3,2-3&level=hard");
    let taken =
        |query: &str| Some(Subject::Nim(nim_setup(&format!("heaps=3,5&level=hard&{query}"))));
    assert_eq!(nim.taken_over(0), taken("first=you"));
    assert_eq!(nim.taken_over(1), taken("first=bot&moves=2-2"));
    assert_eq!(nim.taken_over(3), None);
    let bulls = replay("game=bulls&secret=271&guesses=012,271");
    assert_eq!(bulls.taken_over(1), Some(Subject::Bulls(bulls_setup("secret=271&guesses=012"))));
    assert_eq!(bulls.taken_over(2), None);
}

#[test]
fn a_figure_has_words_in_every_language() {
    let labels = Lang::ALL.iter().map(|&lang| {
        let Figure { subject, marks, .. } = figure("show=diagram&heaps=3,5&columns=1").unwrap();
        speak(lang);
        picture_of(&subject, &marks).unwrap().label
    });
    assert_eq!(labels.collect::<std::collections::HashSet<_>>().len(), Lang::ALL.len());
}

proptest! {
    #![proptest_config(strategies::config())]

    #[test]
    fn any_captions_survive_a_link(captions in prop::collection::vec(r#"[a-zü<>&"|\\%+#?=.)😀]{1,12}"#, 1..=3)) {
        prop_assert_eq!(&read_captions(&write_captions(&captions)), &captions);
        let written = Figure { captions, ..figure("show=replay&heaps=9&moves=1-1,1-1,1-1").unwrap() };
        prop_assert_eq!(Link::parse(&written.query()).route, Ok(Route::Figure(Box::new(written))));
    }
}
