//! Sticks and Kayles: their links, their board, and what is said of them.

use knobel::{
    app::{
        base::choices::{Choice, Lang, Look, Opponent},
        embed::Event,
        figure::{Figure, picture_of},
        nim::{
            Board, Hints, NimReview, NimRound, NimStats, Pick, Stage, drill, play, read_moves,
            theory::{self, ExplanationPart, RowCell},
            words, write_moves, write_rows,
        },
        refusals::describe,
        round::Round,
        routes::Link,
        tasks::{Exercise, TaskSet},
        text::speak,
    },
    engine::{dice, takeaway::Move},
};

use crate::{bulls_screens::english_tab, device::*, task_sets::set_of};

fn board(query: &str) -> Board {
    play::board(&nim(&format!("vs=friend&{query}"), &mut english_tab()))
}

fn holding(board: Board, step: Option<Move>) -> Board {
    let hand = (board.position().clone(), board.hand.holding(step.map(Pick::Move)));
    board.with_hand(Some(hand))
}

/// The board after taps on these places of the first row, which count from 1.
fn tapping(query: &str, places: &[u32]) -> Board {
    places.iter().fold(board(query), |board, place| {
        let step = board.tapped(0, place - 1);
        holding(board, step)
    })
}

fn written(step: Option<Move>) -> String {
    write_moves(step.as_slice())
}

fn review(query: &str) -> NimReview {
    NimReview::new(nim(query, &mut english_tab()).seated().clone(), Opponent::Bot, Look::Stones)
}

#[test]
fn moves_are_read_as_people_type_them() {
    for typed in
        ["4-2@2,1-1@1", "4-2@2; 1-1@1", "4-2@2 1-1@1", "4 - 2 @ 2, 1–1@1", "４-２＠２,１-１＠１"]
    {
        assert_eq!(write_moves(&read_moves(typed).unwrap()), "4-2@2,1-1@1", "{typed}");
    }
    for typed in [
        "4-2@",
        "4@2",
        "@2",
        "4-2@0",
        "0-2@1",
        "4-2@2@3",
        "4-2@2 1-1",
        "1-1 4-2@2",
        "4@2-2",
        "both-2@1",
    ] {
        assert!(read_moves(typed).is_err(), "{typed}");
    }
}

#[test]
fn a_bad_link_names_its_cause() {
    speak(Lang::En);
    for (query, cause) in [
        ("mode=sticks&heaps=5&moves=1-1@3,1-3@2", "Move 2: A move cannot jump a gap."),
        ("mode=sticks&heaps=5&moves=1-1@3,1-1@3", "Move 2: Nothing stands at that place."),
        ("mode=sticks&heaps=5&moves=1-3@4", "at most 2 here"),
        ("mode=sticks&heaps=5&moves=2-1@1", "There is no such row."),
        ("mode=sticks&heaps=5&moves=1-2", "also says where it begins"),
        ("mode=sticks&heaps=5&moves=1-2@", "also says where it begins"),
        ("mode=kayles&heaps=5&moves=1-3@1", "at most 2 here"),
        ("heaps=5&moves=1-2@1", "a move has no “@”"),
        ("mode=sticks&heaps=41", "at most 12 rows of 40"),
        ("mode=kayles&heaps=1,1,1,1,1,1,1,1,1,1,1,1,1", "at most 12 rows of 40"),
        ("mode=kayles&heaps=20,11&last=loses", "may hold at most 30"),
        ("mode=kayles&max=3", "“max”"),
    ] {
        let said = describe(&Link::parse(&format!("game=nim&{query}")).route.unwrap_err());
        assert!(said.contains(cause), "{query}: {said}");
    }
    assert_eq!(nim_setup("mode=sticks&heaps=5&look=count").look, Look::Stones);
}

#[test]
fn a_saved_game_keeps_its_gaps_and_who_made_them() {
    let (device, query) = (Device::default(), "mode=sticks&heaps=1,2,5&vs=friend");
    let tab = &mut device.tab();
    let mut round = nim(query, tab);
    play(&mut round, Move::in_row(2, 1, 2), tab);
    play(&mut round, Move::in_row(1, 0, 1), tab);
    let again = NimRound::saved(&nim_setup(query), &mut device.tab()).unwrap();
    assert_eq!(write_rows(again.seated().game.position()).unwrap(), "1,01,10011");
    let takers = |round: &NimRound| {
        let places = play::board(round).row_places().concat();
        places
            .iter()
            .map(|place| place.taker.map_or("-", Choice::name))
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(takers(&again), "- bot - - you you - -");
    assert_eq!(
        Event::latest_nim_move(again.seated()).unwrap().0,
        r#"{"type":"move","game":"nim","by":"opponent","heap":2,"count":1,"heaps":[1,1,3],"at":1,"rows":"1,01,10011"}"#
    );
}

#[test]
fn taps_pick_from_the_first_to_the_last() {
    let (sticks, kayles) = ("mode=sticks&heaps=8&moves=1-1@6", "mode=kayles&heaps=8");
    for (query, taps, picked) in [
        (sticks, &[2][..], "1-1@2"),
        (sticks, &[2, 4], "1-3@2"),
        (sticks, &[4, 2], "1-3@2"),
        (sticks, &[1, 2, 3], "1-3@1"),
        (sticks, &[2, 2], ""),
        (sticks, &[1, 4, 3], "1-1@3"),
        (sticks, &[5, 7], ""),
        (sticks, &[5, 7, 8], "1-1@8"),
        (kayles, &[3, 4], "1-2@3"),
        (kayles, &[3, 6], "1-1@6"),
        (kayles, &[3, 4, 5], "1-1@5"),
    ] {
        assert_eq!(written(tapping(query, taps).picked()), picked, "{query}: {taps:?}");
    }
    assert!(tapping(sticks, &[5, 7]).refusal().unwrap().contains("cannot jump a gap"));
}

#[test]
fn each_places_hook_names_the_move_that_a_tap_on_it_picks() {
    let board = tapping("mode=sticks&heaps=5,1&moves=1-1@4", &[2]);
    let hooks: Vec<_> = board.row_places().concat().iter().map(|it| written(it.step)).collect();
    assert_eq!(hooks, ["1-2@1", "1-1@2", "1-2@2", "", "", "2-1@1"]);
}

#[test]
fn a_stroke_takes_what_it_touches_up_to_a_gap_or_the_limit() {
    let (sticks, kayles) = (board("mode=sticks&heaps=8&moves=1-1@6"), board("mode=kayles&heaps=8"));
    for (board, from, to, picked) in [
        (&sticks, 1.7, 2.3, "1-2@2"),
        (&sticks, 0.9, 2.1, "1-1@2"),
        (&sticks, 0.9, 1.1, ""),
        (&sticks, 0.0, 8.0, "1-5@1"),
        (&sticks, 8.0, 0.0, "1-2@7"),
        (&sticks, 5.5, 7.5, "1-2@7"),
        (&kayles, 2.5, 7.0, "1-2@3"),
        (&kayles, 6.5, 1.0, "1-2@6"),
    ] {
        assert_eq!(written(board.stroked(0, from, to)), picked, "{from} to {to}");
    }
}

#[test]
fn the_keys_reach_every_move() {
    for query in ["mode=sticks&heaps=1,4,0,6&moves=4-1@3", "mode=kayles&heaps=5,3&moves=1-1@2"] {
        let board = board(query);
        let mut reached = vec![None];
        for index in 0.. {
            let Some(&pick) = reached.get(index) else { break };
            for key in ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "+", "-"] {
                let next = board.change_for_key(key, "").unwrap().apply(pick, board.position());
                reached.extend(Some(next).filter(|next| !reached.contains(next)));
            }
        }
        reached.sort();
        assert_eq!(reached[1..], board.position().moves().map(Some).collect::<Vec<_>>(), "{query}");
    }
}

#[test]
fn the_board_says_what_a_pick_will_leave() {
    for (query, taps, said) in [
        (
            "mode=sticks&heaps=4,1",
            &[2, 3][..],
            "Cross out sticks 2–3 in row 1. This splits the row of 4 into 1 and 1.",
        ),
        (
            "mode=kayles&heaps=7&moves=1-1@1",
            &[3],
            "Knock down pin 3. This splits the group of 6 into 1 and 4.",
        ),
        ("mode=kayles&heaps=7", &[6, 7], "Knock down pins 6–7. This leaves 5 of the 7."),
        (
            "mode=sticks&heaps=2",
            &[1, 2],
            "Cross out sticks 1–2. This leaves nothing of that group.",
        ),
    ] {
        assert_eq!(tapping(query, taps).spoken_pick().unwrap(), said);
    }
}

#[test]
fn a_long_row_wraps_in_tens() {
    let lines = |query, room| {
        let lines = board(query).lines(room);
        (lines.length, lines.count)
    };
    assert_eq!(lines("mode=kayles&heaps=12,3", 12), (12, 2));
    assert_eq!(
        [12, 24, 40].map(|room| lines("mode=kayles&heaps=33,3", room)),
        [(10, 5), (20, 3), (33, 2)]
    );
}

#[test]
fn the_review_shows_each_run_with_its_value() {
    let review = review("mode=kayles&heaps=9,5&moves=1-2@5,2-1@1");
    let why = review.explanation(1).unwrap();
    assert_eq!(
        why.what_happened,
        "You were winning at 4+3\u{a0}· 5. You knocked down pin 1 in row 2."
    );
    let [_, ExplanationPart::Columns(_, table)] = &why.reasons[..] else { panic!("{why:?}") };
    let runs: Vec<_> = table.rows.iter().map(|(name, _)| name.as_str()).collect();
    assert_eq!(runs, ["4 → 1", "3 → 3", "5 → 4", "Count"]);
}

#[test]
fn the_review_of_sticks_has_a_heap_for_each_run() {
    let why = review("mode=sticks&heaps=3,7&moves=2-1@3").explanation(0).unwrap();
    assert!(
        matches!(&why.reasons[0], ExplanationPart::Words(words) if words.contains("like a Nim heap"))
    );
    let ExplanationPart::Columns(_, table) = &why.reasons[2] else { panic!("{why:?}") };
    assert_eq!(
        table.rows.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>(),
        ["3", "2", "4", "Count"]
    );
}

#[test]
fn a_single_row_of_kayles_shows_the_mirror_for_as_long_as_there_is_one() {
    let picture = |moves: &str| {
        let game =
            nim_setup(&format!("mode=kayles&heaps=9&moves={moves}")).game(true, &mut dice(0));
        let parts = theory::about_position(game.start(), game.position(), Look::Stones);
        let ExplanationPart::Rows { rows, .. } = &parts[1] else { return None };
        let sign = |cell: &RowCell| match cell {
            RowCell::Standing => '|',
            RowCell::Marked => 'x',
            RowCell::Gone => '.',
        };
        Some(rows.concat().iter().map(sign).collect::<String>())
    };
    speak(Lang::En);
    assert_eq!(picture("").unwrap(), "||||x||||");
    assert_eq!(picture("1-1@5,1-2@2").unwrap(), "|..|.|xx|");
    assert_eq!(picture("1-1@5"), None);
}

#[test]
fn two_rows_that_a_move_makes_equal_show_the_mirror_and_then_the_values() {
    let why = review("mode=kayles&heaps=5,7&moves=1-1@1").explanation(0).unwrap();
    let [_, ExplanationPart::Rows { rows, .. }, ExplanationPart::Columns(..)] = &why.reasons[..]
    else {
        panic!("{why:?}")
    };
    let standing = |row: &Vec<_>| row.iter().filter(|&&cell| cell == RowCell::Standing).count();
    assert_eq!(rows.iter().map(standing).collect::<Vec<_>>(), [5, 5]);
}

#[test]
fn misere_kayles_says_that_only_a_search_tells() {
    let why = review("mode=kayles&heaps=5&last=loses&moves=1-2@1").explanation(0).unwrap();
    let [ExplanationPart::Words(aim), ExplanationPart::Words(safe)] = &why.reasons[..] else {
        panic!()
    };
    assert!(aim.contains("Only a search tells"), "{aim}");
    assert_eq!(safe, "Safe, and one move away: 4; 2+2.");
}

#[test]
fn a_long_list_of_winning_moves_says_how_many_it_leaves_out() {
    let start = board("mode=sticks&heaps=40").position().clone();
    let said = words::winning_moves(&start, &start, Look::Stones);
    assert!(said.ends_with("sticks 12–29, and 8 more."), "{said}");
}

#[test]
fn hints_tell_apart_positions_that_differ_only_in_their_gaps() {
    let names = ["1-1@1", "1-1@2"].map(|step| {
        Hints::default().ask_for_idea(&board(&format!("mode=kayles&heaps=6&moves={step}")))
    });
    assert_ne!(names[0], names[1]);
}

#[test]
fn a_mistake_enters_the_training_with_each_run_as_a_row() {
    let tab = &mut english_tab();
    drill::note_mistake(
        review("mode=sticks&heaps=7,2&moves=1-1@3,1-1@1,1-2@4").seated(),
        0,
        Look::Stones,
        1,
        tab,
    );
    let key = tab.keys("drill:").pop().unwrap();
    let saved = tab.read::<serde_json::Value>(&key).unwrap().to_string();
    assert!(saved.contains("mode=sticks&heaps=1,4,2&"), "{saved}");
}

#[test]
fn each_rule_has_its_bests_and_its_stage() {
    let tab = &mut english_tab();
    for query in ["mode=sticks", "mode=kayles", "mode=kayles&last=loses"] {
        finish_nim(&mut nim(&format!("{query}&level=hard"), tab), true, tab);
    }
    let titles: Vec<_> =
        NimStats::tables(tab.results()).into_iter().map(|(title, _)| title).collect();
    assert_eq!(titles, ["Kayles", "Sticks", "Kayles · Misère"]);
    for (query, stage) in [
        ("mode=sticks&heaps=5", Some("cross-out")),
        ("mode=sticks&heaps=3,5,7&last=loses", Some("bou-keshi")),
        ("mode=kayles&heaps=5", Some("one-row")),
        ("mode=kayles&heaps=5,9", Some("row-values")),
        ("mode=kayles&heaps=5,9,1,1", Some("several-rows")),
        ("mode=kayles&heaps=5&last=loses", None),
    ] {
        assert_eq!(Stage::behind(board(query).start(), Look::Stones).map(|it| it.name), stage);
    }
}

#[test]
fn a_task_set_keeps_the_gaps_and_prints() {
    let links = [
        "game=nim&mode=sticks&heaps=40,3&moves=1-1@40,1-38@1&puzzle=1",
        "game=nim&mode=kayles&heaps=9,4&last=loses&moves=1-2@4&level=easy",
        "view=learn&stage=row-values",
    ];
    let set = set_of("", &links);
    assert_eq!(TaskSet::read(&set.write()).as_ref(), Ok(&set));
    let exercise = Exercise::of(&set.tasks[0]).unwrap();
    assert_eq!(exercise.answer.short, "What wins: sticks 1–2 in row 2 or sticks 2–3 in row 2.");
}

#[test]
fn a_diagram_says_its_gaps_its_move_and_the_columns_of_its_values() {
    speak(Lang::En);
    let query = "show=diagram&game=nim&mode=kayles&heaps=9,5&moves=1-2@5&move=2-1@3&columns=1";
    let Figure { subject, marks, .. } = Figure::read(query).unwrap();
    assert_eq!(
        picture_of(&subject, &marks).unwrap().label,
        "The rows, with + for a gap: 4+3\u{a0}· 5. Knock down one pin, or two neighbours · last pin wins. \
         The marked move: Knock down pin 3 in row 2. The columns: 4 odd, 2 odd, 1 even."
    );
}
