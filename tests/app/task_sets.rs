//! Task sets: their links, the teacher's library, and a pupil's work.

use knobel::{
    app::{
        base::choices::{Choice, Lang},
        nim::Stage,
        pasted_link,
        routes::{Appearance, Link, Route},
        tasks::{
            Exercise, Library, Mark, Outcome, Pupil, PupilAction, ResultCode, SetDraft, Task,
            TaskSet, TasksLink, ready_sets,
        },
        text::speak,
    },
    engine::dice,
};

use crate::device::*;

pub const EVERY_KIND: [&str; 11] = [
    "game=nim&heaps=2,4,7&puzzle=1&look=matches",
    "game=nim&heaps=21&max=3&last=loses&look=count&level=hard&moves=1-2",
    "game=nim&mode=set&take=1,3,4&heaps=20,9&level=easy",
    "game=nim&mode=fibonacci&heaps=20&moves=1-3&puzzle=1",
    "game=nim&mode=wythoff&heaps=8,11&moves=both-1&look=coins",
    "game=nim&heaps=10000,9999&puzzle=1",
    "view=learn&stage=queen",
    "view=lock&digits=4&level=hard&number=17",
    "view=lock&clues=682:1-0,614:0-1,206:0-2",
    "game=bulls&secret=072",
    "game=bulls&secret=0724&guesses=0123,9876",
];

fn task(link: &str) -> Result<Task, String> {
    Task::of_link(link, &mut dice(1))
}

pub fn set_of(title: &str, links: &[&str]) -> TaskSet {
    speak(Lang::En);
    let mut set = TaskSet::default();
    set.rename(title).unwrap();
    links.iter().for_each(|link| set.add(task(link).unwrap()).unwrap());
    set
}

fn link_to(set: &TaskSet) -> String {
    visit().link(&Route::from(TasksLink::Set(set.write())).query(Appearance::default()))
}

#[test]
fn a_published_set_keeps_its_tasks_and_its_id() {
    let set = set_of("Klasse 7b: Übung", &EVERY_KIND);
    let published = "1bd-P4RFLbGFzc2UgN2I6IMOcYnVuZwsAAgADAgQHAAEHAQMBFQEBAgIBEAMBAwQCFAkAAAAgAAEUAQEDATQAAggLAQABAQAAAAKQTo9OAALQgwMBAhEEAAOqBQXmBAHOAQIFAEgABQHUBQJ7lE0z";
    assert_eq!((set.write().as_str(), set.id()), (published, 843_367_906));
    assert_eq!(TaskSet::read(published), Ok(set));
}

#[test]
fn every_stage_and_every_drawn_task_comes_back_as_it_was_set() {
    speak(Lang::En);
    let stages = Stage::all().map(|stage| format!("view=learn&stage={}", stage.name));
    let drawn = ["heaps", "limit", "set&take=2,5", "fibonacci", "wythoff"]
        .into_iter()
        .flat_map(|mode| ["", "&puzzle=1"].map(|kind| format!("game=nim&mode={mode}{kind}")));
    for link in stages.chain(drawn).chain(["game=bulls&digits=4".to_owned()]) {
        for seed in 0..5 {
            let task = Task::of_link(&link, &mut dice(seed)).unwrap();
            assert!(Exercise::of(&task).is_ok(), "{link}");
            let set = TaskSet { title: String::new(), tasks: vec![task] };
            assert_eq!(TaskSet::read(&set.write()), Ok(set), "{link}");
        }
    }
}

#[test]
fn a_cut_or_changed_link_is_refused_and_a_wrapped_one_is_not() {
    let set = set_of("7b", &EVERY_KIND[..3]);
    let text = set.write();
    for place in 1..text.len() {
        let slip = if &text[place..=place] == "A" { "Q" } else { "A" };
        for bad in [&text[..place], &[&text[..place], slip, &text[place + 1..]].concat()] {
            assert!(TaskSet::read(bad).unwrap_err().contains("cut off"), "{bad}");
        }
    }
    assert!(TaskSet::read(&["2", &text[1..]].concat()).unwrap_err().contains("newer Knobel"));
    let link = link_to(&set);
    let wrapped = [&link[..50], "\r\n", &link[50..]].concat();
    for pasted in [format!("Here it is: {link}. Have fun!"), wrapped, format!("<{link}>")] {
        let written = pasted_link::set_in(&pasted_link::find(&pasted).unwrap()).unwrap();
        assert_eq!(
            Library(&mut Device::default().tab()).adopt(&written),
            Ok(set.clone()),
            "{pasted}"
        );
    }
}

#[test]
fn what_cannot_be_a_task_or_a_set_says_why() {
    speak(Lang::En);
    for (link, cause) in [
        ("game=nim&heaps=2,2&puzzle=1", "no winning move"),
        ("game=nim&heaps=2&moves=1-2", "over"),
        ("game=bulls&secret=072&guesses=072", "over"),
        ("game=bulls&daily=2026-03-29", "daily puzzle"),
        ("view=learn&stage=none", "stage"),
        ("view=settings", "no link to a game"),
        ("game=nim&heaps=x", "whole numbers"),
    ] {
        assert!(task(link).unwrap_err().contains(cause), "{link}: {:?}", task(link));
    }
    let mut full = set_of("", &[EVERY_KIND[4]; 50]);
    assert_eq!(full.add(full.tasks[0].clone()), Err("A set holds up to 50 tasks.".to_owned()));
    assert!(full.rename(&"ü".repeat(61)).unwrap_err().contains("60 characters"));
    full.rename(&"😀".repeat(60)).unwrap();
    assert_eq!(TaskSet::read(&full.write()), Ok(full));

    let large = task(&format!("game=nim&heaps={}", ["9999"; 100].join(","))).unwrap();
    let mut long = set_of(&"😀".repeat(60), &[]);
    let refusal = (0..50).find_map(|_| long.add(large.clone()).err());
    assert!(refusal.unwrap().contains("too much for one link"));
    assert_eq!(TaskSet::read(&long.write()), Ok(long));
}

#[test]
fn a_game_is_set_so_that_the_pupil_can_win_it() {
    for (heaps, opener) in [("3,5,7", "You"), ("1,2,3", "Opponent")] {
        let Ok(Task::Game(setup)) = task(&format!("game=nim&heaps={heaps}")) else { panic!() };
        assert_eq!(format!("{:?}", setup.first.unwrap()), opener);
    }
}

/// 192 bytes fill a QR code of 49 modules a side.
#[test]
fn a_ready_set_has_ten_tasks_a_short_link_and_worked_answers() {
    for &lang in Lang::ALL {
        speak(lang);
        for (set, _) in ready_sets() {
            let link = link_to(&set);
            assert!(set.tasks.len() == 10 && link.len() <= 192, "{}: {link}", link.len());
            assert!(matches!(
                Link::parse(&link[link.find('?').unwrap()..]).route,
                Ok(Route::Tasks(_))
            ));
            for task in &set.tasks {
                let answer = Exercise::of(task).unwrap().answer;
                assert!(!answer.reasons.is_empty() || !answer.steps.is_empty(), "{task:?}");
            }
        }
    }
}

#[test]
fn a_changed_set_replaces_its_origin_which_comes_back_with_its_results() {
    let (first, tab) = (set_of("7b", &EVERY_KIND[..2]), &mut Device::default().tab());
    Library(tab).keep(&first);
    let change = |origin: &TaskSet, title, tab: &mut _| {
        let mut draft = SetDraft::open(Some(origin), tab);
        draft.set.rename(title).unwrap();
        draft.save(tab);
        assert_eq!(SetDraft::open(Some(origin), tab), draft);
        draft.finish(tab).unwrap();
        draft.set
    };
    let second = change(&first, "7c", tab);
    let pupil = Pupil { set: second.id(), id: 1 };
    let code = ResultCode { pupil, name: "Mia".into(), marks: vec![Mark::default(); 2] };
    take_codes(second.id(), &code.write(), tab);
    let third = change(&second, "7d", tab);
    Library(tab).copy(&third);
    Library(tab).copy(&third);
    let titles: Vec<_> = Library(tab).all().into_iter().map(|set| set.title).collect();
    assert_eq!(titles, ["7c", "7d", "7d (2)", "7d (3)"]);

    let late = ResultCode { pupil: Pupil { set: first.id(), id: 2 }, ..code }.write();
    let import = take_codes(third.id(), &late, tab);
    assert!(import.refusals[0].ends_with("“7b (before a change)”."), "{import:?}");
    assert_eq!(take_codes(import.other_sets[0], &import.left_over, tab).added, ["Mia"]);
    assert_eq!(Library(tab).all()[0], first);
}

#[test]
fn an_exported_set_opens_whole() {
    let (sample, tab) = (include_str!("../data/export-tasks.json"), &mut Device::default().tab());
    import(sample, tab).unwrap();
    assert_eq!(Library(tab).all(), [set_of("Klasse 7b: Übung", &EVERY_KIND)]);
    assert_eq!(export(tab), sample);
}

#[test]
fn a_game_told_twice_is_one_try_and_a_solved_task_stays_as_it_is() {
    let (set, tab) = (set_of("7b", &EVERY_KIND[..2]), &mut Device::default().tab());
    let pupil = Pupil::enter(&set, "Mia", 1, tab).unwrap();
    let game = |id: &str, outcome| PupilAction::Game { id: id.to_owned(), outcome };
    for (action, outcome, tries, hints) in [
        (PupilAction::Hint("first".into()), Outcome::Begun, 0, 1),
        (PupilAction::Hint("first".into()), Outcome::Begun, 0, 1),
        (game("a", Outcome::Begun), Outcome::Begun, 1, 1),
        (game("a", Outcome::Unsolved), Outcome::Unsolved, 1, 1),
        (game("b", Outcome::Begun), Outcome::Unsolved, 2, 1),
        (game("b", Outcome::Solved), Outcome::Solved, 2, 1),
        (game("c", Outcome::Unsolved), Outcome::Solved, 2, 1),
        (PupilAction::Hint("second".into()), Outcome::Solved, 2, 1),
    ] {
        pupil.note(1, action, tab);
        assert_eq!(
            pupil.work(tab).unwrap().marks,
            [Mark::default(), Mark { outcome, tries, hints }]
        );
    }
}

#[test]
fn a_pupils_round_leaves_no_trace_in_the_devices_records() {
    let tab = &mut Device::default().tab();
    tab.scope = Pupil { set: 1, id: 2 }.scope(0);
    assert!(guess_secret(&mut bulls("digits=3", tab), tab));
    finish_nim(&mut nim("mode=21", tab), true, tab);
    tab.scope.clear();
    assert_eq!((tab.keys(""), tab.results().len()), (tab.keys("device:task:1:2:0:"), 0));
}

#[test]
fn version_one_of_what_a_device_keeps_of_a_lesson_opens() {
    let (set, device) = (set_of("7b", &EVERY_KIND[..2]), Device::default());
    let work = r#"{"name":"Mia","marks":[{"outcome":"solved","tries":1,"hints":0},{"outcome":"begun","tries":1,"hints":0}],"games":["","a"]}"#;
    for (key, data) in [
        ("draft:new", r#""1WcdDUgI3YgIAAgADAgQHAAEHAQMBFQEBAgIz""#),
        ("handed-in:506231123:1", r#"["KN1-3RP7J-MR000-0020T-DD5GG-41R51-1GFEK-R",0]"#),
        ("pupil:506231123:1", work),
    ] {
        device.put(&format!("knobel:device:{key}"), &format!(r#"{{"v":1,"data":{data}}}"#));
    }
    let tab = &mut device.tab();
    let marks =
        [Outcome::Solved, Outcome::Begun].map(|outcome| Mark { outcome, tries: 1, hints: 0 });
    assert_eq!(SetDraft::open(None, tab).set, set);
    assert_eq!(Pupil::all(set.id(), tab)[0].0.work(tab).unwrap().marks, marks);
    assert_eq!(class_table(set.id(), None, tab).rows, [("Mia".to_owned(), marks.to_vec())]);
}
