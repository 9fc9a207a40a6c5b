//! The head of a finished round.

use crate::app::{
    bulls::{SideBySide, words},
    display::Ending,
};
use crate::engine::bulls::{Code, Game};
use crate::ui::{
    bulls::round::{CodeTiles, TurnItems},
    prelude::*,
};

#[component]
pub fn SecretBanner(
    ending: Ending,
    title: String,
    secret: Code,
    #[prop(optional, into)] detail: Signal<Option<String>>,
    #[prop(optional)] is_cheered: Option<bool>,
) -> impl IntoView {
    view! {
        <Banner ending title secret=secret.to_string() nostrip:is_cheered=is_cheered>
            <div class="slate secret-stand"><CodeTiles code=secret /></div>
            <Message class="soft" text=detail />
        </Banner>
    }
}

/// With the words that the game itself gives.
#[component]
pub fn GameBanner(
    game: Game,
    #[prop(optional, into)] detail: Signal<Option<String>>,
) -> impl IntoView {
    let ending = words::ending(&game)?;
    Some(view! { <SecretBanner ending title=words::headline(&game) secret=game.secret() detail /> })
}

/// The player's round beside a friend's at the same secret.
#[component]
pub fn BothRounds(rounds: SideBySide) -> impl IntoView {
    let columns = rounds.rounds.map(|(heading, turns)| {
        view! { <div><h3>{heading}</h3><ul class="history"><TurnItems turns /></ul></div> }
    });
    view! { <Card title=rounds.title test_id="duel"><div class="duel">{columns}</div></Card> }
}
