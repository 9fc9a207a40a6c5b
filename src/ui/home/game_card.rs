//! A game on the start screen: one button to play, and its options folded away.

use super::feature::Opener;
use crate::app::{home::GameOffer, store::Store};
use crate::ui::prelude::*;

/// Its children are the options. They unfold below both games.
#[component]
pub fn GameCard(
    game: &'static str,
    offer: fn(&mut Store) -> GameOffer,
    children: ChildrenFn,
) -> impl IntoView {
    let (records, is_open, card) =
        (use_records(), RwSignal::new(false), NodeRef::<html::Section>::new());
    let offer = Memo::new(move |_| records.follow(offer));
    let unplayable =
        || view! { <Button class="plain" enabled=false on_press=|| ()>{t::play()}</Button> };
    Effect::new(move || {
        if is_open.get() {
            once_drawn_on(card, |card| card.scroll_into_view());
        }
    });
    view! {
        <section class="card game-card" node_ref=card>
            <h2>{offer.get_untracked().name}</h2>
            <Opener id=format!("{game}-options") is_open>{move || offer.get().options}</Opener>
            <IfSome value=move || offer.get().play.ok() fallback=unplayable let:play>
                <Link class="plain" id=format!("play-{game}") to=move || play.get().route>
                    {move || play.get().label}
                </Link>
            </IfSome>
        </section>
        <Refusal text=move || offer.get().play.err() />
        <Show when=move || is_open.get()>
            <section class="card set-up" aria-label=offer.get_untracked().name>{children()}</section>
        </Show>
    }
}
