//! Asking the solver.

use std::{cell::Cell, rc::Rc};

use leptos::prelude::*;

use crate::{
    app::{
        bulls::{Answer, Question},
        store::{from_json, to_json},
        text as t,
    },
    ui::{components::Pending, worker::Worker},
};

thread_local! {
    static SOLVER: Worker = Worker::new("solver");
    static LATEST_ID: Cell<u32> = const { Cell::new(0) };
}

#[derive(Clone, Default)]
struct Exchange {
    question: Option<Question>,
    answer: Option<Answer>,
    has_failed: bool,
}

/// The solver's answer to the latest question of one view.
#[derive(Clone, Copy, Default)]
pub struct Advice(RwSignal<Exchange>);

impl Advice {
    pub fn ask(self, question: Question) {
        let id = LATEST_ID.get() + 1;
        LATEST_ID.set(id);
        let message = to_json(&Question { id, ..question.clone() });
        let asked = Exchange { question: Some(question), ..Exchange::default() };
        self.0.set(asked.clone());
        let hear = move |message: Option<String>| {
            let answer = message.as_deref().and_then(from_json::<Answer>);
            if answer.as_ref().is_none_or(|answer| answer.id == id) {
                self.0.try_set(Exchange { has_failed: answer.is_none(), answer, ..asked.clone() });
            }
        };
        SOLVER.with(|solver| {
            solver.listen(Rc::new(hear));
            solver.send(message);
        });
    }

    /// It has been asked this very question, and has not failed.
    pub fn is_working_on(self, question: &Question) -> bool {
        let exchange = self.0.read();
        exchange.question.as_ref() == Some(question) && !exchange.has_failed
    }

    /// `None` until the solver has answered this very question.
    pub fn answer_to(self, question: &Question) -> Option<Answer> {
        self.is_working_on(question).then(|| self.0.get().answer)?
    }
}

#[component]
pub fn SolverFailure(advice: Advice) -> impl IntoView {
    let has_failed = Memo::new(move |_| advice.0.read().has_failed);
    let ask_again = move || advice.0.get().question.map_or((), |question| advice.ask(question));
    view! { <Pending is_aside=true failure=t::solver_missing has_failed on_retry=ask_again /> }
}

/// Starts the worker ahead of its first question.
pub fn load() {
    SOLVER.with(|solver| solver.send(String::new()));
}
