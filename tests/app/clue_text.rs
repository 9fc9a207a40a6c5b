//! The clue solver: clues as people write them, and what it makes of a list.

use std::collections::BTreeSet;

use knobel::{
    app::base::form::Form,
    app::{
        base::choices::{Choice, Lang},
        bulls::{ClueSheet, RowState},
        routes::{Appearance, Link, Route},
        text::speak,
    },
    engine::bulls::{Code, Length, Turn},
};
use proptest::prelude::*;

use crate::strategies::{config, damage, damaged};

pub fn pasted(text: &str) -> ClueSheet {
    let mut sheet = ClueSheet::default();
    sheet.add_text(text);
    sheet
}

/// The clues as a link has them, and each open line with what is said of it.
fn read(text: &str) -> (String, Vec<String>) {
    speak(Lang::En);
    let sheet = pasted(text);
    let open = sheet.rows().into_iter().filter_map(|row| {
        let said = match row.state {
            RowState::Read(..) => return None,
            RowState::Asked { question, .. } => question,
            RowState::Unread(why) => why,
            RowState::Waiting => "waits".to_owned(),
        };
        Some(format!("{} | {said}", row.source.unwrap_or_default()))
    });
    (sheet.write(), open.collect())
}

pub fn sheet(text: &str) -> ClueSheet {
    ClueSheet::of_text(Form::default(), text).unwrap()
}

fn written(turn: &Turn) -> String {
    format!("{}:{}-{}", turn.guess, turn.clue.bulls, turn.clue.cows)
}

/// The choices of each question that is asked.
fn questions(sheet: &ClueSheet) -> Vec<Vec<String>> {
    let choices = sheet.rows().into_iter().filter_map(|row| match row.state {
        RowState::Asked { choices, .. } => Some(choices.iter().map(written).collect()),
        _ => None,
    });
    choices.collect()
}

fn tap(sheet: &mut ClueSheet, choice: &str) {
    let found = sheet.rows().into_iter().find_map(|row| {
        let RowState::Asked { choices, .. } = row.state else { return None };
        Some((row.id, choices.into_iter().find(|turn| written(turn) == choice)?))
    });
    let (id, turn) = found.unwrap();
    sheet.settle(id, turn);
}

fn reloaded(sheet: &ClueSheet) -> ClueSheet {
    match Link::parse(&Route::Solve(sheet.form(), sheet.address()).query(Appearance::default()))
        .route
    {
        Ok(Route::Solve(_, clues)) => pasted(&clues),
        _ => ClueSheet::default(),
    }
}

#[test]
fn each_kind_of_paste_is_read_whole_in_any_language_of_the_app() {
    for line in include_str!("../data/pastes.jsonl").lines() {
        let paste: serde_json::Value = serde_json::from_str(line).unwrap();
        for &lang in Lang::ALL {
            speak(lang);
            assert_eq!(sheet(paste["text"].as_str().unwrap()).write(), paste["clues"], "{line}");
        }
    }
}

#[test]
#[ignore = "needs PASTES, a file of collected texts in the form of tests/data/pastes.jsonl"]
fn no_collected_text_is_misread() {
    speak(Lang::En);
    let pastes = std::fs::read_to_string(std::env::var("PASTES").unwrap()).unwrap();
    let (mut whole, mut asked, mut misread) = (0, 0, Vec::new());
    for line in pastes.lines() {
        let paste: serde_json::Value = serde_json::from_str(line).unwrap();
        let labelled: BTreeSet<_> =
            paste["clues"].as_str().unwrap().split(',').map(String::from).collect();
        let sheet = pasted(paste["text"].as_str().unwrap());
        let taken: BTreeSet<_> = sheet.turns().iter().map(written).collect();
        match sheet.is_settled() {
            true if taken == labelled => whole += 1,
            false if taken.is_subset(&labelled) => asked += 1,
            _ => misread.push(format!("{} from {line}", sheet.write())),
        }
    }
    println!("{whole} read whole, {asked} asked, {} misread", misread.len());
    assert_eq!(misread, [""; 0]);
}

fn listed_texts() -> impl Iterator<Item = (&'static str, String)> {
    let lines =
        include_str!("../data/clue_texts.tsv").lines().filter(|line| !line.starts_with('#'));
    let parts = lines.map(|line| line.split_once('\t').unwrap());
    parts.map(|(clues, text)| (clues, text.replace("\\n", "\n").replace("\\t", "\t")))
}

#[test]
fn the_listed_texts_are_read_or_left_open_as_labelled() {
    for (clues, text) in listed_texts() {
        let (read, open) = read(&text);
        assert_eq!(read, clues.trim_end_matches([',', '?']), "{text}");
        assert_eq!(!open.is_empty(), clues.ends_with('?'), "{text}: {open:?}");
    }
}

#[test]
fn a_clue_is_read_however_it_is_written() {
    let spellings: [(&str, &[&str]); 5] = [
        (
            "682:1-0",
            &[
                "682 1A0B",
                "682: 1 bull",
                "682 1-0",
                "682:1-0",
                "682 1a",
                "682\t1\t0",
                "682,1,0",
                "682 → 1S 0B",
                "682 1B 0C",
                "６８２　１Ａ０Ｂ",
                "\u{feff}682 = 1 Treffer\r\n",
                "6 8 2: 1 bull",
                "3. 682 (1/0)",
                "Guess 12: 682 - 1 hit",
                "682 ●",
                "682 A1 B0",
                "682 bulls: 1, cows: 0",
                "682 One number is correct and well placed",
                "682 one right, in its place",
                "682: Eine Ziffer ist richtig und an der richtigen Stelle",
                "6-8-2 one bull, no cows",
            ],
        ),
        (
            "206:0-2",
            &[
                "206 0A2B",
                "206\r\ntwo cows",
                "206 two are right, two of them in the wrong place",
                "206: 2 cows",
                "206 2 Fast",
                "206 ○○",
                "206 2 balls",
                "206 Two numbers are correct but wrongly placed",
                "206 two right, but elsewhere",
                "206: zwei richtig, aber am falschen Platz",
                "206 two correct, not in the right place",
                "206 two digits are right, none in the right place",
                "206 2c",
            ],
        ),
        (
            "738:0-0",
            &[
                "738 miss",
                "738 0A0B",
                "738: Nothing is correct",
                "738 daneben",
                "738 out",
                "738 all wrong",
                "738: alles falsch",
                "738 0",
                "738 keine richtig",
            ],
        ),
        (
            "0724:1-2",
            &[
                "0724 1 bull, 2 cows",
                "0724 2 cows and 1 bull",
                "0724 1B2C",
                "0724 1 correct 2 misplaced",
                "0724 one right, two in the wrong place",
                "0724 three correct, two of them misplaced",
                "0724 1S2B",
                "0724 1H2B",
                "0724 +1 -2",
                "0 7 2 4 1A2B",
                "0724 three are correct, one in the right place",
                "0724 one in the right place, two in the wrong place",
            ],
        ),
        ("012:3-0", &["012 3A0B"]),
    ];
    for (clue, written) in spellings {
        for text in written {
            assert_eq!(read(text), (clue.to_owned(), vec![]), "{text}");
        }
    }
}

#[test]
fn a_list_may_be_parted_by_lines_commas_or_nothing() {
    for text in [
        "682:1-0,614:1-1",
        "682 1 bull\n\n614 1 bull, 1 cow",
        "682 1A0B 614 1A1B",
        "682 1 bull; 614 1 bull, 1 cow;",
    ] {
        assert_eq!(read(text), ("682:1-0,614:1-1".to_owned(), vec![]), "{text}");
    }
}

#[test]
fn a_lone_b_means_what_it_does_in_the_rest_of_the_list() {
    assert_eq!(read("682 1S\n206 2B").0, "682:1-0,206:0-2");
    assert_eq!(read("682 1b\n206 2c").0, "682:1-0,206:0-2");
}

#[test]
fn a_line_that_is_no_clue_is_named_and_the_rest_is_kept() {
    for (line, cause) in [
        ("614", "Which clue"),
        ("614 1 banana", "Which clue"),
        ("614 1 bull, 2 cwos", "Which clue"),
        ("614 one is correct", "Which clue"),
        ("61 1-0", "Write a guess"),
        ("6142350 1-0", "Write a guess"),
        ("61423 1-0", "have 3 digits"),
        ("614 10-0", "Which clue"),
        ("614 1b", "Which clue"),
        ("614 one wrong", "Which clue"),
        ("611 1-0", "The 1 is repeated"),
        ("614 2-1", "No secret gives"),
        ("614 4 cows", "No secret gives"),
        ("6142 1-0", "have 3 digits"),
    ] {
        for text in [format!("682 1-0\n{line}\n206 0-2"), format!("682:1-0,{line},206:0-2")] {
            let (kept, open) = read(&text);
            assert_eq!((kept.as_str(), open.len()), ("682:1-0,206:0-2", 1), "{text}");
            assert!(
                open[0].starts_with(&format!("{line} | ")) && open[0].contains(cause),
                "{open:?}"
            );
            assert!(
                ClueSheet::of_text(Form::default(), &text)
                    .unwrap_err()
                    .contains(&format!("“{line}”"))
            );
        }
    }
}

#[test]
fn a_doubtful_line_offers_its_possible_clues_and_holds_the_answer_back() {
    speak(Lang::En);
    let mut sheet = pasted("583 1 bull\n279 no digit is in the right place");
    assert_eq!(questions(&sheet), [["279:0-0", "279:0-1", "279:0-2", "279:0-3"]]);
    assert!(sheet.answer().is_none() && sheet.clues().is_err());
    let mut dropped = sheet.clone();
    dropped.remove(dropped.rows()[1].id);
    assert_eq!(dropped.answer().unwrap().fit, 126);
    tap(&mut sheet, "279:0-1");
    assert_eq!((sheet.write().as_str(), sheet.answer().is_some()), ("583:1-0,279:0-1", true));
}

#[test]
fn notation_is_asked_once_whatever_the_language_of_the_app() {
    for (text, answers) in [
        ("583 1B\n154 2B", [("583:1-0", "583:1-0,154:2-0"), ("583:0-1", "583:0-1,154:0-2")]),
        ("583 1F\n154 2F", [("583:1-0", "583:1-0,154:2-0"), ("583:0-1", "583:0-1,154:0-2")]),
        (
            "154 0 2\n521 1 2\n583 1 1",
            [("521:1-1", "154:0-2,521:1-1,583:1-0"), ("521:1-2", "154:0-2,521:1-2,583:1-1")],
        ),
        (
            "1 2 3 4 one bull\n2 3 4 5 one cow",
            [("234:1-0", "234:1-0,345:0-1"), ("1234:1-0", "1234:1-0,2345:0-1")],
        ),
    ] {
        for &lang in Lang::ALL {
            speak(lang);
            for (choice, clues) in answers {
                let mut sheet = pasted(text);
                assert_eq!(questions(&sheet).len(), 1, "{text}");
                tap(&mut sheet, choice);
                assert_eq!((sheet.write().as_str(), sheet.is_settled()), (clues, true), "{text}");
            }
        }
    }
}

#[test]
fn the_side_of_the_sentences_is_asked_once_and_the_one_left_over_is_shown() {
    speak(Lang::En);
    let mut sheet = pasted("One is well placed\n583\nOne is misplaced\n279\nNothing is right");
    assert_eq!(questions(&sheet), [["583:0-1", "583:1-0"]]);
    tap(&mut sheet, "583:1-0");
    assert_eq!(
        (sheet.write().as_str(), sheet.unread_text().as_str()),
        ("583:1-0,279:0-1", "Nothing is right")
    );
}

#[test]
fn a_clue_stands_beside_its_source_and_is_corrected_alone() {
    speak(Lang::En);
    let mut sheet = sheet("Open the lock!\n1) 583 one bull\n2) 279\none bull");
    let rows = sheet.rows();
    let sources: Vec<_> = rows.iter().map(|row| row.source.as_deref().unwrap()).collect();
    assert_eq!(sources, ["1) 583 one bull", "2) 279\none bull"]);
    sheet.settle(rows[1].id, rows[1].corrections()[1]);
    assert_eq!(sheet.write(), "583:1-0,279:0-1");
}

#[test]
fn the_same_list_twice_is_not_doubled() {
    speak(Lang::En);
    let list = "My lock\n583 1 bull\n279 1 banana\n";
    let mut sheet = pasted(&list.repeat(2));
    assert_eq!(sheet.rows().len(), 2);
    tap(&mut sheet, "279:0-1");
    sheet.add_text(list);
    assert_eq!((sheet.write().as_str(), sheet.rows().len()), ("583:1-0,279:0-1", 2));
}

#[test]
fn a_text_without_a_clue_gets_no_answer_until_another_replaces_it() {
    speak(Lang::En);
    let mut sheet = pasted("hello there");
    assert_eq!((sheet.answer(), sheet.unread_text().as_str()), (None, "hello there"));
    assert_eq!(reloaded(&sheet).answer(), None);
    sheet.replace_unread("583 1-0\n611 1-0");
    assert_eq!((sheet.answer(), sheet.unread_text().as_str()), (None, "611 1-0"));
    sheet.replace_unread("614 1-0");
    assert_eq!((sheet.write().as_str(), sheet.is_settled()), ("583:1-0,614:1-0", true));
}

#[test]
fn a_reload_keeps_every_open_line_open() {
    speak(Lang::En);
    for (_, text) in listed_texts() {
        let (sheet, again) = (pasted(&text), reloaded(&pasted(&text)));
        assert_eq!(
            (again.turns(), again.rows().len()),
            (sheet.turns(), sheet.rows().len()),
            "{text}"
        );
    }
    let notation = pasted("583 1B\n154 2B");
    assert_eq!(questions(&reloaded(&notation)), questions(&notation));
    let long = pasted(&format!("583 {}", "数".repeat(9_000)));
    assert!(long.address().len() < 2_500 && !reloaded(&long).is_settled());
}

#[test]
fn too_many_clues_or_characters_are_refused_whole() {
    let list = |count| {
        Code::all(Length::Three)
            .take(count)
            .map(|guess| format!("{guess} 1-0\n"))
            .collect::<String>()
    };
    assert_eq!(sheet(&list(50)).turns().len(), 50);
    assert_eq!(sheet(&format!("682 1-0\n{}", "語".repeat(19_992))).turns().len(), 1);
    for (text, refusal) in [
        (list(51), "at most 50 clues"),
        (format!("682 1-0\n{}", "語".repeat(19_993)), "characters"),
    ] {
        let (kept, open) = read(&text);
        assert!(kept.is_empty() && open.len() == 1 && open[0].contains(refusal), "{open:?}");
    }
}

#[test]
fn findings_count_what_fits_or_name_a_smallest_conflict() {
    speak(Lang::En);
    let found = sheet("682:1-0,614:0-1").findings();
    assert_eq!((found.title().as_str(), found.request.is_some()), ("30 secrets fit", true));
    let out = found.outline().steps.into_iter().find(|step| step.facts_hook == "out:6").unwrap();
    assert_eq!((out.claim.as_str(), out.clues_hook.as_str()), ("6 is out.", "1"));
    assert_eq!(
        sheet("682:1-0,614:0-1,206:0-2").findings().outline().conclusion,
        "So the secret is 042."
    );
    assert_eq!(sheet("").findings().title(), "720 secrets fit");
    let found = sheet("012:0-1,345:0-0,678:0-1,534:1-0").findings();
    assert_eq!(found.title(), "No secret fits");
    assert_eq!(
        found.problem.unwrap(),
        "The clues for 345 and 534 contradict each other: no secret gives them together. Check those."
    );
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn whatever_is_taken_from_a_damaged_text_comes_back_from_its_link(damage in damage()) {
        let text = damaged("1. 682: 1 bull\n６１４ 0A1B, 2 0 6 ○○; 738 nothing is correct", &damage);
        let (link, open) = read(&text);
        prop_assert_eq!(reloaded(&pasted(&text)).is_settled(), open.is_empty());
        prop_assert_eq!(read(&link), (link, vec![]));
    }
}

#[test]
fn a_list_with_a_winning_guess_is_a_round_in_either_order() {
    speak(Lang::En);
    let round = |text| {
        let sheet = sheet(text);
        sheet.findings().finished_round(sheet.form()).map(|setup| setup.query())
    };
    assert_eq!(round("012:0-2,801:0-1"), None);
    for text in ["012:0-2,801:0-1,129:3-0", "129:3-0,801:0-1,012:0-2", "012:0-2,129:3-0,801:0-1"] {
        assert_eq!(round(text).unwrap(), "game=bulls&digits=3&secret=129&guesses=012,801,129");
    }
}

#[test]
fn the_serial_number_in_a_title_is_no_guess() {
    speak(Lang::En);
    for title in ["Bulls & Cows #212", "Numberle #1043", "Быки и коровы №212"] {
        let sheet = sheet(&format!("{title}\nGuess 1: 1234 -> Bulls: 0, Cows: 1"));
        assert_eq!(sheet.answer().map(|it| it.fit), Some(1440), "{title}: {:?}", sheet.rows());
    }
}
