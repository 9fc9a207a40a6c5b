//! The end of a round of Bulls and Cows.

use leptos::prelude::*;

use super::{
    history::{CodeTiles, Turns},
    records::SummaryOf,
    review::{Analysis, GuessByGuess, Totals},
};
use crate::{
    app::{
        bulls::{BullsResult, BullsRound, Duel},
        routes::Route,
        text as t,
    },
    ui::{
        components::{Banner, Button, Card, ResultLayout, ShareButton},
        context::{use_navigator, use_records},
        online::OtherPlayers,
        session::Session,
    },
};

#[component]
pub fn RoundResult(session: Session<BullsRound>) -> impl IntoView {
    let (navigator, round) = (use_navigator(), session.peek());
    let result =
        use_records().with(|store| BullsResult::of(&round, store.results(), &navigator.visit()));
    result.map(|result| {
        let BullsResult { ending, title, standing, duel, records, comparable, share, onward: (label, onward) } = result;
        let (secret, analysis) = (round.game.secret(), Analysis::start(round.game));
        let go_on = move || navigator.go_on(onward.clone(), Route::Bulls, || session.restart());
        let buttons = move || {
            view! {
                <div class="row">
                    {share.map(|share| view! { <ShareButton class="plain grow" share /> })}
                    <Button class="go grow" ignores_double_tap=true on_press=go_on attr:data-testid="new-game">{label}</Button>
                </div>
            }
        };
        view! {
            <ResultLayout buttons>
                <Banner ending title attr:data-secret=secret.to_string()>
                    <CodeTiles code=secret />
                    <p class="soft">{standing}</p>
                </Banner>
                <div class="stack">
                    {duel.map(|duel| view! { <SideBySide duel /> })}
                    <GuessByGuess analysis />
                </div>
                <div class="stack">
                    <Totals analysis />
                    {records.map(|summary| view! { <Card title=t::your_rounds()><SummaryOf summary /></Card> })}
                    {comparable.map(|guesses| view! { <OtherPlayers length=secret.length() guesses /> })}
                </div>
            </ResultLayout>
        }
    })
}

#[component]
fn SideBySide(duel: Duel) -> impl IntoView {
    let column = |(heading, turns)| {
        view! { <div><h3>{heading}</h3><ul class="history"><Turns turns /></ul></div> }
    };
    view! {
        <Card title=duel.title attr:data-testid="duel">
            <div class="duel">{duel.rounds.into_iter().map(column).collect_view()}</div>
        </Card>
    }
}
