//! A set's results: the field that takes result codes, and what became of them.

use leptos::{prelude::*, task::spawn_local};

use super::{
    class_table,
    page::{eraser, page},
};
use crate::{
    app::{
        base::choices::TeacherTab,
        pasted_link,
        tasks::{ClassTable, CodeImport, Library, MOST_PASTED, ResultCode, TasksLink},
        text as t,
    },
    ui::{
        kit::{Node, after, button, div, fill_in, live, p, refusal, text_area, text_in, watch},
        shell::Shell,
    },
};

const PASTED: &str = "pasted-codes";
/// Another tab stores its codes one by one. The table is read once they pause, in milliseconds.
const SETTLE: u32 = 100;

/// `linked` are the codes in the link that has led here.
pub fn screen(shell: Shell, id: u32, linked: Option<String>) -> Node {
    let set = StoredValue::new(shell.store(|store| Library(store).find(id)));
    let parent =
        set.get_value().map_or(TasksLink::Overview, |_| TasksLink::Own(id, TeacherTab::Share));
    let (intake, table) = (RwSignal::new(CodeImport::default()), RwSignal::new(None));
    let read_table = move || async move {
        if let Some(set) = set.try_get_value() {
            table.try_set(Some(ClassTable::of(id, set, shell).await));
        }
    };
    // It goes on to its end even if the teacher leaves the screen.
    let is_taking = RwSignal::new(false);
    let take = move |id, text: String| {
        is_taking.set(true);
        spawn_local(async move {
            let taken = CodeImport::of_text(id, &text, shell).await;
            if !is_taking.is_disposed() {
                fill_in(PASTED, &taken.left_over);
            }
            read_table().await;
            intake.try_set(taken);
            is_taking.try_set(false);
        });
    };
    let add_to = move |id| {
        let text = text_in(PASTED);
        let has_codes = text.len() > MOST_PASTED || ResultCode::found_in(&text).next().is_some();
        match (!has_codes).then(|| pasted_link::find(&text)).flatten() {
            Some(route) => shell.go(route),
            None if is_taking.get() => {}
            None => take(id, text),
        }
    };
    match linked {
        Some(codes) => take(id, codes),
        None => spawn_local(read_table()),
    }
    let is_first = StoredValue::new(true);
    watch(move || {
        shell.records(|_| ());
        if !std::mem::take(&mut *is_first.write_value()) {
            after(SETTLE, move || spawn_local(read_table()));
        }
    });
    let report = live(move || {
        let intake = intake.get();
        let elsewhere = intake.other_sets.iter().filter(|&&other| other != id).map(|&other| {
            button("plain", t::add_to_table_of(label(shell, other)), move || add_to(other))
        });
        let elsewhere: Vec<_> = elsewhere.collect();
        div("titled")
            .child(p("good", intake.summary()))
            .children(intake.refusals.into_iter().map(refusal))
            .children(elsewhere)
    });
    let entry = div("card")
        .child(text_area(PASTED, t::paste_codes(), 3))
        .child(button("go", t::add_to_table(), move || add_to(id)).test_id("add-codes"))
        .child(div("").role("status").test_id("intake").child(report));
    let erase = move || {
        shell.store(|store| ClassTable::erase(id, store));
        intake.set(CodeImport::default());
        spawn_local(read_table());
    };
    let has_rows = Memo::new(move |_| {
        table.with(|it: &Option<ClassTable>| Some(!it.as_ref()?.rows.is_empty()))
    });
    let class = live(move || {
        has_rows.get().map(|has_rows| match has_rows {
            true => class_table::view(table).child(eraser(shell, t::erase_table(), erase)),
            false => p("soft", t::no_results_yet()),
        })
    });
    let title = t::results_of(label(shell, id));
    page(shell, "task-set", (title, parent.into()), "", div("stack").child(entry).child(class))
}

fn label(shell: Shell, id: u32) -> String {
    let known = shell.store(|store| Library(store).find(id).map(|set| Library(store).label(&set)));
    known.unwrap_or_else(t::unknown_set)
}
