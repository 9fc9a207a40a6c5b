//! A finished round's skill, and a verdict for each guess.

use super::split::VerdictBadge;
use crate::app::{
    bulls::{BullsReview, GuessCost, KeyMoment, ReviewRow, SolverResponse, Verdict},
    text::numbers::fixed_point,
};
use crate::engine::bulls::Game;
use crate::ui::{
    bulls::{
        coach::{CasesView, Solver, UnlessSolverFailed, WholeReasoning},
        round::{TurnItems, TurnText, guess_hooks},
    },
    prelude::*,
};

/// A review, and what the solver has told of it so far.
#[derive(Clone, Copy)]
pub struct Reviewed {
    pub(super) review: StoredValue<BullsReview>,
    pub(super) solver: Solver,
    pub(super) response: Memo<Option<SolverResponse>>,
    /// `None` until the solver has settled them all.
    pub(super) costs: Memo<Option<Vec<GuessCost>>>,
    pub(super) key_moment: Memo<Option<KeyMoment>>,
}

impl Reviewed {
    pub fn new(game: Game) -> Self {
        let (review, solver) = (StoredValue::new(BullsReview::new(game)), Solver::default());
        let request = review.read_value().request();
        solver.ask(request.clone());
        let response = Memo::new(move |_| solver.answer_to(&request));
        let costs = Memo::new(move |_| response.read().as_ref()?.final_costs().map(<[_]>::to_vec));
        let key_moment = Memo::new(move |_| review.read_value().key_moment(costs.read().as_ref()?));
        Self { review, solver, response, costs, key_moment }
    }
}

/// For a round that was won its skill, and for one that was given up how it could have gone on.
#[component]
pub fn SkillOrEnding(reviewed: Reviewed) -> impl IntoView {
    view! {
        <UnlessSolverFailed solver=reviewed.solver>
            <Show when=move || reviewed.review.read_value().has_skill() fallback=move || view! { <Ending reviewed /> }>
                <Skill reviewed />
            </Show>
        </UnlessSolverFailed>
    }
}

#[component]
fn Skill(reviewed: Reviewed) -> impl IntoView {
    let skill = Memo::new(move |_| {
        reviewed.costs.get().map(|costs| reviewed.review.read_value().skill(&costs))
    });
    view! {
        <section class="card skill">
            <div class="row">
                <h3 class="grow">{t::skill()}</h3>
                <ShowLet some=skill let:skill>
                    <b data-testid="skill" data-value=skill.value>{skill.shown}</b>
                    <span class="soft">{t::of_target(100)}</span>
                </ShowLet>
            </div>
            <div class="meter" style=("--share", move || skill.get().map_or(0, |it| it.value).to_string()) />
            <p class="soft">{move || skill.get().map_or_else(t::working_it_out, |it| it.words)}</p>
        </section>
    }
}

#[component]
fn Ending(reviewed: Reviewed) -> impl IntoView {
    let Reviewed { review, response, .. } = reviewed;
    let turns = move || {
        Some(review.read_value().ending(response.read().as_ref()?))
            .filter(|turns| !turns.is_empty())
    };
    let known = review.read_value().known_at_the_end().map(|(outline, cases)| {
        view! {
            <Folded summary=t::what_you_could_know()>
                <div class="stack"><WholeReasoning outline />{cases.map(|cases| view! { <CasesView cases /> })}</div>
            </Folded>
        }
    });
    view! {
        <Card title=t::how_it_could_go_on()>
            <ShowLet some=turns fallback=|| view! { <p class="soft">{t::working_it_out()}</p> } let:turns>
                <ul class="history" data-testid="ending"><TurnItems turns /></ul>
            </ShowLet>
            {known}
        </Card>
    }
}

#[component]
pub fn GuessByGuess(reviewed: Reviewed) -> impl IntoView {
    let review = reviewed.review.read_value();
    review.has_guesses().then(|| {
        view! {
            <ol
                class="history judged"
                class:unsolved=move || reviewed.solver.has_failed()
                aria-label=t::guess_by_guess()
            >
                {review.rows().into_iter().map(|row| view! { <GuessRow reviewed row /> }).collect_view()}
            </ol>
        }
    })
}

#[component]
fn GuessRow(reviewed: Reviewed, row: ReviewRow) -> impl IntoView {
    let (records, Reviewed { review, response, key_moment, .. }) = (use_records(), reviewed);
    let ReviewRow { index, turn, step, left, narrowed, secrets_left, .. } = row;
    let cost = Memo::new(move |_| response.read().as_ref()?.prices.get(index).cloned());
    let verdict = Memo::new(move |_| review.read_value().verdict(index, response.read().as_ref()));
    let is_estimate =
        move || !turn.solves() && cost.read().as_ref().is_some_and(|cost| !cost.exact);
    let contradiction =
        move || review.read_value().contradiction(index, cost.read().as_ref(), records.notation());
    view! {
        <li
            class:lit=move || key_moment.read().as_ref().is_some_and(|moment| moment.index == index)
            data-testid="review-row"
            data-before=step.before
            data-after=step.after
            data-cost=move || cost.get().map(|cost| fixed_point(cost.cost, 4))
            data-exact=move || cost.get().is_some_and(|cost| cost.exact).to_string()
            data-verdict=move || verdict.get().map(Verdict::name)
        >
            <details>
                <summary>
                    <span class="turn" {..guess_hooks(turn)}><TurnText turn /></span>
                    " "<span class="left">{left}</span>" "<VerdictBadge verdict is_estimate />
                </summary>
                <p class="soft">{narrowed}</p>
                <div class="verdict">
                    <StatusLine status=move || review.read_value().cost_and_luck(index, response.read().as_ref()) />
                </div>
                <Message class="soft" text=contradiction />
                <Message class="soft" text=secrets_left />
            </details>
        </li>
    }
}
