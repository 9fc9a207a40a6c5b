//! Steps in words, and hints in their three stages.

use knobel::{
    app::{
        base::choices::{Choice, Lang},
        bulls::{CasesLeft, DigitNote, Explanation, Hint, Notes, Outline, practice},
        text::speak,
    },
    engine::{
        bulls::{
            Code, Length, Turn,
            lock::{self, Level},
            reasoning::Clues,
        },
        dice,
    },
};

use crate::{bulls_screens::english_tab, clue_text::sheet, device::bulls};

fn clues(text: &str) -> Clues {
    sheet(text).clues().unwrap()
}

fn said(text: &str) -> Vec<String> {
    let clues = clues(text);
    Explanation::all(&clues.steps(), clues.turns())
        .iter()
        .map(|step| format!("{} {}", step.claim, step.why))
        .collect()
}

fn stages(hint: &Hint) -> Vec<String> {
    std::iter::successors(Some(hint.clone()), Hint::next_part)
        .map(|hint| hint.told().spoken())
        .collect()
}

#[test]
fn each_kind_of_reason_reads_as_it_should() {
    speak(Lang::En);
    for (clues, sentence) in [
        ("738:0-0", "3, 7 and 8 are out. 738 has no right digit at all."),
        (
            "614:0-1",
            "6 is not first, 1 is not second, and 4 is not third. No digit of 614 is in the right place.",
        ),
        (
            "738:0-0,780:0-1",
            "0 is in. 780 needs one right digit, and you know that 7 and 8 are out.",
        ),
        (
            "012:1-1,345:1-0",
            "6, 7, 8 and 9 are out. 012 has two right digits, and 345 adds one more: that makes all three.",
        ),
        (
            "012:1-1,016:1-0",
            "2 is in, and 6 is out. 012 has 2 instead of the 6 in 016, and that gives it one more right digit.",
        ),
        (
            "682:1-0,614:0-1",
            "6 is out. Every right digit of 682 is in the right place, and you know that 6 is not first.",
        ),
        (
            "134:1-1,637:0-1,640:1-1",
            "1 is in. Otherwise 134 would show that 4 comes third, and then 640 could not have one digit in the right place.",
        ),
        (
            "9634:0-1,5213:0-2,1406:0-1,3769:2-0,1029:1-1",
            "6 is out. Which one of 3, 6 and 9 is in?",
        ),
    ] {
        assert!(said(clues).iter().any(|step| step == sentence), "{:#?}", said(clues));
    }
    speak(Lang::De);
    assert_eq!(
        said("614:0-1"),
        [
            "6 steht nicht an erster Stelle, 1 nicht an zweiter und 4 nicht an dritter. In 614 steht keine Ziffer am richtigen Platz."
        ]
    );
}

#[test]
fn every_step_is_worded_whole_names_its_clues_and_keeps_to_two_sentences() {
    for (seed, length) in (0..2800).zip([Length::Three, Length::Four].into_iter().cycle()) {
        let mut dice = dice(seed);
        let secret = Code::draw(length, &mut dice);
        let guesses = (0..2 + seed % 5).map(|_| Code::draw(length, &mut dice));
        let turns: Vec<_> = guesses.map(|guess| Turn { guess, clue: secret.clue(guess) }).collect();
        speak(Lang::ALL[seed as usize / 2 % Lang::ALL.len()]);
        for step in Clues::new(length, &turns).unwrap().steps() {
            let Explanation { claim, why, table, turns: cited, .. } =
                Explanation::of(&step, &turns);
            let text = format!("{claim} {why}");
            assert!(claim.len() > 1 && why.ends_with(['.', '。', '?', '？']), "{text}");
            assert!(
                ["  ", " .", " ,", "()", "[", "|"].iter().all(|gap| !text.contains(gap)),
                "{text}"
            );
            assert!(
                table.is_some() || cited.iter().all(|turn| why.contains(&turn.guess.to_string())),
                "{text}"
            );
            assert_eq!(text.matches(['.', '。', '?', '？']).count(), 2, "{text}");
        }
    }
}

#[test]
fn a_hint_says_where_to_look_what_follows_and_why_and_then_goes_into_the_notes() {
    speak(Lang::En);
    let clues = clues("012:1-1,345:0-0");
    let hint = Hint::new(&clues, &Notes::default());
    assert_eq!(
        stages(&hint),
        [
            "Look at 345.",
            "3, 4 and 5 are out.",
            "3, 4 and 5 are out. 345 has no right digit at all."
        ]
    );
    assert_eq!(hint.lit().clues.iter().collect::<Vec<_>>(), [1]);
    let notes = hint.taken_into(Notes::default());
    assert_eq!([3, 6].map(|digit| notes.mark(digit)), [DigitNote::Out, DigitNote::Open]);
    assert_eq!(
        stages(&Hint::new(&clues, &notes)),
        [
            "Think in cases. Which one of 0, 1 and 2 is in the right place in 012?",
            "Which one of 0, 1 and 2 is in the right place in 012?"
        ]
    );
    assert_eq!(Hint::new(&clues, &notes).next_part().unwrap().table().unwrap().rows.len(), 3);
}

#[test]
fn a_note_that_contradicts_the_clues_comes_first_and_a_hunch_is_left_alone() {
    speak(Lang::En);
    let (clues, mut notes) = (clues("012:1-1,345:0-0"), Notes::default());
    notes.set_mark(0, DigitNote::In);
    notes.set_mark(1, DigitNote::In);
    notes.set_mark(4, DigitNote::In);
    let hint = Hint::new(&clues, &notes);
    assert_eq!(
        stages(&hint)[2],
        "You noted that 4 is in, and that cannot be. 345 has no right digit at all."
    );
    notes = hint.taken_into(notes);
    notes = Hint::new(&clues, &notes).taken_into(notes);
    assert_eq!([0, 4].map(|digit| notes.mark(digit)), [DigitNote::In, DigitNote::Out]);
    assert!(
        Hint::new(&clues, &notes).taken_into(notes) == notes,
        "nothing is built on the hunches"
    );
}

#[test]
fn the_case_against_a_note_builds_on_nothing_that_the_player_has_not_noted() {
    speak(Lang::En);
    let (clues, mut notes) = (clues("738:0-0,780:1-0"), Notes::default());
    notes.set_mark(0, DigitNote::Out);
    let hint = Hint::new(&clues, &notes);
    assert_eq!(
        stages(&hint)[2],
        "You noted that 0 is out, and that cannot be. 3, 7 and 8 are out. 738 has no right digit at all. 780 needs one right digit, and you know that 7 and 8 are out."
    );
    assert_eq!(hint.lit().clues.iter().collect::<Vec<_>>(), [0, 1]);
}

#[test]
fn hints_alone_open_every_lock() {
    speak(Lang::En);
    for (number, &level) in (1..=90).zip(Level::ALL.iter().cycle()) {
        let lock = lock::numbered(Length::ALL[number as usize % 2], level, number).unwrap();
        let mut notes = Notes::default();
        for _ in 0..60 {
            notes = Hint::new(&lock, &notes).taken_into(notes);
        }
        assert_eq!(
            stages(&Hint::new(&lock, &notes)),
            ["Your notes spell out the whole secret. Enter it!"]
        );
        let is_possible =
            |digit, place| notes.mark(digit) != DigitNote::Out && !notes.is_ruled_out(digit, place);
        let spelt = (0..lock.rules().places())
            .flat_map(|place| (0..10).filter(move |&digit| is_possible(digit, place)));
        assert_eq!(spelt.collect::<Vec<_>>(), lock.fit()[0].digits());
    }
}

#[test]
fn filling_in_notes_all_that_follows() {
    let notes = practice::filled_in(&bulls(
        "secret=271&guesses=012,345,016&practice=1",
        &mut english_tab(),
    ));
    assert_eq!(
        [2, 6, 7].map(|digit| notes.mark(digit)),
        [DigitNote::In, DigitNote::Out, DigitNote::Open]
    );
    assert!(notes.is_ruled_out(2, 2) && !notes.is_ruled_out(2, 0));
}

#[test]
fn the_reasoning_ends_with_why_the_cases_lack_some_answers() {
    speak(Lang::En);
    let clues = clues("5028:0-1,3157:2-1,3817:1-2");
    let lead = CasesLeft::of(&clues).unwrap().lead.unwrap();
    assert_eq!(lead, "The clues show that 8 is not second, and 1 is not third.");
    let last = Outline::of(&clues).steps.pop().unwrap();
    assert_eq!(last.claim, "8 is not second, and 1 is not third.");
    let crossed = last.table.unwrap().rows.into_iter().filter(|row| row.objection.is_some());
    assert_eq!(Vec::from_iter(crossed.map(|row| row.label)), ["8", "1"]);
}
