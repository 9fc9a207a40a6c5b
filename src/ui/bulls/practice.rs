//! The help that a practice round gives: the secrets left, a warning, and a hint.

use std::sync::Arc;

use leptos::prelude::*;

use super::{BullsSession, play::Help, review, solver::Advice};
use crate::{
    app::{
        bulls::{Notes, Question, Refusal},
        typed::joined,
    },
    engine::bulls::{Code, candidates, review::contradiction},
    ui::{
        kit::{Node, button, div, p, span},
        text as t,
    },
};

#[derive(Clone, Copy)]
struct Practice {
    session: BullsSession,
    advice: Advice,
    /// The guess that the player has been warned of.
    warned: RwSignal<Option<Code>>,
}

pub fn help(session: BullsSession) -> Arc<dyn Help> {
    Arc::new(Practice { session, advice: Advice::default(), warned: RwSignal::new(None) })
}

impl Practice {
    fn candidates(self) -> Vec<Code> {
        let game = self.session.get().game;
        candidates(game.length(), game.turns())
    }
}

impl Help for Practice {
    fn notes(&self) -> Notes {
        Notes::deduced(&self.candidates())
    }

    /// Holds a contradictory guess back once. It may still be a good probe.
    fn check(&self, guess: Code) -> Result<(), Refusal> {
        let game = self.session.peek().game;
        let is_news = game.check(guess).is_ok() && self.warned.get_untracked() != Some(guess);
        self.warned.set(Some(guess));
        if is_news && contradiction(game.turns(), guess).is_some() {
            Err(Refusal::Contradicts)
        } else {
            Ok(())
        }
    }

    fn warning(&self) -> Option<String> {
        let game = self.session.get().game;
        let found = contradiction(game.turns(), self.warned.get()?)?;
        Some(
            [
                review::contradiction(found, game.turns(), self.session.shell.setting()),
                t::send_anyway(),
            ]
            .join(" "),
        )
    }

    fn panel(&self) -> Node {
        let game = self.session.get().game;
        let (left, question) =
            (self.candidates(), Question::next_guess(game.length(), game.turns()));
        let hint = match self.advice.answer_to(&question) {
            Some(answer) => Some(t::hint_guess(answer.guesses)),
            None => self.advice.is_asked(&question).then(t::working_it_out),
        };
        let listed = (hint.is_some() && left.len() as u32 <= review::FEW)
            .then(|| t::secrets_listed(joined(&left, ", ")));
        let count = span("grow", t::secrets_left(left.len()))
            .test_id("secrets-left")
            .data("data-value", &left.len());
        let advice = self.advice;
        let ask = button("quiet", t::hint(), move || advice.ask(question.clone())).test_id("hint");
        let told = self.advice.failure().unwrap_or_else(|| {
            p("", hint.map(|hint| joined([hint].into_iter().chain(listed), " ")))
        });
        div("coach")
            .child(div("row").child(count).child(ask))
            .child(div("").role("status").child(told))
    }
}
