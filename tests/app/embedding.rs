//! What the builder and an embedded board give to other people's pages.

use knobel::{
    app::{
        base::colour::ink_on,
        builder::Draft,
        display::Ending,
        embed::Event,
        nim::SeatedGame,
        routes::{Link, Route},
    },
    engine::{
        bulls::{Clue, Turn},
        dice,
    },
};

#[test]
fn events_have_the_json_that_host_pages_read() {
    let nim_move = |query| {
        let Ok(Route::Nim(setup)) = Link::parse(query).route else { panic!("{query}") };
        Event::latest_nim_move(&SeatedGame::for_mover(setup.game(true, &mut dice(0)))).unwrap()
    };
    let events = [
        Event::ready(&Route::Blitz),
        nim_move("game=nim&heaps=3,5&moves=2-1"),
        nim_move("game=nim&mode=wythoff&heaps=3,5&moves=both-2"),
        Event::guess(Turn { guess: "012".parse().unwrap(), clue: Clue { bulls: 1, cows: 2 } }),
        Event::end("bulls", Ending::GaveUp, 4),
    ];
    assert_eq!(
        events.map(|event| event.0),
        [
            r#"{"type":"ready","game":"nim"}"#,
            r#"{"type":"move","game":"nim","by":"opponent","heap":2,"count":1,"heaps":[3,4]}"#,
            r#"{"type":"move","game":"nim","by":"opponent","heap":"both","count":2,"heaps":[1,3]}"#,
            r#"{"type":"move","game":"bulls","guess":"012","bulls":1,"cows":2}"#,
            r#"{"type":"end","game":"bulls","outcome":"gave-up","moves":4}"#,
        ]
    );
}

#[test]
fn an_accent_gets_the_ink_that_can_be_read_on_it() {
    let inks = [0x1a5fb4, 0xb4451f, 0xffd700, 0x7fd0ae].map(ink_on);
    assert_eq!(inks, ["#fff", "#fff", "#000", "#000"]);
}

#[test]
fn a_title_cannot_leave_its_attribute() {
    let snippet = Draft::iframe("https://knobel.test/", "game=nim", r#""'<&>[]"#);
    assert!(snippet.contains(r#" title="&#34;&#39;&#60;&amp;&#62;&#91;&#93;" "#), "{snippet}");
}
