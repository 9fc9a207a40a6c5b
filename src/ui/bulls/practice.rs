//! The help that a practice round gives: the secrets left, a warning, and a hint.

use leptos::prelude::*;

use super::{
    help::Help,
    solver::{Advice, SolverFailure},
};
use crate::{
    app::{
        bulls::{BullsRound, Notes, Question, practice},
        text as t,
    },
    engine::bulls::{Code, candidates},
    ui::{
        components::{Button, Text},
        context::use_records,
        session::Session,
    },
};

pub fn help(session: Session<BullsRound>) -> Help {
    let (notation, warned_of) = (use_records().setting(), StoredValue::new(None));
    let secrets = Memo::new(move |_| {
        let game = session.get().game;
        candidates(game.length(), game.turns())
    });
    let check = move |guess| {
        let warning =
            practice::warning(&session.peek().game, guess, warned_of.get_value(), notation.get());
        warned_of.set_value(Some(guess));
        warning.map_or(Ok(()), Err)
    };
    Help {
        check: Callback::new(check),
        notes: Memo::new(move |_| Notes::deduced(&secrets.read())),
        panel: Callback::new(move |()| view! { <Panel session secrets /> }.into_any()),
    }
}

#[component]
fn Panel(session: Session<BullsRound>, secrets: Memo<Vec<Code>>) -> impl IntoView {
    let advice = Advice::default();
    let question = move || {
        let game = session.get().game;
        Question::next_guess(game.length(), game.turns())
    };
    let hint = move || {
        let answer = advice.answer_to(&question());
        let is_due = advice.is_working_on(&question());
        is_due.then(|| practice::hint(answer.as_ref(), &secrets.read())).unwrap_or_default()
    };
    view! {
        <div class="coach">
            <div class="row">
                <Text
                    class="grow"
                    value=move || t::secrets_left(secrets.read().len())
                    attr:data-testid="secrets-left"
                    attr:data-value=move || secrets.read().len().to_string()
                />
                <Button class="quiet" on_press=move || advice.ask(question()) attr:data-testid="hint">{t::hint()}</Button>
            </div>
            <div role="status">
                <SolverFailure advice />
                <p><Text value=hint /></p>
            </div>
        </div>
    }
}
