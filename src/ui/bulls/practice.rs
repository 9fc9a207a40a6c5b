//! The help that a practice round gives: the secrets left, a warning, hints, and the best guess.

use std::sync::Arc;

use leptos::prelude::*;

use super::{help::Help, hints::Hints, pad::Pad, solver::Advice};
use crate::{
    app::{
        bulls::{BullsRound, SolverRequest, practice},
        text as t,
    },
    engine::bulls::{Code, candidates, reasoning::Cited},
    ui::{
        kit::{Node, button, div, p, span, watch},
        session::Session,
    },
};

#[derive(Clone, Copy)]
struct Practice {
    session: Session<BullsRound>,
    hints: Hints,
    best: Advice,
    cost: Advice,
    /// A guess that cannot be the secret, while the solver finds out whether it is a best one.
    judged: RwSignal<Option<Code>>,
    warned_of: StoredValue<Option<Code>>,
}

pub fn help(session: Session<BullsRound>) -> Arc<dyn Help> {
    let hints = Hints::in_round(session, None);
    let (best, cost) = Default::default();
    let (judged, warned_of) = Default::default();
    Arc::new(Practice { session, hints, best, cost, judged, warned_of })
}

impl Practice {
    fn candidates(self) -> Vec<Code> {
        let game = self.session.get().game;
        candidates(game.length(), game.turns())
    }

    /// `None` until the solver has told. Without a solver, no guess is known to be best.
    fn is_best(self, guess: Code) -> Option<bool> {
        let game = self.session.peek().game;
        let hint = self.best.answer_to(&SolverRequest::next_guess(game.length(), game.turns()));
        let cost = self.cost.answer_to(&SolverRequest::cost(&game, guess));
        practice::is_best_probe(guess, hint.as_ref(), cost.as_ref())
            .or_else(|| self.cost.failure().map(|_| false))
    }
}

impl Help for Practice {
    fn lit(&self) -> Cited {
        self.hints.lit()
    }

    fn check(&self, guess: Code) -> Result<(), String> {
        let (game, notation) = (self.session.peek().game, self.session.shell.notation());
        let is_insisted_on = [self.warned_of.get_value(), self.judged.get()].contains(&Some(guess));
        self.judged.set(None);
        let Some(warning) = practice::warning(&game, guess, notation).filter(|_| !is_insisted_on)
        else {
            self.warned_of.set_value(None);
            return Ok(());
        };
        match self.is_best(guess) {
            Some(true) => Ok(()),
            Some(false) => {
                self.warned_of.set_value(Some(guess));
                Err(warning)
            }
            None => {
                self.judged.set(Some(guess));
                self.cost.ask(SolverRequest::cost(&game, guess));
                Err(String::new())
            }
        }
    }

    fn follow(&self, pad: Pad) {
        let practice = *self;
        watch(move || {
            let Some(guess) = practice.judged.get() else { return };
            let is_still_typed = pad.entry().code() == Ok(guess);
            if !is_still_typed || practice.is_best(guess).is_some() {
                practice.judged.set(None);
                is_still_typed.then(|| untrack(|| pad.enter()));
            }
        });
    }

    fn panel(&self) -> Node {
        let (session, best, game) = (self.session, self.best, self.session.get().game);
        let (left, question) =
            (self.candidates(), SolverRequest::next_guess(game.length(), game.turns()));
        let said = match self.judged.get() {
            Some(_) => Some(t::working_it_out()),
            None => best
                .is_asked(&question)
                .then(|| practice::best_guess(best.answer_to(&question).as_ref(), &left)),
        };
        let count = span("grow", t::secrets_left(left.len()))
            .test_id("secrets-left")
            .data("data-value", &left.len());
        let fill_in = move || _ = session.act(|round| round.notes = practice::filled_in(round));
        let tools = div("contents")
            .child(count)
            .child(button("quiet fill-in", t::fill_in_notes(), fill_in))
            .child(
                button("quiet best-guess", t::best_guess(), move || best.ask(question.clone()))
                    .test_id("best-guess"),
            );
        self.hints.panel(best.failure().or(said.map(|said| p("", said))), tools)
    }
}
