//! Where the link for the class leads: a pupil says who they are.

use leptos::prelude::*;

use super::page::eraser_with_warning;
use crate::{
    app::{
        routes::Route,
        tasks::{
            NotEntered, Pupil, TaskPosition, TaskSet, TasksLink, erase_all_work, whose_work_goes,
        },
        text as t,
    },
    platform::{document, random},
    ui::{
        frame::frame,
        kit::{Node, button, card, div, field, live, menu, menu_item, p, refusal},
        shell::Shell,
    },
};

pub fn screen(shell: Shell, set: TaskSet) -> Node {
    let (id, title, tasks) = (set.id(), set.name(), set.tasks.len());
    let (text, set) = (StoredValue::new(set.write()), StoredValue::new(set));
    let list = move |pupil: Pupil| {
        Route::from(TasksLink::Work(text.get_value(), pupil.id, TaskPosition::List))
    };
    let (name, fault) = (RwSignal::new(String::new()), RwSignal::new(None));
    let begin = move || {
        let (set, typed, random) = (set.get_value(), name.get(), random::seed().random);
        match shell.store(|store| Pupil::enter(&set, &typed, random, store)) {
            Ok(pupil) => shell.go(list(pupil)),
            Err(why) => fault.set(Some(why)),
        }
    };
    let typed = move |text| {
        name.set(text);
        fault.set(None);
    };
    let way_in = live(move || match fault.get() {
        Some(NotEntered::Taken(pupil, name)) => {
            let someone_else = move || {
                fault.set(Some(NotEntered::Refused(t::choose_another_nickname())));
                document::focus("#nickname");
            };
            let answers = div("row")
                .child(button("plain grow", t::that_is_not_me(), someone_else).test_id("not-me"))
                .child(shell.link("plain grow", t::that_is_me(), list(pupil)).test_id("its-me"));
            div("contents").child(p("", t::is_that_you(name)).role("alert")).child(answers)
        }
        other => div("contents")
            .child(match other {
                Some(NotEntered::Refused(why)) => Some(refusal(why)),
                _ => None,
            })
            .child(button("go", t::lets_go(), begin).test_id("begin")),
    });
    let welcome = card(t::who_are_you())
        .child(p("", t::door_help(tasks)))
        .child(field("nickname", t::nickname(), String::new(), typed).on_enter(begin))
        .child(way_in);
    let returning = live(move || {
        let pupils = shell.records(|store| Pupil::all(id, store));
        let warning = move || Some(shell.store(|store| whose_work_goes(id, store)));
        let erase = move || {
            shell.store(|store| erase_all_work(id, store));
            fault.set(None);
            shell.records_changed();
        };
        (!pupils.is_empty()).then(|| {
            let item =
                |(pupil, name)| menu_item(shell.anchor("", list(pupil)), name, String::new());
            card(t::begun_here())
                .child(menu(pupils.into_iter().map(item).collect()))
                .child(eraser_with_warning(shell, t::erase_pupils(), warning, erase))
        })
    });
    frame(shell, "narrow task-set", title, "", div("stack").child(welcome).child(returning))
}
