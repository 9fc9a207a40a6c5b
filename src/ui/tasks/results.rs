//! The teacher's table, and the field that takes result codes.

use leptos::prelude::*;

use super::page::{eraser, page};
use crate::{
    app::{
        base::choices::Desk,
        tasks::{ClassTable, Intake, Library, Mark, Outcome, Separator, TasksLink, csv},
        text as t,
    },
    platform::files,
    ui::{
        kit::{Node, button, card, div, el, fill_in, live, p, refusal, span, text_area, text_in},
        shell::Shell,
    },
};

const PASTED: &str = "pasted-codes";

/// `intake` is that of the link that has led here.
pub fn screen(shell: Shell, id: u32, intake: Intake) -> Node {
    let (set, intake) = (shell.store(|store| Library(store).find(id)), RwSignal::new(intake));
    let parent = if set.is_some() { TasksLink::Own(id, Desk::Share) } else { TasksLink::Overview };
    let title = t::results_of(label(shell, id));
    let add_to = move |id| {
        let taken = shell.store(|store| Intake::of_text(id, &text_in(PASTED), store));
        fill_in(PASTED, &taken.left_over);
        intake.set(taken);
        shell.records_changed();
    };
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
        intake.set(Intake::default());
        shell.records_changed();
    };
    let table = live(move || {
        let table = shell.records(|store| ClassTable::of(id, set.clone(), store));
        match table.rows.is_empty() {
            true => p("soft", t::no_results_yet()),
            false => class(table).child(eraser(shell, t::erase_table(), erase)),
        }
    });
    page(shell, "task-set", (title, parent.into()), "", div("stack").child(entry).child(table))
}

fn label(shell: Shell, id: u32) -> String {
    let known = shell.store(|store| Library(store).find(id).map(|set| Library(store).label(&set)));
    known.unwrap_or_else(t::unknown_set)
}

fn class(table: ClassTable) -> Node {
    let hardest = table.hardest();
    let verdict = match hardest {
        Some(task) => {
            let detail = table.set.as_ref().map(|set| set.tasks[task].detail_for_teacher());
            p("", el("b", "").child(t::hardest_was(table.task_name(task))))
                .data("data-task", &(task + 1))
                .child(" ")
                .child(span("soft", detail))
                .child(el("br", ""))
                .child(table.verdict(task))
        }
        None => p("", t::nothing_was_hard()),
    };
    let title = table.set.as_ref().map_or_else(t::task_set, |set| set.name());
    let downloads = Separator::both().map(|separator| {
        let (file, name) = (csv(&table, separator), t::csv_file_name(&title));
        button("plain grow", separator.label(), move || _ = files::save(&name, &file))
    });
    card(t::pupils(table.rows.len()))
        .child(verdict.test_id("hardest"))
        .child(
            div("class-table")
                .attr("tabindex", "0")
                .role("group")
                .label(t::results())
                .child(grid(&table, hardest)),
        )
        .child(p("soft", t::table_legend()))
        .child(table.set.is_none().then(|| p("soft", t::unknown_set_help())))
        .child(div("row exports").children(downloads))
}

fn grid(table: &ClassTable, hardest: Option<usize>) -> Node {
    let heading = |scope| el("th", "").attr("scope", scope);
    let column = |task| {
        heading("col")
            .class_if("hardest", hardest == Some(task))
            .attr("title", table.task_name(task))
            .child(span("", task as u32 + 1).decorative())
            .child(span("unseen", table.task_name(task)))
    };
    let row = |(name, marks): &(String, Vec<Mark>)| {
        let solved = marks.iter().filter(|mark| mark.outcome == Outcome::Solved).count();
        let total = t::solved_of(solved, marks.len());
        el("tr", "")
            .test_id("pupil-row")
            .child(heading("row").attr("data-total", total).child(name.clone()))
            .children(marks.iter().copied().map(cell))
    };
    let head = el("tr", "")
        .child(heading("col").child(t::nickname()))
        .children((0..table.tasks).map(column));
    let sums = (0..table.tasks).map(|task| el("td", "").child(table.solved(task) as u32));
    el("table", "")
        .child(el("thead", "").child(head))
        .child(el("tbody", "").children(table.rows.iter().map(row)))
        .child(
            el("tfoot", "")
                .child(el("tr", "").child(heading("row").child(t::solved_by())).children(sums)),
        )
}

fn cell(mark: Mark) -> Node {
    let counts =
        (mark.outcome != Outcome::Open).then(|| format!("{} · {}", mark.tries, mark.hints));
    el("td", "")
        .attr("data-outcome", mark.outcome.name())
        .data("data-tries", &mark.tries)
        .data("data-hints", &mark.hints)
        .attr("title", mark.words())
        .child(el("b", "").decorative().child(mark.outcome.sign()))
        .child(el("small", "").decorative().child(counts))
        .child(span("unseen", mark.words()))
}
