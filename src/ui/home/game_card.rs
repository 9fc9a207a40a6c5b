//! A game on the start screen: one button to play, and its options folded away.

use crate::app::{home::GameOffer, store::Store};
use crate::ui::prelude::*;

/// Its children are the options.
#[component]
pub fn GameCard(
    game: &'static str,
    /// The class under which `style/home.css` draws it.
    picture: &'static str,
    offer: fn(&mut Store) -> GameOffer,
    children: ChildrenFn,
) -> impl IntoView {
    let (records, is_open) = (use_records(), RwSignal::new(false));
    let offer = Memo::new(move |_| records.follow(offer));
    let unplayable =
        || view! { <Button class="go" enabled=false on_press=|| ()>{t::play()}</Button> };
    view! {
        <section class="card">
            <div class=format!("picture {picture}") aria-hidden="true"><i /><i /><i /><i /><i /></div>
            <div class="title">
                <h2>{offer.get_untracked().name}</h2>
                <span class="soft">{move || offer.get().caption}</span>
            </div>
            <div class="row starting">
                <button
                    type="button"
                    class="plain opener"
                    id=format!("{game}-options")
                    aria-expanded=move || is_open.get().to_string()
                    on:click=move |_| is_open.set(!is_open.get())
                >
                    {move || offer.get().options}
                </button>
                <IfSome value=move || offer.get().play.ok() fallback=unplayable let:play>
                    <Link class="go" id=format!("play-{game}") to=move || play.get().route>
                        {move || play.get().label}
                    </Link>
                </IfSome>
            </div>
            <Refusal text=move || offer.get().play.err() />
            <Show when=move || is_open.get()>{children()}</Show>
        </section>
    }
}
