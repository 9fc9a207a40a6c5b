//! The end of a game of Nim.

use crate::app::{
    nim::{NimResult, NimReview, NimRound, play},
    onward::Offer,
    saved_rounds::clear_out_games,
};
use crate::ui::{
    nim::{boards::BotParting, review::ReviewWithRetries},
    prelude::*,
};

#[component]
pub fn NimOutcome(round: RoundSignal<NimRound>) -> impl IntoView {
    let (records, navigator, played) = (use_records(), use_navigator(), round.peek());
    let (visit, setup) = (navigator.visit(), played.setup());
    let result =
        StoredValue::new(records.with(|store| NimResult::of(&played, store.results(), &visit))?);
    records.with(|store| clear_out_games(&Route::Nim(setup.clone()), visit.today, store));
    let bot = play::board(&played).bot;
    let banner = move || {
        let NimResult { ending, title, is_cheered, standing, .. } = result.get_value();
        let parting = bot.map(|level| view! { <BotParting level has_won=!is_cheered /> });
        view! { <Banner ending title is_cheered><p class="soft">{standing}</p>{parting}</Banner> }
    };
    let buttons = move || {
        let NimResult { can_undo, share, next_step, .. } = result.get_value();
        let (label, step) = next_step;
        let go_on = move || navigator.take_step(step.clone(), Route::Nim, || round.restart());
        view! {
            <Show when=move || can_undo>
                <Button class="plain" on_press=move || round.reopen(NimRound::undo)>{t::undo()}</Button>
            </Show>
            {share.map(|share| view! { <ShareButton class="plain grow" share /> })}
            <Button class="go grow" test_id="new-game" on_press=go_on>{label}</Button>
        }
    };
    let review = NimReview::new(played.seated().clone(), setup.opponent, setup.look);
    let offer = records.with(|store| Offer::after_nim(&played, store));
    // A link that holds its own moves was made to be explained.
    Some(
        view! { <ReviewWithRetries review guards_trick=setup.moves.is_empty() offer banner buttons /> },
    )
}
