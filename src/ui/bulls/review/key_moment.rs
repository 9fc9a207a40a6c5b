//! A round's key moment: the cases that were left, a rule to take along, and a guess that follows it.

use super::{
    another_try::AnotherTry,
    split::{AnswersPicture, SplitHeading, VerdictBadge},
};
use crate::app::{
    bulls::{KeyMoment, Split, Verdict},
    display::Status,
};
use crate::ui::{
    bulls::{
        coach::{CasesView, WholeReasoning},
        round::TurnItems,
    },
    prelude::*,
};

#[component]
pub fn KeyMomentView(moment: KeyMoment) -> impl IntoView {
    let (moment, is_trying) = (StoredValue::new(moment), RwSignal::new(false));
    let show = move |tries| match tries {
        true => Either::Left(view! { <AnotherTry moment on_back=move || is_trying.set(false) /> }),
        false => Either::Right(view! { <Position moment on_retry=move || is_trying.set(true) /> }),
    };
    view! { <Phases by=is_trying children=show /> }
}

#[component]
fn Position(moment: StoredValue<KeyMoment>, #[prop(into)] on_retry: Callback<()>) -> impl IntoView {
    let (detour, is_embedded) = (use_detour(), use_navigator().is_embedded());
    let (heading, is_shown) = (NodeRef::<html::H2>::new(), RwSignal::new(false));
    inherit_focus(heading);
    let it = moment.get_value();
    let (has_better, retry_label) = (it.better.is_some(), it.retry_label());
    let left = match it.cases() {
        Some(cases) => Either::Left(view! { <CasesView cases /> }),
        None => Either::Right(view! { <Message text=it.knowable() /> }),
    };
    let own_answers = (!has_better)
        .then(|| view! { <AnswersPicture splits=vec![it.played.clone()] cases=it.cases() /> });
    let buttons = move || {
        view! {
            // A frame has no arrow back.
            <Show when=move || !has_better || is_embedded>
                <Button class=if has_better { "plain" } else { "plain grow" } on_press=move || detour.end()>
                    {t::to_review()}
                </Button>
            </Show>
            <Show when=move || has_better>
                <Button class="plain" test_id="show-me" pressed=is_shown on_press=move || is_shown.set(!is_shown.get())>
                    {t::show_me()}
                </Button>
            </Show>
            <Button class="go grow" test_id="retry" on_press=on_retry>{retry_label}</Button>
        }
    };
    view! {
        <Docked buttons>
            <div class="review key-moment" data-testid="key-moment">
                <section class="stack knowable">
                    <h2 id="moment" tabindex="-1" node_ref=heading>{t::key_moment(it.index + 1)}</h2>
                    <ol class="history slate"><TurnItems turns=it.turns() /></ol>
                    {left}
                </section>
                <div class="stack">
                    <section class="card">
                        <SplitHeading guess=it.played.guess whose=t::your_guess()><VerdictBadge verdict=it.verdict /></SplitHeading>
                        <Message class="soft" text=it.played_words(use_records().notation()) />
                        {own_answers}
                    </section>
                    <ShowLet some=move || moment.read_value().better.clone().filter(|_| is_shown.get()) let:better>
                        <BetterGuess moment better />
                    </ShowLet>
                    <Takeaway moment />
                    <Reasons moment />
                </div>
            </div>
        </Docked>
    }
}

/// They are worked out only for a player who asks.
#[component]
fn Reasons(moment: StoredValue<KeyMoment>) -> impl IntoView {
    let is_asked = RwSignal::new(false);
    view! {
        <details on:toggle=move |_| is_asked.set(true)>
            <summary>{t::how_to_know()}</summary>
            <Show when=move || is_asked.get()><WholeReasoning outline=moment.read_value().reasons() /></Show>
        </details>
    }
}

#[component]
fn BetterGuess(moment: StoredValue<KeyMoment>, better: (Split, Verdict)) -> impl IntoView {
    let (it, (split, verdict), card) =
        (moment.get_value(), better, NodeRef::<html::Section>::new());
    once_drawn_on(card, |card| card.scroll_into_view());
    use_announcer().say(it.better_words().unwrap_or_default());
    let cost = it.cost_in_words().map(
        |cost| view! { <Folded summary=t::exact_figures()><Message class="soft" text=cost /></Folded> },
    );
    view! {
        <section class="card" data-testid="better-guess" data-code=split.guess.to_string() node_ref=card>
            <SplitHeading guess=split.guess whose=t::instead()>
                {(verdict == Verdict::Best).then(|| view! { <VerdictBadge verdict /> })}
            </SplitHeading>
            <Message text=it.better_words() />
            <AnswersPicture splits=vec![it.played.clone(), split.clone()] cases=it.cases() />
            {cost}
        </section>
    }
}

#[component]
fn Takeaway(moment: StoredValue<KeyMoment>) -> impl IntoView {
    let Status { title, detail, .. } = moment.read_value().takeaway();
    let lesson = moment.read_value().habit().map(|habit| {
        view! { <Link class="quiet" to=Route::Habit(habit)>{t::lesson_on(habit.title())}</Link> }
    });
    view! { <section class="card takeaway" data-testid="takeaway"><h3>{title}</h3><p>{detail}</p>{lesson}</section> }
}
