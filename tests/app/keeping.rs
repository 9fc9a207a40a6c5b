//! What a user has made is kept: through an export, and whichever write fails.

use std::collections::BTreeSet;

use knobel::{
    app::bulls::Rival,
    app::{
        backup::{Note, WithKey},
        base::choices::{Choice, Lesson, Look},
        bulls::{
            Challenge, DuelPhase, DuelRound, DuelSetup, Grade, Lock, LockRound, LockSetup, Party,
            PartySetup, PastRound, ReverseRound,
        },
        lesson_place::LessonPlace,
        nim::{
            BlitzRound, Stage, StageRound,
            values::{TableOwner, ValueTable},
        },
        online::{Consent, save_report},
        round::Round,
        saved_rounds::open,
        store::{FORMATS, RoundResult, Store, Transfer},
        tasks::{Library, Pupil, PupilAction, SetDraft, TaskSet},
        under_way::UnderWay,
    },
    engine::bulls::{Code, Length, lock::Level},
    online::api::Report,
};
use proptest::prelude::*;
use serde_json::json;

use crate::{
    device::*,
    strategies,
    task_results::{code, lesson},
    task_sets::{EVERY_KIND, set_of},
    values::{fill, table_setup},
};

fn some_set(number: u32) -> TaskSet {
    set_of(&format!("Klasse {number}ä"), &EVERY_KIND[..=number as usize % 4])
}

fn some_code(number: u32) -> Code {
    Code::all(Length::Three).nth(number as usize * 17).unwrap()
}

fn one_move(query: &str, tab: &mut Store) {
    let mut round = nim(query, tab);
    let step = round.seated().game.position().moves().next();
    step.into_iter().for_each(|step| play(&mut round, step, tab));
}

fn many_results(number: u32, tab: &mut Store) {
    for at in 0..160 {
        let (id, table) = (format!("{number}-{at}"), "nim-21-hard".to_owned());
        tab.record(&RoundResult { id, at, table, won: true, score: 9 });
    }
}

/// Everything that a user can do which leaves a record. The number varies it.
const WORK: &[fn(u32, &mut Store)] = &[
    |number, tab| tab.choose(Look::ALL[number as usize % 3]),
    |number, tab| finish_nim(&mut nim("mode=21", tab), number % 2 == 0, tab),
    |number, tab| one_move(&format!("mode=fibonacci&heaps={}", 20 + number), tab),
    |number, tab| one_move(&format!("heaps=9,9&vs=post&id={number}"), tab),
    |number, tab| one_move(&format!("mode=wythoff&heaps=9,9&vs=post&id={number}"), tab),
    |_, tab| _ = open::<StageRound>(&Stage::named("queen").unwrap(), None, seed(), tab),
    |_, tab| _ = open::<BlitzRound>(&(), None, seed(), tab),
    |_, tab| _ = open::<ReverseRound>(&bulls_setup("digits=3"), None, seed(), tab),
    |number, tab| {
        guess_secret(&mut bulls(&format!("daily=2026-03-{}", 29 - number % 3), tab), tab);
        let name = PastRound::all(tab).remove(0).name;
        tab.write(
            &format!("grades:{name}"),
            &[Grade { cost: number, habit: None, estimated: false, optimum: None }],
        );
    },
    |number, tab| {
        let lock =
            Lock::new(&LockSetup::numbered(Length::Three, Level::Easy, 1 + number % 2)).unwrap();
        open::<LockRound>(&lock, None, seed(), tab)
            .act(0, tab, |round| round.try_code(lock.secret()));
    },
    |number, tab| {
        let setup =
            PartySetup { form: Length::Three.into(), players: 2, rounds: 1, id: Some(number) };
        open::<Party>(&setup, None, seed(), tab)
            .act(0, tab, |party| _ = party.set_secret(some_code(number)));
    },
    |number, tab| {
        let setup = DuelSetup {
            rival: Rival::ByLink,
            form: Length::Three.into(),
            rounds: 1,
            id: Some(number),
        };
        open::<DuelRound>(&setup, None, seed(), tab).act(0, tab, |duel| {
            if let DuelPhase::Secret(seat, _) = duel.phase(None) {
                duel.set_secret(seat, some_code(number));
            }
        });
    },
    |number, tab| _ = Challenge::chosen(Length::Three.into(), some_code(number), seed(), tab),
    |number, tab| {
        let mut place = LessonPlace::resume(Lesson::Fours.name(), 0, tab);
        for _ in 0..(1 + number as usize % 3).min(place.length() - place.done) {
            place = place.after(true);
        }
        place.save(tab);
    },
    |number, tab| {
        let game = json!({"version": 1, "id": number.to_string(), "revision": 0, "ended_at": 1,
            "opponent_rating": 1500, "opponent_deviation": 100, "won": true, "rated": true});
        save_report(&Report::Record(serde_json::from_value(game).unwrap()), 0, tab);
        save_report(&Report::Key(format!("{number:064x}")), 0, tab);
    },
    |number, tab| {
        many_results(number, tab);
        thin_out(tab).unwrap();
    },
    |number, tab| SetDraft { origin: None, set: some_set(number) }.save(tab),
    |number, tab| {
        Library(tab).keep(&some_set(number));
        let changed = SetDraft { origin: Some(some_set(number).id()), set: some_set(number + 1) };
        changed.finish(tab).unwrap();
    },
    |number, tab| {
        if let Ok(pupil) = Pupil::enter(&lesson(), &format!("Zoë {number}"), number.into(), tab) {
            pupil.note(0, PupilAction::Hint(number.to_string()), tab);
            tab.scope = pupil.scope(2);
            bulls("secret=987", tab).act(0, tab, |round| round.game.guess(some_code(number)));
            tab.scope.clear();
        }
    },
    |number, tab| {
        _ = take_codes(lesson().id(), &code(&lesson(), number, "Mia", &[(3, number, 0)]), tab)
    },
    |number, tab| {
        for owner in [TableOwner::Device, TableOwner::Pupil(lesson().id(), number)] {
            let mut table = ValueTable::open(table_setup("max=3"), owner, tab);
            fill(&mut table, 1 + number as usize % 3);
            table.save(tab);
        }
    },
    |number, tab| tab.write(&format!("damaged:result:{number}"), "{"),
    // These belong to the device, and to no user.
    |_, tab| Consent::Play.agree(&["wss://relay.test".to_owned()], tab),
    |_, tab| UnderWay::note("game=bulls&digits=3", true, tab),
];

fn made_by_user(device: &Device) -> (Vec<(String, serde_json::Value)>, Vec<RoundResult>) {
    // Results may be packed in another way, and so are compared as the app reads them.
    let apart = [
        "knobel:device:agreed-",
        "knobel:device:under-way",
        "knobel:device:latest-stop",
        "knobel:result",
    ];
    let items =
        device.items().into_iter().filter(|(key, _)| !apart.iter().any(|it| key.starts_with(it)));
    let records = items.map(|(key, text)| (key, serde_json::from_str(&text).unwrap()));
    (records.collect(), device.tab().results().to_vec())
}

fn device_with_everything() -> Device {
    let device = Device::default();
    for number in 0..3 {
        WORK.iter().for_each(|work| work(number, &mut device.tab()));
    }
    device
}

#[test]
fn the_work_above_leaves_a_record_of_every_kind_that_is_exported() {
    let keys = device_with_everything().tab().keys("");
    let made = keys.iter().map(|key| FORMATS.kind(key).unwrap());
    let made: BTreeSet<_> = made.map(|kind| (kind.start, kind.part)).collect();
    for kind in FORMATS.0.iter().filter(|kind| kind.transfer != Transfer::StaysHere) {
        assert!(made.contains(&(kind.start, kind.part)), "{} {}", kind.start, kind.part);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, ..strategies::config() })]

    #[test]
    fn any_work_is_found_again_on_a_clean_device(steps in prop::collection::vec((0..WORK.len(), 0..9u32), 1..40)) {
        let (device, clean) = (Device::default(), Device::default());
        steps.into_iter().for_each(|(work, number)| WORK[work](number, &mut device.tab()));
        let file = export(&mut device.tab());
        for _ in 0..2 {
            import(&file, &mut clean.tab()).unwrap();
            prop_assert_eq!(made_by_user(&clean), made_by_user(&device));
        }
    }
}

#[test]
#[should_panic(expected = "is of no kind")]
fn a_record_of_a_kind_that_has_not_said_what_becomes_of_it_is_refused() {
    Device::default().tab().write("stickers:1", &true);
}

#[test]
fn the_secret_key_is_exported_only_on_request_even_as_a_damaged_text() {
    let device = device_with_everything();
    device.put("knobel:damaged:online-key", r#"{"v":1,"data":"cut 00000000002"}"#);
    device.put("knobel:damaged:device:resume:a", r#"{"v":1,"data":"a game's secret"}"#);
    let [without, with] = [false, true].map(|asked| export_as(WithKey(asked), &mut device.tab()));
    assert!(!without.contains("online-key") && !without.contains(&format!("{:064x}", 2)));
    assert_eq!(with.matches("online-key").count(), 2);
    assert!(![without, with].concat().contains("resume"));
}

#[test]
fn a_teachers_or_a_pupils_first_record_asks_for_persistent_storage() {
    let asks = |work: &dyn Fn(&mut Store)| {
        let tab = &mut Device::default().tab();
        work(tab);
        assert_eq!(tab.has_lasting_records(), tab.has_earned);
        tab.has_earned
    };
    assert!(asks(&|tab| SetDraft { origin: None, set: lesson() }.save(tab)));
    assert!(asks(&|tab| Library(tab).keep(&lesson())));
    assert!(asks(&|tab| _ = Pupil::enter(&lesson(), "Mia", 1, tab)));
    assert!(asks(
        &|tab| _ = take_codes(lesson().id(), &code(&lesson(), 1, "Mia", &[(3, 1, 0)]), tab)
    ));
    assert!(asks(&|tab| one_move("heaps=9,9&vs=post&id=1", tab)));
    assert!(!asks(&|tab| tab.choose(Look::Coins)) && !asks(&|tab| _ = bulls("digits=3", tab)));
}

#[test]
fn two_drafts_and_a_pupils_work_on_two_devices_all_stay() {
    let (a, b) = (&mut Device::default().tab(), &mut Device::default().tab());
    let pupil = Pupil::enter(&lesson(), "Mia", 1, a).unwrap();
    import(&export(a), b).unwrap();
    for (task, tab) in [&mut *a, &mut *b].into_iter().enumerate() {
        pupil.note(task, PupilAction::Answer { is_right: true }, tab);
        SetDraft { origin: None, set: some_set(task as u32) }.save(tab);
    }
    assert_eq!(import(&export(a), b).unwrap().notes, [Note::DraftListed("Klasse 0ä".into())]);
    assert_eq!((SetDraft::open(None, b).set, Library(b).all()), (some_set(1), vec![some_set(0)]));
    assert_eq!(pupil.work(b).unwrap().progress(), "2 of 3 solved");
}

/// Does the work on a copy of the device for each write that may fail, alone or with all after it.
fn with_each_failure(device: &Device, work: impl Fn(&mut Store), check: impl Fn(&mut Store)) {
    for first in 0.. {
        for end in [first + 1, usize::MAX] {
            let copy = device.copy();
            *copy.failing.lock().unwrap() = first..end;
            work(&mut copy.tab());
            check(&mut copy.copy().tab());
            if copy.failing.lock().unwrap().start > 0 {
                return assert!(first > 1, "the work has written nothing");
            }
        }
    }
}

#[test]
fn a_changed_set_and_its_draft_stay_until_the_new_version_is_stored() {
    let (device, old) = (Device::default(), some_set(1));
    let draft = SetDraft { origin: Some(old.id()), set: some_set(2) };
    Library(&mut device.tab()).keep(&old);
    draft.save(&mut device.tab());
    let finish = |tab: &mut Store| {
        draft.finish(tab).unwrap();
        assert_eq!(Library(tab).all(), std::slice::from_ref(&draft.set));
    };
    with_each_failure(&device, finish, |tab| {
        let listed = Library(tab).all();
        assert_eq!(Library(tab).find(old.id()).as_ref(), Some(&old));
        assert!(
            listed.contains(&draft.set)
                || listed.contains(&old) && SetDraft::open(Some(&old), tab) == draft
        );
    });
}

#[test]
fn no_result_is_lost_to_a_write_that_fails_while_they_are_packed_or_imported() {
    let (device, other) = (Device::default(), &mut Device::default().tab());
    many_results(0, &mut device.tab());
    many_results(1, other);
    thin_out(other).unwrap();
    let (own, file) = (device.tab().results().to_vec(), export(other));
    let has_own =
        |tab: &mut Store| assert!(own.iter().all(|result| tab.results().contains(result)));
    with_each_failure(&device, |tab| _ = thin_out(tab), has_own);
    with_each_failure(&device, |tab| _ = import(&file, tab), has_own);
}

#[test]
fn a_lessons_records_open_whole() {
    let (sample, tab) = (include_str!("../data/export-class.json"), &mut Device::default().tab());
    lesson();
    import(sample, tab).unwrap();
    assert_eq!((export(tab).as_str(), tab.problem()), (sample, None));
    let (pupil, name) = Pupil::all(lesson().id(), tab).remove(0);
    assert_eq!((name.as_str(), pupil.work(tab).unwrap().hints(0)), ("Zoë 1", vec!["1".to_owned()]));
    assert_eq!(class_table(lesson().id(), None, tab).rows[0].0, "Mia");
    assert_eq!(
        (SetDraft::open(None, tab).set, Library(tab).find(some_set(1).id())),
        (some_set(1), Some(some_set(1)))
    );
}
