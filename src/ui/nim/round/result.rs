//! The end of a game of Nim.

use crate::app::{
    nim::{NimResult, NimReview, NimRound},
    saved_rounds::clear_out_games,
};
use crate::ui::{nim::review::ReviewWithRetries, prelude::*};

#[component]
pub fn NimOutcome(round: RoundSignal<NimRound>) -> impl IntoView {
    let (records, navigator, played) = (use_records(), use_navigator(), round.peek());
    let (visit, setup) = (navigator.visit(), played.setup());
    let result =
        StoredValue::new(records.with(|store| NimResult::of(&played, store.results(), &visit))?);
    records.with(|store| clear_out_games(&Route::Nim(setup.clone()), visit.today, store));
    let banner = move || {
        let NimResult { ending, title, is_cheered, standing, .. } = result.get_value();
        view! { <Banner ending title is_cheered><p class="soft">{standing}</p></Banner> }
    };
    let buttons = move || {
        let NimResult { can_undo, harder, share, next_step, .. } = result.get_value();
        let go_on = move |step| navigator.take_step(step, Route::Nim, || round.restart());
        let harder = harder.map(|(label, step)| {
            view! { <Button class="plain grow" on_press=move || go_on(step.clone())>{label}</Button> }
        });
        let (label, step) = next_step;
        view! {
            <Show when=move || can_undo>
                <Button class="plain" on_press=move || round.reopen(NimRound::undo)>{t::undo()}</Button>
            </Show>
            {harder}
            {share.map(|share| view! { <ShareButton class="plain grow" share /> })}
            <Button class="go grow" test_id="new-game" on_press=move || go_on(step.clone())>{label}</Button>
        }
    };
    let review = NimReview::new(played.seated().clone(), setup.opponent, setup.look);
    Some(view! { <ReviewWithRetries review banner buttons /> })
}
