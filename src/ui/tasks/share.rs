//! A set for its teacher: the link for the class, its tasks, and all that can be done with it.

use super::page::{eraser, page};
use crate::{
    app::{
        base::choices::TeacherTab,
        display::Share,
        routes::Route,
        tasks::{ClassTable, Library, Task, TaskSet, TasksLink},
        text as t,
    },
    ui::{
        kit::{
            Node, button, card, copy_button, div, el, menu, menu_item, p, qr_code, share_button,
            span,
        },
        shell::Shell,
    },
};

fn for_class(set: &TaskSet) -> Route {
    TasksLink::Set(set.write()).into()
}

pub fn task_words(task: &Task) -> Node {
    p("grow", el("b", "").child(task.title()))
        .child(" ")
        .child(span("soft", task.detail_for_teacher()))
}

pub fn screen(shell: Shell, set: &TaskSet) -> Node {
    let (id, link, original) = (set.id(), shell.public_link(&for_class(set)), set.clone());
    let at = move |desk| Route::from(TasksLink::Own(id, desk));
    let share = Share { label: t::share(), text: t::set_message(set.name(), &link) };
    let handing_out = card(t::for_the_class())
        .child(p("soft", t::for_the_class_help()))
        .child(qr_code(&link))
        .child(shell.link("go", t::show_on_the_wall(), at(TeacherTab::Project)))
        .child(
            div("row")
                .child(copy_button("plain grow", t::copy_link(), link))
                .child(share_button("plain grow", share)),
        );
    let pupils = shell.store(|store| ClassTable::pupils(id, store));
    let uses = menu(vec![
        menu_item(shell.anchor("", at(TeacherTab::Results)), t::results(), t::results_in(pupils)),
        menu_item(shell.anchor("", at(TeacherTab::Print)), t::worksheet(), t::worksheet_caption()),
        menu_item(shell.anchor("", for_class(set)), t::try_as_pupil(), t::try_as_pupil_caption()),
    ]);
    let copy = move || {
        let copy = shell.store(|store| Library(store).copy(&original));
        shell.go(TasksLink::Own(copy.id(), TeacherTab::Change).into());
    };
    let remove = move || {
        shell.store(|store| Library(store).remove(id));
        shell.replace(TasksLink::Overview.into());
    };
    let is_kept = shell.store(|store| Library(store).has(id));
    let rows = set.tasks.iter().map(|task| el("li", "").child(task_words(task)));
    let tasks = card(t::tasks(set.tasks.len()))
        .child(el("ol", "task-list").children(rows))
        .child(
            div("row")
                .child(shell.link("plain grow", t::change(), at(TeacherTab::Change)))
                .child(button("plain grow", t::make_a_copy(), copy)),
        )
        .child(is_kept.then(|| eraser(shell, t::delete_set(), remove)));
    let content = div("columns").child(handing_out).child(div("stack").child(uses).child(tasks));
    page(shell, "task-set", (set.name(), TasksLink::Overview.into()), "", content)
}

/// The QR code alone, as large as the screen allows.
pub fn for_the_wall(shell: Shell, set: &TaskSet) -> Node {
    let link = shell.public_link(&for_class(set));
    let wall = div("wall").test_id("share-link").attr("data-url", &link).child(qr_code(&link));
    page(
        shell,
        "game task-set",
        (set.name(), TasksLink::Own(set.id(), TeacherTab::Share).into()),
        "",
        wall,
    )
}
