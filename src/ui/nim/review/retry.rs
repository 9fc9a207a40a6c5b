//! A finished game's review, which gives way to a puzzle while the player retries a mistake.

use super::{moves::MoveByMove, puzzle::Puzzle};
use crate::app::{nim::NimReview, onward::Offer};
use crate::ui::prelude::*;

#[component]
pub fn ReviewWithRetries(
    mut review: NimReview,
    /// Whether the pattern waits behind a button until the player has found it. In a frame it never does.
    #[prop(optional)]
    guards_trick: bool,
    #[prop(optional_no_strip)] offer: Option<Offer>,
    #[prop(into)] banner: ViewFn,
    #[prop(into)] buttons: ViewFn,
) -> impl IntoView {
    let (records, detour, retries) = (use_records(), use_detour(), review.retries());
    let is_embedded = use_navigator().is_embedded();
    if guards_trick && !is_embedded {
        records.with(|store| review.guard_trick(store));
    }
    let offer = offer.filter(|_| !is_embedded);
    // The number of the mistake that is retried while the detour is open. A reload finds it again.
    let mistake = RwSignal::new(records.with(|store| review.retry_place(store)));
    let review = RwSignal::new(review);
    let remember =
        move |number| records.with(|store| review.read_untracked().keep_retry_place(number, store));
    on_cleanup(move || remember(0));
    detour.resume();
    let begin = move || {
        mistake.set(0);
        detour.begin();
    };
    let retry_button = move |class: &'static str| {
        (retries > 0)
            .then(|| view! { <Button class test_id="retry" on_press=begin>{t::retry()}</Button> })
    };
    let leading_retry = move || {
        retry_button("go grow").map(|button| view! { <div class="row leading">{button}</div> })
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
        if let Some(attempt) = retried.and_then(|number| review.read_untracked().retry(number)) {
            return Either::Left(view! { <Puzzle attempt when_solved while_open /> });
        }
        let (banner, buttons) = (banner.clone(), buttons.clone());
        let later_retry = offer.as_ref().and_then(|_| retry_button("plain whole"));
        Either::Right(view! {
            <Docked offer=offer.clone() above_buttons=leading_retry buttons=move || buttons.run()>
                <div class="review">{banner.run()}<MoveByMove review />{later_retry}</div>
            </Docked>
        })
    };
    view! { <Phases by=Memo::new(move |_| detour.is_open().then(|| mistake.get())) children=show /> }
}
