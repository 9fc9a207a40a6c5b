//! The end of a round of Bulls and Cows.

use crate::app::{
    bulls::{BullsResult, BullsRound, PastRound},
    onward::Offer,
    saved_rounds::clear_out_games,
};
use crate::ui::{
    bulls::review::{BothRounds, ReviewWithKeyMoment, RoundSummary, SecretBanner},
    online::OtherPlayers,
    prelude::*,
};

#[component]
pub fn BullsOutcome(round: RoundSignal<BullsRound>) -> impl IntoView {
    let (records, navigator, played) = (use_records(), use_navigator(), round.peek());
    let (visit, secret) = (navigator.visit(), played.game.secret());
    let result =
        StoredValue::new(records.with(|store| BullsResult::of(&played, store.results(), &visit))?);
    let past = records.with(|store| {
        clear_out_games(&Route::Bulls(played.setup().clone()), visit.today, store);
        PastRound::drop_oldest(store);
        PastRound::with_id(played.id(), store).filter(|past| past.game == played.game)
    });
    let banner = move || {
        let BullsResult { ending, title, standing, .. } = result.get_value();
        view! { <SecretBanner ending title secret detail=standing /> }
    };
    let above = move || result.get_value().duel.map(|rounds| view! { <BothRounds rounds /> });
    let below = move || {
        let BullsResult { records, comparable, .. } = result.get_value();
        let own = records
            .map(|summary| view! { <Card title=t::your_rounds()><RoundSummary summary /></Card> });
        (own, comparable.map(|guesses| view! { <OtherPlayers length=secret.length() guesses /> }))
    };
    let buttons = move || {
        let BullsResult { share, next_step: (label, step), .. } = result.get_value();
        let go_on = move || navigator.take_step(step.clone(), Route::Bulls, || round.restart());
        view! {
            {share.map(|share| view! { <ShareButton class="plain grow" share /> })}
            <Button class="go grow" test_id="new-game" on_press=go_on>{label}</Button>
        }
    };
    let game = played.game.clone();
    let offer = Memo::new(move |_| records.follow(|store| Offer::after_bulls(&played, store)));
    Some(view! { <ReviewWithKeyMoment game nostrip:past=past banner above below buttons offer /> })
}
