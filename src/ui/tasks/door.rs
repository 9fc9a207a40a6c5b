//! Where the link for the class leads: a pupil says who they are.

use leptos::prelude::*;

use super::page::eraser;
use crate::{
    app::{
        routes::Route,
        tasks::{Place, Pupil, TaskSet, TasksLink},
        text as t,
    },
    platform::random,
    ui::{
        frame::frame,
        kit::{Node, button, card, div, field, live, menu, menu_item, p, refusal},
        shell::Shell,
    },
};

pub fn screen(shell: Shell, set: TaskSet) -> Node {
    let (id, title, tasks) = (set.id(), set.name(), set.tasks.len());
    let (text, set) = (StoredValue::new(set.write()), StoredValue::new(set));
    let list =
        move |pupil: Pupil| Route::from(TasksLink::Work(text.get_value(), pupil.id, Place::List));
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
    let welcome = card(t::who_are_you())
        .child(p("", t::door_help(tasks)))
        .child(field("nickname", t::nickname(), String::new(), typed).on_enter(begin))
        .child(live(move || fault.get().map(refusal)))
        .child(button("go", t::lets_go(), begin).test_id("begin"));
    let returning = live(move || {
        let pupils = shell.records(|store| Pupil::all(id, store));
        let erase = move || {
            shell.store(|store| Pupil::erase_all(id, store));
            shell.records_changed();
        };
        (!pupils.is_empty()).then(|| {
            let items = pupils.into_iter().map(|(pupil, work)| {
                menu_item(shell.anchor("", list(pupil)), work.name.clone(), work.progress())
            });
            card(t::begun_here()).child(menu(items.collect())).child(eraser(
                shell,
                t::erase_pupils(),
                erase,
            ))
        })
    });
    frame(shell, "narrow task-set", title, "", div("stack").child(welcome).child(returning))
}
