//! A pupil at work on a set: where they are, what they do, and the ways on.

use crate::app::tasks::{Mark, Pupil, PupilAction, TaskPosition, TaskSet, TasksLink, Work};
use crate::ui::{nim::round::CountedHints, prelude::*};

#[derive(Clone, Copy)]
pub struct AtWork {
    pub pupil: Pupil,
    /// As a link has it.
    set: StoredValue<String>,
    tasks: usize,
    records: Records,
}

impl AtWork {
    pub fn new(set: &TaskSet, pupil: Pupil) -> Self {
        let (written, tasks) = (StoredValue::new(set.write()), set.tasks.len());
        Self { pupil, set: written, tasks, records: use_records() }
    }

    pub fn on_task(self, index: usize) -> OnTask {
        OnTask { at_work: self, index }
    }

    pub fn route(self, position: TaskPosition) -> Route {
        TasksLink::Work(self.set.get_value(), self.pupil.id, position).into()
    }

    /// Where a pupil says who they are.
    pub fn sign_in(self) -> Route {
        TasksLink::Set(self.set.get_value()).into()
    }

    /// It follows what other tabs do.
    pub fn work(self) -> Option<Work> {
        self.records.follow(|store| self.pupil.work(store))
    }
}

/// A task's components find it as their context.
#[derive(Clone, Copy)]
pub struct OnTask {
    at_work: AtWork,
    index: usize,
}

pub fn use_task() -> OnTask {
    expect_context()
}

impl OnTask {
    fn work(self) -> Option<Work> {
        untrack(|| self.at_work.work())
    }

    pub fn mark(self) -> Mark {
        self.work().map(|work| work.mark(self.index)).unwrap_or_default()
    }

    pub fn note(self, action: PupilAction) {
        self.at_work.records.with(|store| self.at_work.pupil.note(self.index, action, store));
    }

    pub fn counted_hints(self) -> CountedHints {
        let taken = self.work().map(|work| work.hints(self.index)).unwrap_or_default();
        CountedHints {
            taken: StoredValue::new(taken),
            note: Callback::new(move |name| self.note(PupilAction::Hint(name))),
        }
    }

    /// The task's round, of which each change is noted.
    pub fn round<R: Round + Send + Sync + 'static>(
        self,
        setup: &R::Setup,
        action: fn(&R) -> Option<PupilAction>,
    ) -> RoundSignal<R> {
        let round = RoundSignal::open_apart(setup, self.at_work.pupil.scope(self.index));
        Effect::new(move || {
            if let Some(action) = action(&round.read()) {
                self.note(action);
            }
        });
        round
    }
}

#[component]
pub fn TaskScreen(#[prop(optional, into)] tools: ViewFnOnce, children: Children) -> impl IntoView {
    let OnTask { at_work, index } = use_task();
    let title = t::task_number_of(index + 1, at_work.tasks);
    let parent = at_work.route(TaskPosition::List);
    view! { <Screen class="game task" title parent tools>{children()}</Screen> }
}

/// Leads to the next open task, or after the last to the list. That takes this task's place in the
/// history, so that Back leads to the list.
#[component]
pub fn NextTaskButton(
    class: &'static str,
    #[prop(optional)] inherits_focus: bool,
) -> impl IntoView {
    let (task, navigator) = (use_task(), use_navigator());
    let next = task.work().and_then(|work| work.next_task(task.index + 1));
    let go = move || {
        navigator.replace(task.at_work.route(next.map_or(TaskPosition::List, TaskPosition::Task)))
    };
    view! {
        <Button class test_id="next-task" inherits_focus on_press=go>
            {if next.is_some() { t::next_task() } else { t::to_the_list() }}
        </Button>
    }
}
