//! The ways to answer a lesson's question.

use crate::app::{
    base::typed,
    bulls::{HabitAnswer, HabitQuestion, QuestionKind, SolverRequest, keys_of},
};
use crate::engine::bulls::{Code, Rules, Turn, reasoning::Digits};
use crate::ui::{
    bulls::{
        coach::{Solver, UnlessSolverFailed},
        round::{PadDock, Slots, Typing},
    },
    prelude::*,
};

#[component]
pub fn AnswerControls(
    question: HabitQuestion,
    #[prop(into)] answer: Callback<HabitAnswer>,
) -> impl IntoView {
    match question.kind {
        QuestionKind::Digits(_) => view! { <DigitPicker answer /> }.into_any(),
        QuestionKind::Check(_) => {
            view! { <CluePicker turns=question.clues.turns().to_vec() answer /> }.into_any()
        }
        QuestionKind::RuleOut(_) => {
            let rows = question.table().into_iter().flat_map(|table| table.rows);
            view! { <RowPicker labels=rows.map(|row| row.label).collect() answer /> }.into_any()
        }
        QuestionKind::Obey(..) | QuestionKind::Play(..) => {
            view! { <GuessPad question answer /> }.into_any()
        }
    }
}

/// A guess that ignores the question's rule may still be fine, so the solver sees it first.
#[component]
fn GuessPad(question: HabitQuestion, answer: Callback<HabitAnswer>) -> impl IntoView {
    let (records, solver) = (use_records(), Solver::default());
    let pending = RwSignal::new(None::<(Code, SolverRequest)>);
    let typing = Typing::new(question.clues.rules(), move |guess| {
        let Some(request) = question.second_opinion(guess, records.notation())? else {
            answer.run(HabitAnswer::Guess(guess));
            return Ok(());
        };
        solver.ask(request.clone());
        pending.set(Some((guess, request)));
        Err(String::new())
    });
    let judged = move || {
        let (guess, request) = pending.get()?;
        let is_fine = solver.answer_to(&request)?.final_costs()?.first()?.is_fine();
        Some(if is_fine { HabitAnswer::FineGuess(guess) } else { HabitAnswer::Guess(guess) })
    };
    Effect::new(move || {
        if let Some(judged) = judged() {
            untrack(|| answer.run(judged));
        }
    });
    view! {
        <PadDock typing label=t::check_answer()>
            <UnlessSolverFailed solver>
                <Message class="soft" role="status" text=move || pending.read().is_some().then(t::working_it_out) />
            </UnlessSolverFailed>
            <Slots typing />
        </PadDock>
    }
}

#[component]
fn RowPicker(labels: Vec<String>, answer: Callback<HabitAnswer>) -> impl IntoView {
    let choice = move |(row, label): (usize, String)| {
        let on_press = move || answer.run(HabitAnswer::Row(row));
        view! { <Button class="plain grow" inherits_focus=true on_press attr:data-row=row>{label}</Button> }
    };
    view! { <div class="dock"><div class="row">{labels.into_iter().enumerate().map(choice).collect_view()}</div></div> }
}

#[component]
fn CluePicker(turns: Vec<Turn>, answer: Callback<HabitAnswer>) -> impl IntoView {
    let choice = move |label: String, clue| {
        let on_press = move || answer.run(HabitAnswer::Breaks(clue));
        view! { <Button class="plain grow" inherits_focus=true on_press>{label}</Button> }
    };
    let broken = turns
        .iter()
        .enumerate()
        .map(|(clue, turn)| choice(t::no_it_breaks(turn.guess), Some(clue)));
    view! {
        <div class="dock">
            <p class="soft">{t::breaks_which()}</p>
            <div class="row">{broken.collect_view()}</div>
            <div class="row">{choice(t::yes_it_fits(), None)}</div>
        </div>
    }
}

#[component]
fn DigitPicker(answer: Callback<HabitAnswer>) -> impl IntoView {
    let (chosen, is_refused) = (RwSignal::new(Digits::NONE), RwSignal::new(false));
    let check_button = NodeRef::<html::Button>::new();
    let toggle = move |digit| {
        let (all, one) = (chosen.get(), Digits::one(digit));
        chosen.set(if all.contains(digit) { all - one } else { all | one });
        is_refused.set(false);
    };
    let check = move || match chosen.get() {
        Digits::NONE => is_refused.set(true),
        digits => answer.run(HabitAnswer::Digits(digits)),
    };
    on_game_key(move |key, event| match typed::key_digit(key, &event.code()) {
        Some(digit) => {
            toggle(digit);
            focus(check_button);
            true
        }
        None => (key == "Enter").then(check).is_some(),
    });
    let key = move |digit: u8| {
        let (pressed, on_press) = (move || chosen.get().contains(digit), move || toggle(digit));
        view! {
            <Button class="key" pressed repeatable=true inherits_focus=true on_press attr:data-digit=digit>
                {digit}
            </Button>
        }
    };
    view! {
        <div class="dock">
            <div class="status"><Refusal text=move || is_refused.get().then(t::tap_a_digit_first) /></div>
            <div class="pad" role="group" aria-label=t::digit_pad()>{keys_of(Rules::default()).into_iter().map(key).collect_view()}</div>
            <Button class="go" id="check" test_id="confirm" node_ref=check_button on_press=check>
                {t::check_answer()}
            </Button>
        </div>
    }
}
