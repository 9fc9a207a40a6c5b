//! What each guess of a finished round did, and what it cost.

use leptos::prelude::*;

use super::{
    history::{Guess, Turns},
    solver::{Advice, SolverFailure},
};
use crate::{
    app::{
        base::choices::Notation,
        bulls::{Answer, Band, Review, ReviewRow},
        text::{self as t, numbers::fixed_point},
    },
    engine::bulls::Game,
    ui::{
        components::{Card, Figures, StatusLine, Swap},
        context::{Setting, use_records},
    },
};

/// A review, with what the solver has said about it so far.
#[derive(Clone, Copy)]
pub struct Analysis {
    review: StoredValue<Review>,
    advice: Advice,
    answer: Memo<Option<Answer>>,
}

impl Analysis {
    pub fn start(game: Game) -> Self {
        let (review, advice) = (Review::new(game), Advice::default());
        let question = review.question();
        advice.ask(question.clone());
        let answer = Memo::new(move |_| advice.answer_to(&question));
        Self { review: StoredValue::new(review), advice, answer }
    }
}

#[component]
pub fn GuessByGuess(analysis: Analysis) -> impl IntoView {
    let (rows, notation) = (analysis.review.read_value().rows(), use_records().setting());
    (!rows.is_empty()).then(|| {
        view! {
            <Card title=t::guess_by_guess()>
                <SolverFailure advice=analysis.advice />
                <ol class="history judged">
                    {rows.into_iter().map(|row| view! { <Row analysis row notation /> }).collect_view()}
                </ol>
            </Card>
        }
    })
}

#[component]
fn Row(analysis: Analysis, row: ReviewRow, notation: Setting<Notation>) -> impl IntoView {
    let (review, index) = (analysis.review, row.index);
    let cost = Memo::new(move |_| analysis.answer.read().as_ref()?.prices.get(index).cloned());
    let note = |text: String| view! { <p class="soft">{text}</p> };
    let contradiction = move || {
        review.read_value().contradiction(index, cost.read().as_ref(), notation.get()).map(note)
    };
    view! {
        <li
            data-testid="review-row"
            data-before=row.step.before.to_string()
            data-after=row.step.after.to_string()
            data-cost=move || cost.get().map(|cost| fixed_point(cost.cost, 4))
            data-exact=move || cost.get().is_some_and(|cost| cost.exact).to_string()
        >
            <Guess turn=row.turn notation is_accepted=true />
            {note(row.narrowed)}
            <div class="verdict">
                <StatusLine status=move || review.read_value().verdict(index, cost.read().as_ref()) />
            </div>
            <Swap view=contradiction />
            {row.secrets_left.map(note)}
        </li>
    }
}

/// The cards that sum the round up.
#[component]
pub fn Totals(analysis: Analysis) -> impl IntoView {
    let Analysis { review, answer, .. } = analysis;
    let balance =
        move || view! { <Figures figures=review.read_value().balance(answer.read().as_ref()) /> };
    let judged = review.read_value().has_guesses().then(|| {
        view! {
            <Card title=t::skill_and_luck() attr:data-testid="balance">
                <Swap view=balance />
                <p class="soft">{t::skill_and_luck_help()}</p>
            </Card>
            <Funnel bands=review.read_value().funnel() />
        }
    });
    let optimal =
        Memo::new(move |_| Some(review.read_value().optimal_play(answer.read().as_ref()?)));
    let optimal = move || {
        optimal.get().map(|turns| {
            view! {
                <Card title=t::optimal_play() attr:data-testid="optimal">
                    <ol class="history"><Turns turns /></ol>
                </Card>
            }
        })
    };
    view! {
        {judged}
        <Swap view=optimal />
    }
}

#[component]
fn Funnel(bands: Vec<Band>) -> impl IntoView {
    let band = |Band { name, secrets, width }| {
        view! {
            <li>
                <span class="soft">{name}</span>
                " "
                <div><span class="band" style=("--share", width.to_string())>{secrets.to_string()}</span></div>
            </li>
        }
    };
    view! {
        <Card title=t::secrets_left_title()>
            <ol class="funnel">{bands.into_iter().map(band).collect_view()}</ol>
        </Card>
    }
}
