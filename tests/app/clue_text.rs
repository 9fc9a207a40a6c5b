//! The clue solver: clues as people write them, and what it makes of a list.

use knobel::app::{base::choices::Lang, bulls::ClueSheet, text::speak};
use proptest::prelude::*;

use crate::strategies::{config, damage, damaged};

/// The clues as a link has them, and the messages about the rest.
fn read(text: &str) -> (String, Vec<String>) {
    speak(Lang::En);
    let mut sheet = ClueSheet::default();
    let unread = sheet.add_text(text);
    (sheet.write(), unread.into_iter().map(|unread| unread.message).collect())
}

pub fn sheet(text: &str) -> ClueSheet {
    let mut sheet = ClueSheet::default();
    assert_eq!(sheet.add_text(text), []);
    sheet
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
fn what_cannot_be_read_is_named_and_the_rest_is_kept() {
    for (line, cause) in [
        ("hello", "Write a guess"),
        ("614", "Write a guess"),
        ("614 1 banana", "Write a guess"),
        ("614 1 bull, 2 cwos", "Write a guess"),
        ("614 one is correct", "Write a guess"),
        ("61 1-0", "Write a guess"),
        ("61423 1-0", "Write a guess"),
        ("614 10-0", "Write a guess"),
        ("614 1b", "bull or a cow"),
        ("614 one wrong", "Write a guess"),
        ("611 1-0", "The 1 is repeated"),
        ("614 2-1", "No secret gives"),
        ("614 4 cows", "No secret gives"),
        ("6142 1-0", "have 3 digits"),
    ] {
        for text in [format!("682 1-0\n{line}\n206 0-2"), format!("682:1-0,{line},206:0-2")] {
            let (kept, messages) = read(&text);
            assert_eq!((kept.as_str(), messages.len()), ("682:1-0,206:0-2", 1), "{text}");
            assert!(
                messages[0].contains(&format!("“{line}”")) && messages[0].contains(cause),
                "{messages:?}"
            );
        }
    }
}

#[test]
fn more_than_fifty_clues_are_refused_whole() {
    assert_eq!(read(&"682 1-0\n".repeat(50)).1, [""; 0]);
    for count in [51, 100_000] {
        let refusal = "That is too much: a list holds at most 50 clues.".to_owned();
        assert_eq!(read(&"682 1-0\n".repeat(count)), (String::new(), vec![refusal]));
    }
}

#[test]
fn findings_count_what_fits_or_name_a_smallest_conflict() {
    speak(Lang::En);
    let found = sheet("682:1-0,614:0-1").findings();
    assert_eq!((found.title().as_str(), found.question.is_some()), ("30 secrets fit", true));
    let out = found.steps.iter().find(|step| step.facts_hook == "out:6").unwrap();
    assert_eq!((out.claim.as_str(), out.clues_hook.as_str()), ("6 is out.", "1"));
    assert_eq!(sheet("682:1-0,614:0-1,206:0-2").findings().conclusion, "So the secret is 042.");
    assert_eq!(sheet("").findings().title(), "720 secrets fit");
    let found = sheet("012:0-1,345:0-0,678:0-1,534:1-0").findings();
    assert_eq!(found.title(), "No secret fits");
    assert_eq!(
        found.detail.unwrap(),
        "The clues for 345 and 534 contradict each other: no secret gives them together. Check those."
    );
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn whatever_is_taken_from_a_damaged_text_comes_back_from_its_link(damage in damage()) {
        let text = damaged("1. 682: 1 bull\n６１４ 0A1B, 2 0 6 ○○; 738 nothing is correct", &damage);
        let (link, _) = read(&text);
        prop_assert_eq!(read(&link), (link, vec![]));
    }
}
