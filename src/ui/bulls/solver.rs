//! Asking the solver.

use std::{cell::Cell, rc::Rc};

use leptos::prelude::*;

use crate::{
    app::{
        bulls::{SolverRequest, SolverResponse},
        load_failure::LoadFailure,
        store::to_json,
        text as t,
    },
    ui::{chunk::not_loaded, kit::Node, worker::Worker},
};

thread_local! {
    static SOLVER: Worker = Worker::new("solver");
    static LATEST: Cell<u32> = const { Cell::new(0) };
}

#[derive(Clone, Default)]
struct Exchange {
    question: Option<SolverRequest>,
    answer: Option<SolverResponse>,
    failure: Option<LoadFailure>,
}

/// The solver's answer to the latest question of one view.
#[derive(Clone, Copy, Default)]
pub struct Advice(RwSignal<Exchange>);

impl Advice {
    pub fn ask(self, question: SolverRequest) {
        let id = LATEST.get() + 1;
        LATEST.set(id);
        let message = to_json(&SolverRequest { id, ..question.clone() });
        let asked = Exchange { question: Some(question), ..Exchange::default() };
        self.0.set(asked.clone());
        SOLVER.with(|solver| {
            solver.listen(Rc::new(move |message| match message {
                Ok(message) => {
                    let answer = serde_json::from_str::<SolverResponse>(&message).ok();
                    if answer.as_ref().is_some_and(|answer| answer.id == id) {
                        self.0.set(Exchange { answer, ..asked.clone() });
                    }
                }
                Err(failure) => self.0.set(Exchange { failure: Some(failure), ..asked.clone() }),
            }));
            solver.send(message);
        });
    }

    /// `None` until the solver has answered this very question.
    pub fn answer_to(self, question: &SolverRequest) -> Option<SolverResponse> {
        let exchange = self.0.get();
        exchange.answer.filter(|_| exchange.question.as_ref() == Some(question))
    }

    pub fn is_asked(self, question: &SolverRequest) -> bool {
        self.0.get().question.as_ref() == Some(question)
    }

    pub fn failure(self) -> Option<Node> {
        let Exchange { question, failure, .. } = self.0.get();
        let (question, failure) = question.zip(failure)?;
        Some(not_loaded("quiet", t::solver_missing(), failure, move || self.ask(question.clone())))
    }
}

/// Loads the worker ahead of its first question.
pub fn load() {
    SOLVER.with(|solver| solver.send(String::new()));
}
