//! Asking the solver.

use std::{cell::Cell, rc::Rc};

use leptos::prelude::*;

use crate::{
    app::{
        bulls::{Answer, Question},
        store::to_json,
    },
    ui::{
        kit::{Node, button, div, refusal},
        text as t,
        worker::Worker,
    },
};

thread_local! {
    static SOLVER: Worker = Worker::new("solver");
    static LATEST: Cell<u32> = const { Cell::new(0) };
}

#[derive(Clone, Default)]
struct Heard {
    question: Option<Question>,
    answer: Option<Answer>,
    has_failed: bool,
}

/// The solver's answer to the latest question of one view.
#[derive(Clone, Copy, Default)]
pub struct Advice(RwSignal<Heard>);

impl Advice {
    pub fn ask(self, question: Question) {
        let id = LATEST.get() + 1;
        LATEST.set(id);
        let message = to_json(&Question { id, ..question.clone() });
        let asked = Heard { question: Some(question), ..Heard::default() };
        self.0.set(asked.clone());
        SOLVER.with(|solver| {
            solver.listen(Rc::new(move |message| {
                let answer = message
                    .as_ref()
                    .and_then(|message| serde_json::from_str::<Answer>(message).ok());
                if answer.as_ref().is_none_or(|answer| answer.id == id) {
                    self.0.set(Heard { has_failed: answer.is_none(), answer, ..asked.clone() });
                }
            }));
            solver.send(message);
        });
    }

    /// `None` until the solver has answered this very question.
    pub fn answer_to(self, question: &Question) -> Option<Answer> {
        let heard = self.0.get();
        heard.answer.filter(|_| heard.question.as_ref() == Some(question))
    }

    pub fn is_asked(self, question: &Question) -> bool {
        self.0.get().question.as_ref() == Some(question)
    }

    pub fn failure(self) -> Option<Node> {
        let Heard { question, has_failed, .. } = self.0.get();
        let question = question.filter(|_| has_failed)?;
        let again = button("plain", t::load_again(), move || self.ask(question.clone()));
        Some(div("row").child(refusal(t::solver_missing()).class_if("grow", true)).child(again))
    }
}

/// Loads the worker ahead of its first question.
pub fn warm_up() {
    SOLVER.with(|solver| solver.send(String::new()));
}
