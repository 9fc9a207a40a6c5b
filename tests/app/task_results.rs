//! Result codes, the teacher's table and its CSV.

use knobel::app::{
    store::Store,
    tasks::{
        ClassTable, CodeFault, CodeImport, Library, MOST_PASTED, Mark, Outcome, Pupil, ResultCode,
        Separator, TaskSet, csv,
    },
};
use proptest::prelude::*;

use crate::{device::*, strategies, task_sets::set_of};

pub fn lesson() -> TaskSet {
    set_of("7b", &["game=nim&heaps=1,3&puzzle=1", "view=lock&number=1", "game=bulls&secret=072"])
}

/// Each mark is its outcome's place in the list, the tries and the hints.
pub fn code(set: &TaskSet, id: u32, name: &str, marks: &[(usize, u32, u32)]) -> String {
    let mark = |&(outcome, tries, hints)| Mark { outcome: Outcome::ALL[outcome], tries, hints };
    let (pupil, marks) = (Pupil { set: set.id(), id }, marks.iter().map(mark).collect());
    ResultCode { pupil, name: name.to_owned(), marks }.write()
}

fn table(set: &TaskSet, tab: &mut Store) -> ClassTable {
    class_table(set.id(), Some(set.clone()), tab)
}

fn read(text: &str) -> Vec<Result<ResultCode, CodeFault>> {
    ResultCode::found_in(text).map(|found| found.code).collect()
}

const FLAWLESS: [(usize, u32, u32); 3] = [(3, 1, 0), (3, 1, 0), (3, 5, 0)];

#[test]
fn a_published_code_keeps_its_meaning() {
    let published = "KN1-6Y825-F8000-00E1T-AREY7-4SV5D-R1JQ4-N5180-8XQAP-1C";
    assert_eq!(code(&lesson(), 7, "Jürgen", &[(3, 2, 1), (2, 300, 40), (0, 0, 0)]), published);
    let [Ok(ResultCode { pupil, name, marks })] = &read(published)[..] else { panic!() };
    assert_eq!((pupil.set, pupil.id, name.as_str()), (lesson().id(), 7, "Jürgen"));
    let words: Vec<_> = marks.iter().map(|mark| mark.words()).collect();
    assert_eq!(
        words,
        ["solved · 2 tries · 1 hint", "not solved · 300 tries · 40 hints", "not begun"]
    );
}

proptest! {
    #![proptest_config(strategies::config())]

    #[test]
    fn any_code_is_found_whole_in_any_text(
        name in "[a-zA-Zäß😀=\"0-9]{1,20}",
        marks in prop::collection::vec((0..4_usize, 0..1024_u32, 0..512_u32), 1..=50),
        before in "[a-z :.\n]{0,20}",
        after in "[a-z0-9 :.\n]{0,20}",
    ) {
        let written = code(&TaskSet::default(), 1, &name, &marks);
        let found = read(&[&*before, &written, &after].concat());
        prop_assert_eq!(found.into_iter().map(|code| code.unwrap().write()).collect::<Vec<_>>(), [written]);
    }
}

#[test]
fn a_code_is_read_however_it_was_typed_wrapped_or_quoted() {
    let clean = code(&lesson(), 1, "Mia", &FLAWLESS);
    let (start, rest) = clean.split_at(20);
    for text in [
        clean.to_lowercase(),
        clean.replace('-', " "),
        format!("{start}=\r\n{rest}"),
        format!("KN1-{}", clean[4..].replace('-', " ")),
        format!("KN1-{}", clean[4..].replace('0', "O").replace('1', "l")),
        clean.replace('-', "–"),
        format!("> {start}\r\n> {rest}\r\n"),
        format!("[09:12] Mia: https://knobel.test/?view=tasks&result={clean}&lang=de."),
        format!(
            "https://mail.test/?url=https%3A%2F%2Fknobel.test%2F%3Fview%3Dtasks%26result%3D{clean}"
        ),
    ] {
        assert_eq!(read(&text), read(&clean), "{text}");
    }
}

#[test]
fn a_code_with_a_group_that_ends_like_a_start_is_one_code() {
    let set = lesson();
    let mut codes = (0..).map(|id| code(&set, id, "Mia", &FLAWLESS));
    let tricky = codes.find(|code| code[4..].contains("KN1-")).unwrap();
    assert!(matches!(read(&tricky)[..], [Ok(_)]), "{tricky}");
}

#[test]
fn no_slip_and_no_cut_gives_another_result() {
    let clean = code(&lesson(), 1, "Mia", &FLAWLESS);
    for place in (4..clean.len()).filter(|&place| &clean[place..=place] != "-") {
        let slip = if clean.as_bytes()[place] >= b'G' { "2" } else { "Z" };
        for bad in [&clean[..place], &[&clean[..place], slip, &clean[place + 1..]].concat()] {
            assert_eq!(read(bad), [Err(CodeFault::Damaged)], "{bad}");
        }
    }
    assert_eq!(read(&clean[2..]), [Err(CodeFault::Damaged)]);
    assert_eq!(read(&clean.replacen('1', "2", 1)), [Err(CodeFault::Newer)]);
}

#[test]
fn a_chat_gives_its_good_codes_and_names_the_others() {
    let (set, other, device) = (lesson(), set_of("8a", &["game=nim&heaps=1"]), Device::default());
    Library(&mut device.tab()).keep(&other);
    let (mia, ben) = (code(&set, 1, "Mia", &FLAWLESS), code(&set, 2, "Ben", &FLAWLESS));
    let (ada, namesake) = (code(&other, 3, "Ada", &[(3, 1, 0)]), code(&set, 4, "Mia", &FLAWLESS));
    let chat = format!("Hi!\nMia: {mia}\nBen: {} oops\nAda: {ada}\n{mia}{namesake}", &ben[..20]);
    let import = take_codes(set.id(), &chat, &mut device.tab());
    assert_eq!(import.summary(), "Added: Mia, Mia (2). 1 code was there already.");
    assert_eq!(
        import.refusals,
        [
            format!("Line 3: The code “{}” is cut off or mistyped. Ask for it again.", &ben[..20]),
            "Line 4: the code from Ada is for another set, “8a”.".to_owned(),
        ]
    );
    assert_eq!(import.left_over, format!("{}\n{ada}\n", &ben[..20]));
    let names: Vec<_> = table(&set, &mut device.tab()).rows.into_iter().map(|row| row.0).collect();
    assert_eq!(names, ["Mia", "Mia (2)"]);
    ClassTable::erase(set.id(), &mut device.tab());
    assert_eq!(device.items().len(), 1);
}

#[test]
fn a_text_without_a_code_or_past_the_limit_is_refused_and_kept() {
    let (set, tab) = (lesson(), &mut Device::default().tab());
    let long = code(&set, 1, "Mia", &FLAWLESS) + &" ".repeat(MOST_PASTED);
    for (text, cause) in [("Hello", "no result code"), (&long, "2 MB")] {
        let CodeImport { refusals, left_over, .. } = take_codes(set.id(), text, tab);
        assert!(refusals[0].contains(cause) && left_over == text);
    }
    assert!(table(&set, tab).rows.is_empty());
}

#[test]
fn a_pupils_later_code_counts_in_whichever_order_they_come() {
    let set = lesson();
    let (early, late) =
        (code(&set, 1, "Mia", &[(3, 1, 0), (1, 0, 0), (0, 0, 0)]), code(&set, 1, "Mia", &FLAWLESS));
    for codes in [[&early, &late], [&late, &early]] {
        let tab = &mut Device::default().tab();
        codes.iter().for_each(|code| _ = take_codes(set.id(), code, tab));
        assert_eq!(
            table(&set, tab).rows,
            [("Mia".to_owned(), read(&late).remove(0).unwrap().marks)]
        );
    }
}

#[test]
fn a_namesake_does_not_take_the_first_ones_row() {
    let (set, tab) = (lesson(), &mut Device::default().tab());
    for (id, tries) in [(9, 1), (1, 2), (9, 3)] {
        take_codes(set.id(), &code(&set, id, "Mia", &[(3, tries, 0)]), tab);
    }
    let rows = table(&set, tab).rows;
    let tries: Vec<_> = rows.iter().map(|(name, marks)| (name.as_str(), marks[0].tries)).collect();
    assert_eq!(tries, [("Mia", 3), ("Mia (2)", 2)]);
}

#[test]
fn the_hardest_task_goes_by_who_got_stuck_then_by_hints_then_by_tries() {
    let set = lesson();
    for (marks, hardest) in [
        (FLAWLESS, None),
        ([(3, 1, 0), (0, 0, 0), (0, 0, 0)], None),
        ([(3, 2, 0), (3, 1, 0), (3, 6, 0)], Some(0)),
        ([(3, 9, 0), (3, 1, 1), (3, 6, 0)], Some(1)),
        ([(3, 9, 0), (3, 1, 9), (2, 1, 0)], Some(2)),
        ([(1, 1, 3), (2, 1, 0), (0, 0, 0)], Some(1)),
    ] {
        let tab = &mut Device::default().tab();
        let codes = [code(&set, 1, "Mia", &marks), code(&set, 2, "Ben", &FLAWLESS)];
        take_codes(set.id(), &codes.join(" "), tab);
        assert_eq!(table(&set, tab).hardest(), hardest, "{marks:?}");
    }
}

#[test]
fn a_nickname_stays_text_in_a_spreadsheet() {
    let set = set_of("7b", &["game=nim&heaps=1,3&puzzle=1"]);
    for (name, cell) in [
        ("Jürgen", r#""'Jürgen""#),
        ("ene 5", r#""'ene 5""#),
        ("ИСТИНА", r#""'ИСТИНА""#),
        ("=1+1", r#""'=1+1""#),
        ("+49", r#""'+49""#),
        ("-x", r#""'-x""#),
        ("@home", r#""'@home""#),
        ("007", r#""'007""#),
        ("Jan 5", r#""'Jan 5""#),
        ("wahr", r#""'wahr""#),
        (r#"a";=1,"b"#, r#""'a"";'=1,""b""#),
    ] {
        let tab = &mut Device::default().tab();
        take_codes(set.id(), &code(&set, 1, name, &[(3, 2, 1)]), tab);
        for (separator, sign) in [(Separator::Comma, ","), (Separator::Semicolon, ";")] {
            let head = r#""Nickname"|"Tasks solved"|"Task 1: Find the winning move"|"Task 1: tries"|"Task 1: hints""#;
            let expected = format!("\u{feff}{head}\r\n{cell}|1|\"solved\"|2|1\r\n");
            assert_eq!(csv(&table(&set, tab), separator), expected.replace('|', sign));
        }
    }
}

fn row_names(set: &TaskSet, tab: &mut Store) -> Vec<String> {
    table(set, tab).rows.into_iter().map(|(name, _)| name).collect()
}

#[test]
fn every_row_has_a_name_of_its_own_in_alphabetical_order() {
    let set = lesson();
    for (sent, listed) in [
        (&["Mia", "Mia", "Mia (2)"][..], &["Mia", "Mia (2)", "Mia (2) (2)"][..]),
        (&["Mia (2)", "Mia", "Mia"], &["Mia", "Mia (2)", "Mia (3)"]),
        (&["Zoë", "Zoe\u{308}", "ＭＩＡ", "MIA"], &["MIA", "MIA (2)", "Zoë", "Zoë (2)"]),
        (&["Ben", "Änne", "\u{200b}"], &["(no name)", "Änne", "Ben"]),
    ] {
        let device = Device::default();
        for (id, name) in (1..).zip(sent) {
            take_codes(set.id(), &code(&set, id, name, &FLAWLESS), &mut device.tab());
        }
        assert_eq!(row_names(&set, &mut device.tab()), listed);
    }
}

#[test]
fn two_tables_merge_into_one_with_each_pupils_furthest_code() {
    let (set, a, b) = (lesson(), &mut Device::default().tab(), &mut Device::default().tab());
    let begun = [(3, 1, 0), (0, 0, 0), (0, 0, 0)];
    let codes = |ben: &[_], mia| code(&set, 1, "Ben", ben) + &code(&set, mia, "Mia", &begun);
    take_codes(set.id(), &codes(&FLAWLESS, 2), a);
    take_codes(set.id(), &codes(&begun, 3), b);
    let from_b = export(b);
    import(&export(a), b).unwrap();
    import(&from_b, a).unwrap();
    assert_eq!(table(&set, a), table(&set, b));
    assert_eq!(row_names(&set, a), ["Ben", "Mia", "Mia (2)"]);
    assert_eq!(table(&set, a).solved(2), 1);
}

#[test]
fn a_large_class_is_read_once_and_drawn_a_few_rows_at_a_time() {
    let (set, device) = (lesson(), Device::default());
    let chat: Vec<_> = (0..1000).map(|id| code(&set, id, "Mia", &FLAWLESS)).collect();
    assert_eq!(take_codes(set.id(), &chat.join("\n"), &mut device.tab()).added.len(), 1000);
    assert!(device.reads() < 3000, "{} reads", device.reads());

    let tab = &mut device.tab();
    let (before, mut drawn) = (table(&set, tab), Vec::new());
    while drawn != before.rows {
        let next = before.next_rows(&drawn);
        assert!((1..=125).contains(&(next.len() - drawn.len())));
        drawn = next;
    }
    take_codes(set.id(), &code(&set, 1000, "Ada", &FLAWLESS), tab);
    let after = table(&set, tab);
    assert_eq!((after.next_rows(&drawn), after.rows.len()), (after.rows.clone(), 1001));
}

#[test]
fn a_flood_of_damaged_codes_is_counted_and_kept() {
    let (set, tab) = (lesson(), &mut Device::default().tab());
    let text = "KN1-6Y825\n".repeat(100);
    let CodeImport { refusals, left_over, .. } = take_codes(set.id(), &text, tab);
    assert_eq!((refusals.len(), left_over), (41, text));
    assert!(refusals[40].contains("left out: 60"));
}
