//! The builder: every kind of board, pasting one back in, and recording moves.

use knobel::{
    app::{
        base::choices::{BoardKind, Choice, Lang, Side},
        builder::{Draft, Recording, other_boards},
        routes::{Link, Route},
        text::speak,
    },
    engine::{
        dice,
        takeaway::{KINDS, Move},
    },
};

fn pasted(text: &str) -> Result<Draft, String> {
    speak(Lang::En);
    Draft::of_pasted(text, &[])
}

#[test]
fn every_kind_and_every_rule_starts_as_a_board_that_opens() {
    for &kind in BoardKind::ALL {
        let mut draft = Draft::default();
        draft.set_kind(kind);
        assert!(Link::parse(&draft.query().unwrap()).route.is_ok(), "{kind:?}");
    }
    for rule in KINDS {
        let mut draft = Draft::default();
        draft.set_rule(*rule);
        assert!(draft.query().unwrap().contains(&format!("mode={}", rule.name())));
    }
}

#[test]
fn a_pasted_link_gives_the_same_board_again() {
    speak(Lang::En);
    let links = [
        "game=nim&heaps=3,5,7&max=3&last=loses&level=hard&first=bot&practice=1&theory=1&lang=de",
        "game=nim&mode=set&take=1,3,4&heaps=20&vs=friend&theme=dark&accent=1a5fb4",
        "game=nim&heaps=2,4,7&puzzle=1&background=101418&text=eeeeee&radius=0",
        "game=bulls&secret=072&guesses=012,345",
        "view=lock&digits=4&level=hard&number=17",
        "view=lock&clues=682:1-0,614:0-1,206:0-2",
        "view=solve&clues=682:1-0,614:0-1",
        "view=learn&stage=queen",
        "game=nim&mode=kayles&heaps=9,4&last=loses&level=easy&moves=1-2@4",
        "view=values&mode=set&take=1,3,4&last=loses&up-to=14&ask=safe",
        "view=values&mode=heaps&max=3&up-to=9&ask=values",
        "view=values&mode=kayles&up-to=12",
        "show=diagram&game=nim&mode=kayles&heaps=12&chart=values&preview=update",
        "show=diagram&game=nim&heaps=3,5,7&move=3-1&columns=1",
        "show=diagram&view=solve&clues=682:1-0&out=all",
        "show=replay&game=nim&mode=wythoff&heaps=8,11&moves=both-3,1-1&captions=%3Cb%3E%21|a%5C|b",
    ];
    let others = other_boards("game=nim&mode=blitz").into_iter().map(|(query, _)| query);
    for query in links.map(str::to_owned).into_iter().chain(others) {
        let draft = pasted(&format!("See https://knobel.test/?{query} for more")).unwrap();
        assert_eq!(Link::parse(&draft.query().unwrap()), Link::parse(&query), "{query}");
    }
}

#[test]
fn a_pasted_element_keeps_its_title_and_its_bare_attributes() {
    let attributes = [("game", "nim"), ("heaps", "2, 4, 7"), ("puzzle", ""), ("title", "A & B")]
        .map(|(name, value)| (name.to_owned(), value.to_owned()));
    let draft = Draft::of_pasted("<knobel-game …>", &attributes).unwrap();
    assert_eq!((draft.kind, draft.title().as_str()), (BoardKind::Puzzle, "A & B"));
    assert_eq!(draft.query().unwrap(), "game=nim&heaps=2,4,7&level=medium&puzzle=1");
}

#[test]
fn a_pasted_fault_is_kept_for_mending_and_other_text_is_refused() {
    let draft = pasted("https://knobel.test/?game=nim&heaps=3,x").unwrap();
    assert!(draft.get("heaps") == "3,x" && draft.fault_at("heaps").is_some());
    for text in ["", "Hello", "https://example.org/?q=nim"] {
        assert!(pasted(text).unwrap_err().contains("no link to a board"), "{text}");
    }
}

#[test]
fn recorded_moves_become_the_boards_and_a_drawn_start_is_kept() {
    let mut draft = pasted("?game=nim&mode=limit").unwrap();
    let mut recording = Recording::of(&draft, &mut dice(3)).unwrap();
    let Recording::Nim(seated, _) = &mut recording else { panic!() };
    [1, 2, 1].into_iter().for_each(|count| seated.game.play(Move::new(0, count)).unwrap());
    let expected = seated.game.rewound(2);
    recording.undo();
    recording.write_into(&mut draft);
    let Ok(Route::Nim(setup)) = Link::parse(&draft.query().unwrap()).route else { panic!() };
    assert_eq!(setup.game(true, &mut dice(9)), expected);
}

#[test]
fn the_form_shows_all_that_a_pasted_mode_holds() {
    let mut draft = pasted("?game=nim&mode=21&last=loses").unwrap();
    assert_eq!((draft.get("heaps"), draft.get("max"), draft.opener()), ("21", "3", Side::Opponent));
    assert_eq!(draft.query().unwrap(), "game=nim&mode=21&last=loses&level=medium");
    draft.set("heaps", "3,5,7".into());
    assert_eq!(draft.query().unwrap(), "game=nim&heaps=3,5,7&max=3&last=loses&level=medium");
    draft.set("max", String::new());
    assert_eq!(draft.query().unwrap(), "game=nim&heaps=3,5,7&last=loses&level=medium");
    assert_eq!(draft.filled_by_mode(), None);

    let drawn = pasted("?game=nim&mode=limit&heaps=20&practice=1&theory=1").unwrap();
    assert!(drawn.filled_by_mode().unwrap().contains("“Limit”") && drawn.asks_for("theory"));
}

#[test]
fn a_diagrams_marks_have_the_accent_and_without_marks_none_is_asked_for() {
    for query in ["game=nim&heaps=3,5&move=1-1", "view=solve&clues=682:0-0&out=all"] {
        let draft = pasted(&format!("?show=diagram&{query}&accent=1a5fb4")).unwrap();
        let picture = draft.snippets("", &draft.query().unwrap()).picture.unwrap();
        assert!(picture.inline().contains("#1a5fb4"), "{query}");
    }
    assert!(!pasted("?show=diagram&game=nim&heaps=3,5").unwrap().asks_for("accent"));
}
