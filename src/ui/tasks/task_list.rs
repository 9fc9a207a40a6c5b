//! The tasks of a set that is being edited: adding, moving and removing them.

use crate::app::tasks::{SetDraft, Task, TaskSet};
use crate::engine::dice;
use crate::platform::random;
use crate::ui::prelude::*;

#[derive(Clone, Copy)]
pub struct Editor {
    pub draft: RwSignal<SetDraft>,
    /// What became of the latest try to add a task, or to finish.
    pub report: RwSignal<Option<Result<String, String>>>,
    records: Records,
}

impl Editor {
    pub fn open(origin: Option<TaskSet>) -> Self {
        let records = use_records();
        let draft = RwSignal::new(records.with(|store| SetDraft::open(origin.as_ref(), store)));
        // Another tab may be adding to the same draft.
        Effect::new(move || {
            draft.set(records.follow(|store| SetDraft::open(origin.as_ref(), store)))
        });
        Self { draft, report: RwSignal::default(), records }
    }

    /// Changes the set, and saves the draft.
    pub fn change<T>(self, change: impl FnOnce(&mut TaskSet) -> T) -> T {
        let mut draft = self.draft.write();
        let value = change(&mut draft.set);
        self.records.with(|store| draft.save(store));
        self.report.set(None);
        value
    }

    /// Says whether the link's task was added.
    pub fn add(self, search: &str) -> bool {
        let added = Task::of_link(search, &mut dice(random::seed().random)).and_then(|task| {
            let detail = task.detail_for_teacher();
            self.change(|set| set.add(task).map(|()| t::task_added(set.tasks.len(), detail)))
        });
        let is_added = added.is_ok();
        self.report.set(Some(added));
        is_added
    }
}

#[component]
pub fn TaskList(editor: Editor) -> impl IntoView {
    let count = Memo::new(move |_| editor.draft.read().set.tasks.len());
    // The task that was removed last, with its index. And the arrow that is to have the focus after a move.
    let (removed, moved) = (RwSignal::new(None::<(usize, Task)>), RwSignal::new(None));
    let arrow = move |index: usize, way: &'static str, label: String, to: fn(usize) -> usize| {
        let (button, to) = (NodeRef::<html::Button>::new(), to(index));
        Effect::watch(
            move || moved.get(),
            move |moved, _, _| *moved == Some((index, way)) && focus(button),
            false,
        );
        let shift = move || {
            editor.change(|set| set.tasks.swap(index, to));
            moved.set(Some((to, way)));
        };
        let class = if way == "up" { "quiet icon up" } else { "quiet icon down" };
        view! {
            <Button
                class
                id=format!("{way}-{index}")
                label
                enabled=move || to < count.get()
                node_ref=button
                on_press=shift
            />
        }
    };
    let row = move |index: usize| {
        let task = move || {
            let task = editor.draft.read().set.tasks.get(index)?.clone();
            Some(view! { <Captioned title=task.title() caption=task.detail_for_teacher() /> })
        };
        let remove =
            move || removed.set(Some((index, editor.change(|set| set.tasks.remove(index)))));
        view! {
            <li data-testid="set-task">
                <p class="grow">{task}</p>
                {arrow(index, "up", t::move_up(index + 1), |index| index.wrapping_sub(1))}
                {arrow(index, "down", t::move_down(index + 1), |index| index + 1)}
                <Button class="quiet cross" label=t::remove_task(index + 1) on_press=remove>"×"</Button>
            </li>
        }
    };
    let put_back = move || {
        let Some((index, task)) = removed.write().take() else { return };
        let added = editor.change(|set| {
            set.add(task).map(|()| set.tasks.get_mut(index..).map(|rest| rest.rotate_right(1)))
        });
        editor.report.set(added.err().map(Err));
    };
    view! {
        <Show when=move || count.get() != 0 fallback=|| view! { <p class="soft">{t::no_tasks_yet()}</p> }>
            <ol class="task-list"><For each=move || 0..count.get() key=|&index| index children=row /></ol>
        </Show>
        <IfSome value=move || removed.read().as_ref().map(|(index, _)| index + 1) let:number>
            <Button class="plain" on_press=put_back>{move || t::put_task_back(number.get())}</Button>
        </IfSome>
    }
}
