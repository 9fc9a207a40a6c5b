//! The table that a player fills in: its questions, its answers to wrong entries, and its records.

use knobel::{
    app::{
        base::{
            choices::{Ask, BoardKind, Lang},
            typed::joined,
        },
        builder::{Draft, names::table_note},
        display::Tone,
        figure::{Figure, picture_of},
        nim::{
            theory::ExplanationPart,
            values::{Entry, Pattern, TableOwner, TableSetup, ValueTable, table_offers},
        },
        refusals::describe,
        routes::{Appearance, Link, Route},
        store::Store,
        tasks::{Exercise, Outcome, Pupil, PupilAction, TaskSet},
        text::{rows_count_from_top, speak},
    },
    engine::dice,
};

use crate::{device::*, task_sets::set_of};

const GAPS: &str = "mode=set&take=1,3,4";
const NO_MOVE_IS_UNSAFE: &str = "a size that allows no move is unsafe";

pub fn table_setup(query: &str) -> TableSetup {
    speak(Lang::En);
    match Link::parse(&format!("view=values&{query}")).route {
        Ok(Route::Table(setup)) => setup,
        other => panic!("{query}: {other:?}"),
    }
}

fn open(query: &str, tab: &mut Store) -> ValueTable {
    ValueTable::open(table_setup(query), TableOwner::Device, tab)
}

fn fresh(query: &str) -> ValueTable {
    open(query, &mut Device::default().tab())
}

/// The entry that follows from what the screen shows of the positions one move away.
fn by_the_screen(table: &ValueTable, size: u32) -> Entry {
    let question = table.question(size);
    let shown: Vec<_> = question.reaches.iter().map(|it| it.entry.unwrap()).collect();
    let is_misere_end = shown.is_empty() && question.status.detail.contains(NO_MOVE_IS_UNSAFE);
    match table.ask() {
        Ask::Safe if shown.contains(&Entry::Safe) || is_misere_end => Entry::Unsafe,
        Ask::Safe => Entry::Safe,
        Ask::Values => (0..).map(Entry::Value).find(|entry| !shown.contains(entry)).unwrap(),
    }
}

/// Fills in so many sizes, unless the table is full or calls for numbers before.
pub fn fill(table: &mut ValueTable, sizes: usize) {
    for _ in 0..sizes {
        let Some(size) = table.next_open().filter(|_| table.case_for_numbers().is_none()) else {
            return;
        };
        let entry = by_the_screen(table, size);
        assert!(table.keys().contains(&entry));
        assert_eq!(table.enter(size, entry).unwrap().tone, Tone::Good, "{size}");
    }
}

fn signs(table: &ValueTable) -> String {
    table.cells().iter().map(|cell| cell.entry.map_or(".".to_owned(), Entry::sign)).collect()
}

#[test]
fn the_screen_alone_fills_in_the_known_tables() {
    for (query, known) in [
        ("max=3&up-to=9&ask=values", "0123012301"),
        ("mode=heaps&up-to=5&ask=values", "012345"),
        ("mode=21&up-to=9&last=loses", "○●○○○●○○○●"),
        ("mode=set&take=1,3,4&up-to=9&ask=values", "0101232010"),
        ("mode=set&take=2,3,7&up-to=8&last=loses", "○○●●○○○●●"),
        ("mode=sticks&up-to=8&ask=values", "012345678"),
        ("mode=kayles&up-to=15&ask=values", "0123143214264127"),
        ("mode=kayles&last=loses", "○●○○●○○○○●○○●"),
    ] {
        let mut table = fresh(query);
        fill(&mut table, 40);
        assert_eq!((signs(&table).as_str(), table.is_finished()), (known, true), "{query}");
    }
}

#[test]
fn marks_become_numbers_once_two_heaps_make_them_not_enough() {
    for (query, marked, kept, example) in [
        (
            &*format!("{GAPS}&up-to=9"),
            "●○●○○○○●○●",
            "0.0....0.0",
            "1·1 is safe, since you can copy every move, and 1·4 is not",
        ),
        (
            "mode=kayles&up-to=5",
            "●○○...",
            "0.....",
            "1·1 is safe, since you can copy every move, and 1·2 is not",
        ),
    ] {
        let mut table = fresh(query);
        fill(&mut table, 40);
        assert_eq!((signs(&table).as_str(), table.is_finished()), (marked, false));
        assert!(table.case_for_numbers().unwrap().status.detail.contains(example));
        table.go_on_with_numbers();
        assert_eq!(signs(&table), kept);
        fill(&mut table, 40);
        assert!(table.is_finished());
    }
    let mut odd_counts = fresh("mode=set&take=1,3");
    fill(&mut odd_counts, 40);
    assert!(odd_counts.is_finished(), "its values say no more than its marks");
}

#[test]
fn every_wrong_entry_is_refused_with_a_true_reason() {
    for rule in [GAPS, "mode=set&take=2,5", "max=2", "mode=kayles", "mode=sticks"] {
        for asked in ["ask=values", "ask=safe", "last=loses"] {
            let mut table = fresh(&format!("{rule}&{asked}&up-to=10"));
            while let Some(size) = table.next_open() {
                let right = by_the_screen(&table, size);
                for entry in table.keys().into_iter().filter(|&entry| entry != right) {
                    let said = table.enter(size, entry).unwrap();
                    assert!(said.tone == Tone::Bad && !table.knows(size));
                    let reaches = table.question(size).reaches;
                    let has_move =
                        entry != Entry::Unsafe && reaches.iter().any(|it| it.entry == Some(entry));
                    let refutation = table.refutation(size, entry);
                    assert_eq!(refutation.is_some(), has_move, "{rule} {asked} {size} {entry:?}");
                    if let Some(reach) = refutation {
                        assert_eq!(reach.count + reach.left.iter().sum::<u32>(), size);
                        assert!(
                            said.detail.contains(&format!("leave {},", reach.written())),
                            "{said:?}"
                        );
                    }
                }
                fill(&mut table, 1);
            }
        }
    }
}

#[test]
fn a_wrong_value_is_answered_without_the_right_one() {
    let mut table = fresh("mode=kayles&ask=values");
    fill(&mut table, 3);
    let said = [0, 4].map(|value| table.enter(4, Entry::Value(value)).unwrap().spoken());
    assert_eq!(
        said,
        [
            "Not 0. Taking 2 can leave 1·1, which has that value.",
            "Not 4. A smaller number is missing too: the moves lead only to 0, 2, 3."
        ]
    );
}

#[test]
fn a_size_waits_for_those_that_it_builds_on_and_shows_nothing_of_them() {
    let mut table = fresh(&format!("{GAPS}&ask=values"));
    fill(&mut table, 2);
    let question = table.question(5);
    let entries: Vec<_> = question.reaches.iter().map(|reach| reach.entry).collect();
    assert_eq!(entries, [None, Some(Entry::Value(0)), Some(Entry::Value(1))]);
    assert!(question.status.detail.starts_with("Fill in 3 first"));
    assert_eq!(table.enter(5, Entry::Value(3)), None);
}

#[test]
fn a_claimed_pattern_is_checked_far_beyond_the_table() {
    let repeats = |from, period| Pattern::Repeats { from, period };
    for (query, pattern, said, filled) in [
        ("mode=set&take=1,3,4&ask=values", repeats(0, 7), "checked your pattern up to 1000", 20),
        ("mode=set&take=1,3,4&ask=values", repeats(0, 2), "breaks at 4, which is not like 2", 8),
        ("mode=set&take=1,4,9,16,25,36&up-to=20", repeats(0, 5), "breaks at 25", 8),
        ("mode=kayles&ask=values", repeats(71, 12), "checked your pattern up to 1000", 8),
        ("mode=kayles&ask=values", repeats(70, 12), "breaks at 82", 8),
        ("mode=kayles&ask=values", Pattern::OwnSize, "fails at 4", 8),
        ("mode=sticks&ask=values", Pattern::OwnSize, "checked your pattern up to 1000", 12),
        ("mode=kayles&last=loses", repeats(0, 20), "knows this table up to 30", 8),
        ("max=3", repeats(u32::MAX, u32::MAX), "too long", 8),
    ] {
        let mut table = fresh(query);
        fill(&mut table, 8);
        let answer = table.claim(pattern).detail;
        assert!(answer.contains(said), "{query}: {answer}");
        assert_eq!(table.filled_in(), filled, "{query}");
    }
    assert_eq!(Pattern::typed(" ０", "７ "), Ok(repeats(0, 7)));
    assert!(
        [("", "7"), ("0", "0"), ("0", "-7")].iter().all(|(a, b)| Pattern::typed(a, b).is_err())
    );
}

#[test]
fn a_false_claim_says_so_if_no_claim_could_help() {
    for (query, is_in_vain) in [(GAPS, false), ("mode=sticks", false), ("mode=kayles", true)] {
        let mut table = fresh(&format!("{query}&ask=values"));
        fill(&mut table, 5);
        let said = table.claim(Pattern::Repeats { from: 0, period: 3 }).detail;
        assert_eq!(said.contains("too short for any pattern"), is_in_vain, "{query}: {said}");
    }
}

#[test]
fn two_groups_show_how_their_values_combine() {
    let mut table = fresh("mode=kayles&ask=values");
    fill(&mut table, 4);
    let reach = table.reaches(5).into_iter().find(|reach| reach.left == [1, 3]).unwrap();
    assert_eq!(reach.working.unwrap(), "values 1 and 3\u{a0}(2+1) make");
    assert_eq!(reach.entry, Some(Entry::Value(2)));
}

#[test]
fn a_link_that_can_have_no_table_says_why() {
    speak(Lang::En);
    for (query, cause) in [
        ("mode=fibonacci", "more than one size"),
        ("mode=wythoff", "more than one size"),
        ("mode=kayles&last=loses&ask=values", "Ask for the safe positions instead"),
        ("mode=kayles&last=loses&up-to=31", "at most 30"),
        ("mode=sticks&up-to=41", "1 to 40"),
        ("mode=set&take=9&up-to=8", "“up-to”"),
    ] {
        let said = describe(&Link::parse(&format!("view=values&{query}")).route.unwrap_err());
        assert!(said.contains(cause), "{query}: {said}");
    }
    let route = Route::Table(table_setup("mode=21&last=loses&ask=safe"));
    assert_eq!(Link::parse(&route.query(Appearance::default())).route, Ok(route));
}

#[test]
fn the_game_after_a_table_is_won_and_within_it() {
    for (query, ask, heaps) in
        [(GAPS, Ask::Safe, 1), ("max=3", Ask::Values, 2), ("mode=kayles", Ask::Values, 2)]
    {
        let setup = table_setup(query);
        for seed in 0..20 {
            let start =
                setup.game_for(ask, &mut dice(seed)).game(true, &mut dice(0)).start().clone();
            assert!(start.is_won() && start.rule() == setup.rule() && start.heaps().len() == heaps);
            assert!(TableSetup::for_game(&start).unwrap().largest() <= setup.largest());
        }
    }
}

#[test]
fn two_tabs_and_an_import_only_ever_add_to_a_table() {
    let (device, other) = (Device::default(), Device::default());
    let (mut ours, mut stale) = (open(GAPS, &mut device.tab()), open(GAPS, &mut device.tab()));
    fill(&mut ours, 9);
    ours.save(&mut device.tab());
    fill(&mut stale, 1);
    stale.save(&mut device.tab());
    let mut theirs = open(&format!("{GAPS}&ask=values"), &mut other.tab());
    fill(&mut theirs, 4);
    theirs.save(&mut other.tab());
    assert!(import(&export(&mut other.tab()), &mut device.tab()).unwrap().has_lessons);
    assert_eq!(signs(&open(&format!("{GAPS}&up-to=10"), &mut device.tab())), "01012..0.0.");
}

#[test]
fn the_sample_of_the_format_opens_whole() {
    let (sample, tab) = (include_str!("../data/export-values.json"), &mut Device::default().tab());
    import(sample, tab).unwrap();
    assert_eq!((export(tab).as_str(), tab.problem()), (sample, None));
    assert_eq!(signs(&open("mode=kayles&up-to=6", tab)), "012314.");
    assert_eq!(
        signs(&ValueTable::open(table_setup("max=2&up-to=4"), TableOwner::Pupil(7, 9), tab)),
        "●○○●."
    );
    let round = nim("mode=sticks&heaps=3,5&vs=friend", tab);
    assert_eq!(round.seated().game.position().parts(), [3, 1, 2]);
}

#[test]
fn the_list_has_each_table_once_with_those_begun_and_the_custom_games() {
    let tab = &mut Device::default().tab();
    for query in ["max=5", "mode=kayles"] {
        let mut table = open(query, tab);
        fill(&mut table, 2);
        table.save(tab);
    }
    for (name, value) in [("nim-tab", "custom"), ("custom-rule", "set"), ("custom-take", "2, 3")] {
        tab.set_setting(name, value);
    }
    let offers: Vec<_> = table_offers(tab)
        .iter()
        .map(|it| format!("{}: {}", it.setup.title(), it.progress))
        .collect();
    assert_eq!(
        offers[4..],
        [
            "Kayles: 2 of 12 filled in",
            "Take 1 to 5: 2 of 20 filled in",
            "Take 2 or 3: 0 of 20 filled in"
        ]
        .map(|it| it.replace("1 to 5", &knobel::app::text::one_to(5)))
    );
}

fn table_tasks() -> TaskSet {
    set_of(
        "",
        &["view=values&max=2&last=loses&up-to=4&ask=safe", "view=values&mode=kayles&up-to=4"],
    )
}

#[test]
fn a_table_task_travels_in_its_set_and_prints_with_worked_answers() {
    let reason = |part: &ExplanationPart| match part {
        ExplanationPart::Words(words) => words.replace('\u{a0}', " "),
        other => panic!("{other:?}"),
    };
    let set = table_tasks();
    assert_eq!(TaskSet::read(&set.write()).as_ref(), Ok(&set));
    let [marks, values] = [0, 1].map(|task| Exercise::of(&set.tasks[task]).unwrap());
    assert_eq!([marks.title, values.title], ["Mark the safe positions", "Fill in the values"]);
    assert_eq!(marks.answer.short, "Safe to leave: 1, 4.");
    assert_eq!(
        reason(&marks.answer.reasons[2]),
        "3 is unsafe. The other side could take 2 and leave 1, which is safe for them."
    );
    assert_eq!(values.answer.short, "The values, from size 0 on: 0, 1, 2, 3, 1.");
    assert_eq!(
        reason(&values.answer.reasons[3]),
        "4 has the value 1. One move can leave 1·1 (value 0), 2 (value 2), 3 (value 3). No move leads to any other value, so the smallest number missing is 1."
    );
    let blank = values.picture.unwrap();
    let written: Vec<_> = blank.shapes.iter().filter_map(|shape| shape.text.as_deref()).collect();
    assert_eq!(written, ["0", "0", "1", "2", "3", "4"]);
    assert!(!blank.label.contains("3, 1"), "{}", blank.label);
}

#[test]
fn following_a_worksheets_instruction_gives_its_answer() {
    for (last, counts) in ["wins", "loses"]
        .into_iter()
        .flat_map(|last| [[1, 2], [2, 3], [3, 5]].map(|counts| (last, counts)))
    {
        let [few, many] = counts;
        let link = format!("view=values&mode=set&take={few},{many}&last={last}&up-to=12&ask=safe");
        let exercise = Exercise::of(&set_of("", &[&link]).tasks[0]).unwrap();
        assert!(exercise.question.contains("safe if no move leads to a safe position"));
        let mut safe = Vec::new();
        for size in 0..=12_u32 {
            let left: Vec<_> = counts.iter().filter_map(|&count| size.checked_sub(count)).collect();
            let is_excepted = left.is_empty() && exercise.question.contains(NO_MOVE_IS_UNSAFE);
            if !is_excepted && !left.iter().any(|left| safe.contains(left)) {
                safe.push(size);
            }
        }
        assert_eq!(
            exercise.answer.short,
            format!("Safe to leave: {}.", joined(safe, ", ")),
            "{link}"
        );
    }
}

#[test]
fn a_worked_answer_says_how_it_numbers_rows_if_it_names_any() {
    speak(Lang::En);
    for (start, is_said) in [("2,5&puzzle=1", true), ("5&puzzle=1", false), ("2,2", false)] {
        let set = set_of("", &[&format!("game=nim&mode=sticks&heaps={start}")]);
        let answer = Exercise::of(&set.tasks[0]).unwrap().answer;
        assert_eq!(answer.short.contains("in row"), is_said, "{}", answer.short);
        assert_eq!(
            answer.reasons.contains(&ExplanationPart::Words(rows_count_from_top())),
            is_said
        );
    }
}

#[test]
fn a_table_of_values_says_where_its_first_zeros_come_from() {
    let tab = &mut Device::default().tab();
    let as_values = format!("{GAPS}&up-to=8&ask=values");
    assert_eq!(open(&as_values, tab).carried_over(), None);
    let mut marks = open(&format!("{GAPS}&ask=safe"), tab);
    fill(&mut marks, 12);
    marks.save(tab);
    assert_eq!(marks.carried_over(), None);
    let mut values = open(&as_values, tab);
    assert_eq!(signs(&values), "0.0....0.");
    assert!(values.carried_over().unwrap().contains("marked as safe"));
    fill(&mut values, 1);
    assert_eq!(values.carried_over(), None);
}

#[test]
fn the_builder_leads_from_a_table_to_its_diagram() {
    speak(Lang::En);
    let mut draft = Draft::default();
    draft.set_kind(BoardKind::Values);
    assert!(table_note(&draft).unwrap().ends_with("choose “Nim” and then “Diagram”."));
    draft.set_kind(BoardKind::Nim);
    draft.set("show", "diagram".to_owned());
    assert_eq!(table_note(&draft), None);
    draft.set("chart", "values".to_owned());
    assert!(table_note(&draft).unwrap().contains("largest heap"));
    assert!(draft.query().unwrap().contains("take=1,3,4"), "the table's rule is kept");
    let mut task = Draft::for_task();
    task.set_kind(BoardKind::Values);
    assert_eq!(table_note(&task), None);
}

#[test]
fn a_pupils_table_is_their_own_and_goes_with_their_work() {
    let (set, tab) = (table_tasks(), &mut Device::default().tab());
    let pupil = Pupil::enter(&set, "Mia", 1, tab).unwrap();
    let theirs = |tab: &mut Store| {
        ValueTable::open(table_setup("mode=kayles"), TableOwner::Pupil(pupil.set, pupil.id), tab)
    };
    let mut table = theirs(tab);
    fill(&mut table, 2);
    table.save(tab);
    for (is_right, fills_table) in [(true, false), (false, false), (true, true)] {
        pupil.note(1, PupilAction::Entry { is_right, fills_table }, tab);
    }
    let mark = pupil.work(tab).unwrap().mark(1);
    assert_eq!((mark.outcome, mark.tries), (Outcome::Solved, 2));
    assert_eq!([theirs(tab).is_begun(), open("mode=kayles", tab).is_begun()], [true, false]);
    pupil.erase(tab);
    assert_eq!(tab.keys(""), [""; 0]);
}

#[test]
fn a_chart_draws_what_its_rule_makes_of_each_size() {
    speak(Lang::En);
    let chart = |query: &str| {
        let figure =
            Figure::read(&format!("show=diagram&game=nim&{query}")).map_err(|it| describe(&it))?;
        assert!(
            figure.query().contains("preview=update"),
            "an older release would draw the position"
        );
        picture_of(&figure.subject, &figure.marks).map(|picture| picture.label)
    };
    for (query, said) in [
        ("mode=set&take=1,3,4&heaps=5,14&chart=safe", "Safe to leave: 0, 2, 7, 9, 14."),
        ("mode=kayles&heaps=30&last=loses&chart=safe", "Safe to leave: 1, 4, 9, 12, 20."),
        ("mode=kayles&heaps=8&chart=values", "from size 0 on: 0, 1, 2, 3, 1, 4, 3, 2, 1."),
        ("mode=wythoff&heaps=4,7&chart=safe", "Safe to leave: 0·0; 1·2; 2·1; 3·5; 4·7."),
    ] {
        assert!(chart(query).unwrap().ends_with(said), "{:?}", chart(query));
    }
    for (query, cause) in [
        ("mode=fibonacci&heaps=9&chart=safe", "more than one size"),
        ("mode=wythoff&heaps=4,7&chart=values", "safe positions, which gives the queen’s grid"),
        ("heaps=41&max=3&chart=safe", "goes up to 40"),
        ("heaps=9&max=3&last=loses&chart=values", "values do not tell"),
    ] {
        assert!(chart(query).unwrap_err().contains(cause), "{query}");
    }
}
