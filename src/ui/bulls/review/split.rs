//! The picture of how a guess sorts the secrets that are left.

use crate::app::bulls::{CaseTiles, CasesLeft, Split, Verdict, words};
use crate::engine::bulls::{Clue, Code};
use crate::ui::{
    bulls::{
        coach::CaseView,
        round::{CluePegs, CodeDigits},
    },
    prelude::*,
};

/// Without a verdict, it keeps the room for one that is still being worked out.
#[component]
pub fn VerdictBadge(
    #[prop(into)] verdict: Signal<Option<Verdict>>,
    #[prop(optional, into)] is_estimate: Signal<bool>,
) -> impl IntoView {
    view! {
        <span class=move || format!("verdict-badge {}", verdict.get().map_or("pending", Verdict::name))>
            {move || verdict.get().map_or_else(|| "…".to_owned(), |it| words::roughly_if(is_estimate.get(), it.label()))}
        </span>
    }
}

/// The guess, with a few words on whose it is.
#[component]
pub fn SplitHeading(
    guess: Code,
    #[prop(optional)] whose: String,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="row split-heading">
            <CodeDigits code=guess />" "<span class="soft grow">{whose}</span>
            {children.map(|children| children())}
        </div>
    }
}

/// The answers that some guesses would get: case by case where the cases are exact, and otherwise
/// group by group.
#[component]
pub fn AnswersPicture(splits: Vec<Split>, cases: Option<CasesLeft>) -> impl IntoView {
    if let Some(cases) = cases.filter(CasesLeft::is_exact) {
        return Either::Left(view! { <AnswersByCase splits cases /> });
    }
    let (scale, is_alone) =
        (splits.iter().map(Split::largest).max().unwrap_or(1), splits.len() == 1);
    let picture = |split: Split| {
        let guess = split.guess;
        view! { <div class="stack">{(!is_alone).then(|| view! { <SplitHeading guess /> })}<SplitPicture split scale /></div> }
    };
    Either::Right(splits.into_iter().map(picture).collect_view())
}

#[component]
fn AnswersByCase(splits: Vec<Split>, cases: CasesLeft) -> impl IntoView {
    let heading = |split: &Split| view! { <th scope="col"><CodeDigits code=split.guess /></th> };
    let answer = |(clue, count): (Clue, usize)| {
        view! { <span class="answer"><CluePegs clue />{(count > 1).then(|| format!("×{count}"))}" "</span> }
    };
    let row = |case: &CaseTiles| {
        let answers = |split: &Split| {
            view! { <td><div>{split.answers_of(&case.secrets).into_iter().map(answer).collect_view()}</div></td> }
        };
        view! { <tr><th scope="row"><CaseView case=case.clone() /></th>{splits.iter().map(answers).collect_view()}</tr> }
    };
    view! {
        <table class="cases answers-by-case" data-testid="answers-by-case">
            <thead><tr><th scope="col">{t::if_it_is()}</th>{splits.iter().map(heading).collect_view()}</tr></thead>
            <tbody>{cases.table.cases().map(row).collect_view()}</tbody>
        </table>
    }
}

/// A group of `scale` secrets fills the width, so that two pictures can be compared.
#[component]
fn SplitPicture(split: Split, scale: usize) -> impl IntoView {
    let group = |&(clue, ref secrets): &(Clue, Vec<Code>)| {
        let name = match split.is_win(clue) {
            true => Either::Left(view! { <span class="clue good">{t::verdict_solved()}</span> }),
            false => Either::Right(view! { <CluePegs clue /> }),
        };
        let secret =
            |&secret: &Code| view! { <span><Worded text=words::code(secret) + " " /></span> };
        let share = (secrets.len() * 100 / scale).to_string();
        let content = match split.is_piled() {
            true => Either::Left(
                view! { <div class="pile">{secrets.iter().map(secret).collect_view()}</div> },
            ),
            false => Either::Right(
                view! { <div><span class="heap-of" style=("--share", share)>{secrets.len()}</span></div> },
            ),
        };
        view! { <li>{name}" "{content}</li> }
    };
    view! {
        <ul class="split" class:piled=split.is_piled() data-testid="split">
            {split.groups.iter().map(group).collect_view()}
        </ul>
    }
}
