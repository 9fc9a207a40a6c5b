//! A finished game's review, which gives way to a puzzle while the player retries a mistake.

use super::{moves::MoveByMove, puzzle::Puzzle};
use crate::app::nim::NimReview;
use crate::ui::prelude::*;

#[component]
pub fn ReviewWithRetries(
    review: NimReview,
    #[prop(into)] banner: ViewFn,
    #[prop(into)] buttons: ViewFn,
) -> impl IntoView {
    let (records, detour, retries) = (use_records(), use_detour(), review.retries());
    // The number of the mistake that is retried while the detour is open. A reload finds it again.
    let mistake = RwSignal::new(records.with(|store| review.retry_place(store)));
    let review = StoredValue::new(review);
    let remember =
        move |number| records.with(|store| review.read_value().keep_retry_place(number, store));
    on_cleanup(move || remember(0));
    detour.resume();
    let begin = move || {
        mistake.set(0);
        detour.begin();
    };
    let retry_button = move || {
        (retries > 0).then(|| view! {
            <div class="row retry"><Button class="go grow" test_id="retry" on_press=begin>{t::retry()}</Button></div>
        })
    };
    let when_solved = move || match mistake.get_untracked() + 1 < retries {
        true => {
            view! { <OnwardButton text=t::next_mistake() on_press=move || *mistake.write() += 1 /> }
                .into_any()
        }
        false => {
            view! { <OnwardButton text=t::to_review() on_press=move || detour.end() /> }.into_any()
        }
    };
    let while_open = move || view! { <Button class="plain" on_press=move || detour.end()>{t::to_review()}</Button> };
    let show = move |retried: Option<usize>| {
        remember(retried.unwrap_or(0));
        if let Some(attempt) = retried.and_then(|number| review.read_value().retry(number)) {
            return Either::Left(view! { <Puzzle attempt when_solved while_open /> });
        }
        let (banner, buttons) = (banner.clone(), buttons.clone());
        Either::Right(view! {
            <Docked above_buttons=retry_button buttons=move || buttons.run()>
                <div class="review">{banner.run()}<MoveByMove review /></div>
            </Docked>
        })
    };
    view! { <Phases by=Memo::new(move |_| detour.is_open().then(|| mistake.get())) children=show /> }
}
