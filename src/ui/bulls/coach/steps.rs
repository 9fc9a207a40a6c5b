//! Given clues, and the steps that follow from them.

use super::cases::CaseGrid;
use crate::app::bulls::{Explanation, Notes, Outline, Spotlight, write_turns};
use crate::engine::bulls::Turn;
use crate::ui::{
    bulls::round::{CodeDigits, Noting, PlainClue},
    prelude::*,
};

/// Clues in plain words, as the steps speak of them.
#[component]
pub fn GivenClues(
    #[prop(into)] turns: Vec<Turn>,
    #[prop(optional, into)] notes: Signal<Notes>,
    #[prop(optional)] noting: Option<Noting>,
    #[prop(optional, into)] lit: Signal<Spotlight>,
    /// With this, tests and other pages can read the clues too.
    #[prop(optional)]
    test_id: Option<&'static str>,
) -> impl IntoView {
    let written = test_id.map(|_| write_turns(&turns));
    let row = |(index, turn): (usize, Turn)| {
        view! {
            <li class="turn" class:lit=move || lit.get().clues.contains(index)>
                <CodeDigits code=turn.guess notes noting lit=move || lit.get().digits_in(index) />" "<PlainClue clue=turn.clue />
            </li>
        }
    };
    view! {
        <ul class="history given" data-testid=test_id data-clues=written>
            {turns.into_iter().enumerate().map(row).collect_view()}
        </ul>
    }
}

#[component]
pub fn Steps(#[prop(into)] steps: Signal<Vec<Explanation>>) -> impl IntoView {
    let step = |(_, step): (usize, Explanation)| {
        let Explanation { claim, why, table, turns, notes, lit, clues_hook, facts_hook, .. } = step;
        let lit = Spotlight { clues: (0..turns.len()).collect(), ..lit };
        view! {
            <li data-testid="step" data-clues=clues_hook data-facts=facts_hook>
                <b><Worded text=claim /></b>
                <p><Worded text=why /></p>
                {(!turns.is_empty()).then(|| view! { <GivenClues turns notes lit /> })}
                {table.map(|table| view! { <CaseGrid table /> })}
            </li>
        }
    };
    view! {
        <ol class="reasoning">
            <For
                each=move || steps.get().into_iter().enumerate()
                key=|(index, step)| (*index, step.why.clone())
                children=step
            />
        </ol>
    }
}

/// What follows the last step.
#[component]
pub fn Conclusion(outline: Outline) -> impl IntoView {
    let others = outline.other_facts.map(|text| {
        view! { <Folded summary=t::other_facts()><Message test_id="other-facts" text /></Folded> }
    });
    view! { <Message class="conclusion" text=outline.conclusion />{others} }
}

#[component]
pub fn WholeReasoning(outline: Outline) -> impl IntoView {
    view! { <div class="stack"><Steps steps=outline.steps.clone() /><Conclusion outline /></div> }
}
