//! The help that a practice round gives: the secrets left, a warning, and a hint.

use std::sync::Arc;

use leptos::prelude::*;

use super::{help::Help, solver::Advice};
use crate::{
    app::{
        bulls::{BullsRound, Notes, Question, practice},
        text as t,
    },
    engine::bulls::{Code, candidates},
    ui::{
        kit::{Node, button, div, p, span},
        session::Session,
    },
};

#[derive(Clone, Copy)]
struct Practice {
    session: Session<BullsRound>,
    advice: Advice,
    warned_of: StoredValue<Option<Code>>,
}

pub fn help(session: Session<BullsRound>) -> Arc<dyn Help> {
    Arc::new(Practice { session, advice: Advice::default(), warned_of: StoredValue::new(None) })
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

    fn check(&self, guess: Code) -> Result<(), String> {
        let (game, notation) = (self.session.peek().game, self.session.shell.setting());
        let warning = practice::warning(&game, guess, self.warned_of.get_value(), notation);
        self.warned_of.set_value(Some(guess));
        warning.map_or(Ok(()), Err)
    }

    fn panel(&self) -> Node {
        let game = self.session.get().game;
        let (left, question) =
            (self.candidates(), Question::next_guess(game.length(), game.turns()));
        let hint = self
            .advice
            .is_asked(&question)
            .then(|| practice::hint(self.advice.answer_to(&question).as_ref(), &left));
        let count = span("grow", t::secrets_left(left.len()))
            .test_id("secrets-left")
            .data("data-value", &left.len());
        let advice = self.advice;
        let ask = button("quiet", t::hint(), move || advice.ask(question.clone())).test_id("hint");
        let told = self.advice.failure().unwrap_or_else(|| p("", span("", hint)));
        div("coach")
            .child(div("row").child(count).child(ask))
            .child(div("").role("status").child(told))
    }
}
