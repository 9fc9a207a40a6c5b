//! Asking the solver's worker.

use std::{cell::Cell, rc::Rc};

use crate::app::{
    bulls::{GuessCost, SolverRequest, SolverResponse},
    load_failure::LoadFailure,
    store::to_json,
};
use crate::engine::bulls::Game;
use crate::ui::{prelude::*, worker::Worker};

thread_local! {
    static WORKER: Worker = Worker::new("solver");
    static LATEST: Cell<u32> = const { Cell::new(0) };
}

#[derive(Clone, Default)]
struct Exchange {
    request: Option<SolverRequest>,
    response: Option<SolverResponse>,
    failure: Option<LoadFailure>,
}

/// One component's latest request to the solver, and what has come of it.
#[derive(Clone, Copy, Default)]
pub struct Solver(RwSignal<Exchange>);

impl Solver {
    /// Loads the worker ahead of its first request.
    pub fn preload() {
        WORKER.with(|worker| worker.send(String::new()));
    }

    pub fn ask(self, request: SolverRequest) {
        let id = LATEST.get() + 1;
        LATEST.set(id);
        let message = to_json(&SolverRequest { id, ..request.clone() });
        let asked = Exchange { request: Some(request), ..Exchange::default() };
        self.0.set(asked.clone());
        WORKER.with(|worker| {
            worker.listen(Rc::new(move |message| match message {
                Ok(message) => {
                    let response = serde_json::from_str::<SolverResponse>(&message).ok();
                    if response.as_ref().is_some_and(|response| response.id == id) {
                        self.0.try_set(Exchange { response, ..asked.clone() });
                    }
                }
                Err(failure) => {
                    _ = self.0.try_set(Exchange { failure: Some(failure), ..asked.clone() })
                }
            }));
            worker.send(message);
        });
    }

    /// `None` until the solver has answered this very request.
    pub fn answer_to(self, request: &SolverRequest) -> Option<SolverResponse> {
        self.is_asked(request).then(|| self.0.read().response.clone())?
    }

    pub fn is_asked(self, request: &SolverRequest) -> bool {
        self.0.read().request.as_ref() == Some(request)
    }

    /// For an effect that works through several rounds. It asks for this one's costs unless it has.
    pub fn costs_of(self, game: &Game) -> Option<Vec<GuessCost>> {
        let request = SolverRequest::review(game);
        if !self.is_asked(&request) {
            self.ask(request.clone());
        }
        self.answer_to(&request)?.exact_costs().map(<[_]>::to_vec)
    }

    pub fn has_failed(self) -> bool {
        self.0.read().failure.is_some()
    }
}

/// Where the solver could not be loaded, this says so in the place of its children.
#[component]
pub fn UnlessSolverFailed(
    solver: Solver,
    #[prop(optional)] children: Option<ChildrenFn>,
) -> impl IntoView {
    let failure = Memo::new(move |_| solver.0.read().failure.clone());
    let retry = move || {
        if let Some(request) = solver.0.get().request {
            solver.ask(request);
        }
    };
    let fallback = move || children.as_ref().map(|children| children());
    view! {
        <IfSome value=move || failure.get() fallback let:failure>
            <LoadFailed class="quiet" loss=t::solver_missing() failure=failure.get_untracked() on_retry=retry />
        </IfSome>
    }
}
