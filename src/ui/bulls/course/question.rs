//! One question of a lesson or of the training, before its answer or after it.

use super::answers::AnswerControls;
use crate::app::{
    bulls::{CasesLeft, Feedback, HabitAnswer, HabitQuestion, QuestionKind, Spotlight},
    display::Status,
};
use crate::ui::{
    bulls::{
        coach::{CaseGrid, CasesView, GivenClues, Steps},
        review::AnswersPicture,
    },
    prelude::*,
};

#[component]
pub fn QuestionView(
    question: HabitQuestion,
    lead: Option<String>,
    /// What is said to the answer, once there is one.
    told: Option<(Feedback, Status)>,
    #[prop(into)] on_answer: Callback<HabitAnswer>,
    #[prop(into)] on_next: Callback<()>,
) -> impl IntoView {
    let lit = Spotlight::from(told.as_ref().map(|(feedback, _)| feedback.lit).unwrap_or_default());
    let (text, turns, cases) =
        (question.prompt(), question.clues.turns().to_vec(), question.cases());
    let (below, dock) = match told {
        Some((feedback, verdict)) => (
            view! { <Told feedback verdict cases /> }.into_any(),
            Either::Left(view! { <NextDock on_next /> }),
        ),
        None => (
            view! { <Message class="soft" text=lead /><Aids question=question.clone() cases /> }
                .into_any(),
            Either::Right(view! { <AnswerControls question answer=on_answer /> }),
        ),
    };
    view! {
        <div class="table guessing lesson">
            <p class="rule question">{text}</p>
            <Scroller label=t::the_clues()>
                <GivenClues turns lit test_id="task" />
                <div class="stack outcome">{below}</div>
            </Scroller>
            {dock}
        </div>
    }
}

/// Where the question leaves the way open, the cases wait until they are asked for.
#[component]
fn Aids(question: HabitQuestion, cases: Option<CasesLeft>) -> impl IntoView {
    let table = question
        .table()
        .map(|table| view! { <p><b>{table.question.clone()}</b></p><CaseGrid table /> });
    let cases = cases.map(|cases| match question.kind {
        QuestionKind::Play(..) => {
            view! { <Folded summary=t::show_the_cases()><CasesView cases /></Folded> }.into_any()
        }
        _ => view! { <CasesView cases /> }.into_any(),
    });
    (table, cases)
}

#[component]
fn Told(feedback: Feedback, verdict: Status, cases: Option<CasesLeft>) -> impl IntoView {
    let Feedback { steps, splits, rule, .. } = feedback;
    use_announcer().say(verdict.spoken());
    let picture = match splits.is_empty() {
        true => cases.map(|cases| view! { <CasesView cases /> }).into_any(),
        false => view! { <AnswersPicture splits cases /> }.into_any(),
    };
    view! {
        <StatusLine status=verdict test_id="verdict" />
        <Message class="rule-of-thumb" text=rule />
        {picture}
        <Steps steps />
    }
}

#[component]
fn NextDock(on_next: Callback<()>) -> impl IntoView {
    on_game_key(move |key, _| (key == "Enter").then(|| on_next.run(())).is_some());
    view! {
        <div class="dock">
            <Button class="go" id="go-on" test_id="next" inherits_focus=true on_press=on_next>{t::next()}</Button>
        </div>
    }
}
