//! A pupil at work on a set: where they are, what they do, and the ways on.

use leptos::prelude::*;

use super::page::page;
use crate::{
    app::{
        round::Round,
        routes::Route,
        tasks::{Mark, Pupil, PupilAction, TaskPosition, TaskSet, TasksLink, Work},
        text as t,
    },
    ui::{
        kit::{Child, Node, button, div, watch},
        nim::CountedHints,
        session::Session,
        shell::Shell,
    },
};

#[derive(Clone, Copy)]
pub struct Sitting {
    pub shell: Shell,
    pub pupil: Pupil,
    /// As a link has it.
    set: StoredValue<String>,
    tasks: usize,
    task: usize,
}

impl Sitting {
    pub fn new(shell: Shell, set: &TaskSet, pupil: Pupil) -> Self {
        Self { shell, pupil, set: StoredValue::new(set.write()), tasks: set.tasks.len(), task: 0 }
    }

    pub fn at(self, task: usize) -> Self {
        Self { task, ..self }
    }

    pub fn route(self, place: TaskPosition) -> Route {
        TasksLink::Work(self.set.get_value(), self.pupil.id, place).into()
    }

    /// Where a pupil says who they are.
    pub fn door(self) -> Route {
        TasksLink::Set(self.set.get_value()).into()
    }

    /// It follows what other tabs do.
    pub fn work(self) -> Option<Work> {
        self.shell.records(|store| self.pupil.work(store))
    }

    pub fn mark(self) -> Mark {
        untrack(|| self.work()).map(|work| work.mark(self.task)).unwrap_or_default()
    }

    pub fn note(self, deed: PupilAction) {
        self.shell.store(|store| self.pupil.note(self.task, deed, store));
    }

    pub fn hinted(self) -> CountedHints {
        let taken = untrack(|| self.work()).map(|work| work.hints(self.task)).unwrap_or_default();
        let note = Callback::new(move |name| self.note(PupilAction::Hint(name)));
        CountedHints { taken: StoredValue::new(taken), note }
    }

    /// The task's round, of which each change is noted.
    pub fn session<R: Round + Send + Sync + 'static>(
        self,
        setup: &R::Setup,
        deed: fn(&R) -> Option<PupilAction>,
    ) -> Session<R> {
        let session = Session::open_apart(self.shell, setup, self.pupil.scope(self.task));
        watch(move || deed(&session.get()).into_iter().for_each(|deed| self.note(deed)));
        session
    }

    /// The button to the next open task, or after the last to the list. It takes this task's
    /// place in the history, so that Back leads to the list.
    pub fn onward(self, class: &str) -> Node {
        let next = untrack(|| self.work()).and_then(|work| work.next_task(self.task + 1));
        let label = if next.is_some() { t::next_task() } else { t::to_the_list() };
        let go = move || {
            self.shell.replace(self.route(next.map_or(TaskPosition::List, TaskPosition::Task)))
        };
        button(class, label, go).test_id("next-task")
    }

    pub fn frame(self, tools: impl Child, content: impl Child) -> Node {
        let place = (t::task_number_of(self.task + 1, self.tasks), self.route(TaskPosition::List));
        page(self.shell, "game task", place, tools, div("contents").child(content))
    }
}
