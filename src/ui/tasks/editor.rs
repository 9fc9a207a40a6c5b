//! Putting a set together.

use leptos::prelude::*;

use super::{
    page::{eraser, page},
    share::task_words,
};
use crate::{
    app::{
        base::choices::{BoardKind, TeacherTab},
        builder::Draft,
        pasted_link,
        routes::{Appearance, Route},
        tasks::{SetDraft, Task, TaskSet, TasksLink},
        text as t,
    },
    engine::dice,
    platform::{document, random},
    ui::{
        builder::Form,
        kit::{
            Node, aftermath, button, card, div, el, field, fill_in, live, once_drawn, p, refusal,
            summary, text_in, watch,
        },
        shell::Shell,
    },
};

const KINDS: &[BoardKind] =
    &[BoardKind::Puzzle, BoardKind::Nim, BoardKind::Stage, BoardKind::Lock, BoardKind::Bulls];
const PASTED: &str = "pasted-task";

#[derive(Clone, Copy)]
struct Editor {
    shell: Shell,
    draft: RwSignal<SetDraft>,
    /// The form for the next task.
    board: RwSignal<Draft>,
    /// The form as it was when it held no task of the teacher's: at first, and after each Add.
    untouched: StoredValue<Draft>,
    /// The task that was removed last, and its place.
    removed: RwSignal<Option<(usize, Task)>>,
    /// What became of the latest try to add a task, or to finish.
    report: RwSignal<Option<Result<String, String>>>,
}

pub fn screen(shell: Shell, origin: Option<TaskSet>) -> Node {
    let first = shell.store(|store| SetDraft::open(origin.as_ref(), store));
    let parent = Route::from(
        first.origin.map_or(TasksLink::Overview, |id| TasksLink::Own(id, TeacherTab::Share)),
    );
    let editor = Editor {
        shell,
        draft: RwSignal::new(first),
        board: RwSignal::new(Draft::for_task()),
        untouched: StoredValue::new(Draft::for_task()),
        removed: RwSignal::default(),
        report: RwSignal::default(),
    };
    // Another tab may be adding to the same draft.
    watch(move || editor.draft.set(shell.records(|store| SetDraft::open(origin.as_ref(), store))));
    let title_fault = RwSignal::new(None);
    let rename =
        move |typed: String| title_fault.set(editor.change(|set| set.rename(&typed)).err());
    let finish = move || {
        let question = Some(Err(t::task_not_added()));
        if editor.has_task_in_form() && editor.report.get() != question {
            return editor.report.set(question);
        }
        let draft = editor.draft.get();
        match title_fault.get().map_or_else(|| shell.store(|store| draft.finish(store)), Err) {
            Ok(id) => shell.replace(TasksLink::Own(id, TeacherTab::Share).into()),
            Err(why) => editor.report.set(Some(Err(why))),
        }
    };
    let left = parent.clone();
    let discard = eraser(shell, t::discard_changes(), move || {
        let draft = editor.draft.get();
        shell.store(|store| draft.discard(store));
        shell.replace(left.clone());
    });
    let SetDraft { origin, set } = editor.draft.get_untracked();
    let title_card = div("card naming")
        .child(field("set-title", t::set_title_field(), set.title, rename))
        .child(live(move || title_fault.get().map(refusal)));
    let tasks = div("card")
        .child(live(move || editor.list()))
        .child(origin.map(|_| p("soft", t::changed_set_has_new_link())))
        .child(discard);
    let done = live(move || {
        let count = editor.draft.get().set.tasks.len();
        button(if count == 0 { "plain grow" } else { "go grow" }, t::done_with(count), finish)
            .test_id("finish-set")
    });
    let add = button("plain grow adding", t::add_this_task(), move || editor.add_from_form());
    let report =
        live(move || Some(editor.report.get()?.map_or_else(refusal, |added| p("good", added))));
    let buttons = div("titled")
        .child(div("report").role("status").child(report))
        .child(div("row").child(add.test_id("add-task")).child(done));
    let (title, cards) = match origin {
        Some(_) => (t::change_set(), [title_card, tasks, editor.adder()]),
        None => (t::new_set(), [title_card, editor.adder(), tasks]),
    };
    page(shell, "", (title, parent), "", aftermath(div("columns editor").children(cards), buttons))
}

impl Editor {
    fn change<T>(self, change: impl FnOnce(&mut TaskSet) -> T) -> T {
        let mut draft = self.draft.get();
        let value = change(&mut draft.set);
        self.shell.store(|store| draft.save(store));
        self.draft.set(draft);
        self.report.set(None);
        value
    }

    fn list(self) -> Node {
        let tasks = self.draft.get().set.tasks;
        let row = |(index, task): (usize, &Task)| {
            let shift = |way: &'static str, label: String, to: Option<usize>| {
                let shift = move || {
                    let to = to.unwrap_or(index);
                    self.change(|set| set.tasks.swap(index, to));
                    once_drawn(move || _ = document::focus(&format!("#{way}-{to}")));
                };
                let id = format!("{way}-{index}");
                button("quiet icon", "", shift)
                    .class_if(way, true)
                    .id(&id)
                    .label(label)
                    .enabled(to.is_some())
            };
            let remove =
                move || self.removed.set(Some((index, self.change(|set| set.tasks.remove(index)))));
            el("li", "")
                .test_id("set-task")
                .child(task_words(task))
                .child(shift("up", t::move_up(index + 1), index.checked_sub(1)))
                .child(shift(
                    "down",
                    t::move_down(index + 1),
                    Some(index + 1).filter(|&to| to < tasks.len()),
                ))
                .child(button("quiet cross", "×", remove).label(t::remove_task(index + 1)))
        };
        let put_back = self.removed.get().map(|(index, task)| {
            button("plain", t::put_task_back(index + 1), move || {
                let added = self.change(|set| {
                    set.add(task.clone())
                        .map(|()| set.tasks.get_mut(index..).map(|rest| rest.rotate_right(1)))
                });
                self.report.set(added.err().map(Err));
                self.removed.set(None);
            })
        });
        let list = el("ol", "task-list").children(tasks.iter().enumerate().map(row));
        div("contents")
            .child(if tasks.is_empty() { p("soft", t::no_tasks_yet()) } else { list })
            .child(put_back)
    }

    /// Says whether the link's task was added.
    fn add(self, search: &str) -> bool {
        let task = Task::of_link(search, &mut dice(random::seed().random));
        let added = task.and_then(|task| {
            let detail = task.detail_for_teacher();
            self.change(|set| set.add(task).map(|()| t::task_added(set.tasks.len(), detail)))
        });
        let is_added = added.is_ok();
        self.report.set(Some(added));
        is_added
    }

    fn has_task_in_form(self) -> bool {
        self.board.get().differs_from(&self.untouched.get_value())
            || !text_in(PASTED).trim().is_empty()
    }

    fn add_from_form(self) {
        match self.board.get().query() {
            Ok(query) if self.add(&query) => {
                Form::change(self.board, Draft::advance);
                self.untouched.set_value(self.board.get());
            }
            Ok(_) => {}
            Err(fault) => {
                self.report.set(None);
                document::focus(&["#", &fault.field].concat());
            }
        }
    }

    fn adder(self) -> Node {
        let add_pasted = move || {
            let text = text_in(PASTED);
            let link = match pasted_link::find(&text) {
                Some(route) if !Task::is_kind_of(&route) => return self.shell.go(route),
                found => found.map_or(text, |route| route.query(Appearance::default())),
            };
            if self.add(&link) {
                fill_in(PASTED, "");
            }
        };
        let form = live(move || {
            let form = Form::of(self.board);
            // On a button, Enter presses that.
            let add = move || _ = document::focus_is_in("input").then(|| self.add_from_form());
            div("contents").child(form.kinds(KINDS)).child(form.set_up(None).on_enter(add))
        });
        let link = field(PASTED, t::paste_task_link(), String::new(), |_| ()).on_enter(add_pasted);
        let by_link =
            div("row joining").child(link).child(button("plain", t::add_clue(), add_pasted));
        card(t::add_a_task())
            .child(form)
            .child(el("details", "").child(summary(t::task_from_link())).child(by_link))
    }
}
