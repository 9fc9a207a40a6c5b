//! The teacher's table. It may have thousands of cells, so a row is drawn once, and a few at a time.

use crate::app::tasks::{ClassTable, Mark, Row, Separator, csv};
use crate::platform::files;
use crate::ui::prelude::*;

/// The styles lay the rows out one by one, which takes their roles from them in some browsers. So each
/// element names its role.
#[component]
pub fn ClassTableCard(table: RwSignal<Option<ClassTable>>, children: Children) -> impl IntoView {
    let download = move |separator: Separator| {
        let save = move |table: &ClassTable| {
            let title = table.set.as_ref().map_or_else(t::task_set, |set| set.name());
            files::save(&t::csv_file_name(title), &csv(table, separator))
        };
        view! {
            <Button class="plain grow" on_press=move || _ = table.read().as_ref().map(save)>{separator.label()}</Button>
        }
    };
    let is_unknown = move || table.read().as_ref().is_some_and(|table| table.set.is_none());
    view! {
        <Card title=move || t::pupils(table.read().as_ref().map_or(0, |table| table.rows.len()))>
            {move || table.read().as_ref().map(hardest_task)}
            <div class="class-table" tabindex="0" role="group" aria-label=t::results()>
                <table role="table">
                    <thead role="rowgroup">{move || table.read().as_ref().map(head)}</thead>
                    <tbody role="rowgroup"><Rows table /></tbody>
                    <tfoot role="rowgroup">{move || table.read().as_ref().map(sums)}</tfoot>
                </table>
            </div>
            <p class="soft">{t::table_legend()}</p>
            <Message class="soft" text=move || is_unknown().then(t::unknown_set_help) />
            <div class="row exports">{Separator::both().map(download)}</div>
            {children()}
        </Card>
    }
}

fn hardest_task(table: &ClassTable) -> impl IntoView + use<> {
    let Some(task) = table.hardest() else {
        return Either::Left(view! { <p data-testid="hardest">{t::nothing_was_hard()}</p> });
    };
    let title = t::hardest_was(table.task_name(task));
    let caption =
        table.set.as_ref().map(|set| set.tasks[task].detail_for_teacher()).unwrap_or_default();
    Either::Right(view! {
        <p data-testid="hardest" data-task=task + 1><Captioned title caption /><br />{table.verdict(task)}</p>
    })
}

fn head(table: &ClassTable) -> impl IntoView + use<> {
    let hardest = table.hardest();
    let column = |task| {
        view! {
            <th role="columnheader" class:hardest=hardest == Some(task) title=table.task_name(task)>
                <span aria-hidden="true">{task + 1}</span>
                <span class="unseen">{table.task_name(task)}</span>
            </th>
        }
    };
    view! {
        <tr role="row"><th role="columnheader">{t::nickname()}</th>{(0..table.tasks).map(column).collect_view()}</tr>
    }
}

fn sums(table: &ClassTable) -> impl IntoView + use<> {
    let sum = |task| view! { <td role="cell">{table.solved(task)}</td> };
    view! { <tr role="row"><th role="rowheader">{t::solved_by()}</th>{(0..table.tasks).map(sum).collect_view()}</tr> }
}

#[component]
fn Rows(table: RwSignal<Option<ClassTable>>) -> impl IntoView {
    let (drawn, next_frame) = (RwSignal::new(Vec::<Row>::new()), Trigger::new());
    Effect::new(move || {
        next_frame.track();
        if let Some(table) = &*table.read() {
            let next = table.next_rows(&drawn.read_untracked());
            if next.len() < table.rows.len() {
                after(0, move || next_frame.notify());
            }
            drawn.set(next);
        }
    });
    view! { <For each=move || drawn.get() key=Row::clone let((name, marks))><PupilRow name marks /></For> }
}

#[component]
fn PupilRow(name: String, marks: Vec<Mark>) -> impl IntoView {
    let total = Mark::total(&marks);
    let cell = |mark: Mark| {
        let (Mark { outcome, tries, hints, .. }, words) = (mark, mark.words());
        view! {
            <td
                role="cell"
                title=words.clone()
                aria-label=words.clone()
                data-outcome=outcome.name()
                data-tries=tries
                data-hints=hints
            >
                {mark.cell()}
            </td>
        }
    };
    view! {
        <tr role="row" data-testid="pupil-row">
            <th role="rowheader" data-total=total>{name}</th>
            {marks.into_iter().map(cell).collect_view()}
        </tr>
    }
}
