//! Putting a set together.

use super::task_list::{Editor, TaskList};
use crate::app::{
    base::choices::{BoardKind, TeacherTab},
    builder::Draft,
    pasted_link,
    routes::Appearance,
    tasks::{SetDraft, Task, TaskSet, TasksLink},
};
use crate::platform::document;
use crate::ui::{
    builder::{BoardFields, Form, KindSwitch},
    prelude::*,
};

const KINDS: &[BoardKind] = &[
    BoardKind::Puzzle,
    BoardKind::Nim,
    BoardKind::Stage,
    BoardKind::Safe,
    BoardKind::Values,
    BoardKind::Lock,
    BoardKind::Bulls,
];

#[component]
pub fn EditorScreen(
    /// The set that is changed. Without one, it is a new set.
    #[prop(optional)]
    origin: Option<TaskSet>,
) -> impl IntoView {
    let (records, navigator, editor) = (use_records(), use_navigator(), Editor::open(origin));
    let SetDraft { origin, set } = editor.draft.get_untracked();
    let parent = move || {
        Route::from(origin.map_or(TasksLink::Overview, |id| TasksLink::Own(id, TeacherTab::Share)))
    };
    let form = Form::provide(RwSignal::new(Draft::for_task()));
    let pasted = NodeRef::<html::Input>::new();
    // The form as it was when it held no task of the teacher's: at first, and after each Add.
    let untouched = StoredValue::new(Draft::for_task());
    let add = move || match form.draft.get().query() {
        Ok(query) if editor.add(&query) => {
            form.draft.update(Draft::advance);
            untouched.set_value(form.draft.get());
        }
        Ok(_) => {}
        Err(_) => {
            editor.report.set(None);
            form.point_at_fault.notify();
        }
    };
    let title_fault = RwSignal::new(None);
    let rename =
        move |typed: String| title_fault.set(editor.change(|set| set.rename(&typed)).err());
    let finish = move || {
        let has_pasted = pasted.get().is_some_and(|field| !field.value().trim().is_empty());
        let reminder = Some(Err(t::task_not_added()));
        if (has_pasted || form.draft.read().differs_from(&untouched.read_value()))
            && editor.report.get() != reminder
        {
            return editor.report.set(reminder);
        }
        match title_fault
            .get()
            .map_or_else(|| records.with(|store| editor.draft.get().finish(store)), Err)
        {
            Ok(id) => navigator.replace(TasksLink::Own(id, TeacherTab::Share).into()),
            Err(why) => editor.report.set(Some(Err(why))),
        }
    };
    let discard = move || {
        records.with(|store| editor.draft.get().discard(store));
        navigator.replace(parent());
    };
    let tasks = move || {
        view! {
            <div class="card">
                <TaskList editor />
                <Message class="soft" text=origin.map(|_| t::changed_set_has_new_link()) />
                <EraseButton text=t::discard_changes() on_confirm=discard />
            </div>
        }
    };
    let adder = move || view! { <AddTaskCard editor pasted on_add=add /> };
    let count = move || editor.draft.read().set.tasks.len();
    let above_buttons = move || {
        view! {
            <div class="report" role="status">
                <Refusal text=move || editor.report.get()?.err() />
                <Message class="good" text=move || editor.report.get()?.ok() />
            </div>
        }
    };
    let buttons = move || {
        let class = move || if count() == 0 { "plain grow" } else { "go grow" };
        view! {
            <Button class="plain grow adding" test_id="add-task" on_press=add>{t::add_this_task()}</Button>
            <Button class test_id="finish-set" on_press=finish>{move || t::done_with(count())}</Button>
        }
    };
    view! {
        <Screen title=if origin.is_some() { t::change_set() } else { t::new_set() } parent=parent()>
            <Docked above_buttons buttons>
                <div class="columns editor">
                    <div class="card naming">
                        <Field id="set-title" title=t::set_title_field() value=set.title on_input=rename />
                        <Refusal text=title_fault />
                    </div>
                    {if origin.is_some() { (tasks(), adder()).into_any() } else { (adder(), tasks()).into_any() }}
                </div>
            </Docked>
        </Screen>
    }
}

#[component]
fn AddTaskCard(
    editor: Editor,
    pasted: NodeRef<html::Input>,
    #[prop(into)] on_add: Callback<()>,
) -> impl IntoView {
    let navigator = use_navigator();
    let on_submit = move |text: String| {
        let link = match pasted_link::find(&text) {
            Some(route) if !Task::is_kind_of(&route) => return navigator.go(route),
            found => found.map_or(text, |route| route.query(Appearance::default())),
        };
        if editor.add(&link) {
            pasted.get().inspect(|field| field.set_value(""));
        }
    };
    // On a button, Enter presses that.
    let add_from_field = move || _ = document::focus_is_in("input").then(|| on_add.run(()));
    view! {
        <Card title=t::add_a_task()>
            <KindSwitch options=KINDS />
            <div class="contents" on:keydown=on_enter(add_from_field)><BoardFields /></div>
            <Folded summary=t::task_from_link()>
                <FieldWithButton
                    id="pasted-task"
                    title=t::paste_task_link()
                    button=t::add_clue()
                    node_ref=pasted
                    on_submit
                />
            </Folded>
        </Card>
    }
}
