//! What every screen has on which a person guesses.

use leptos::prelude::*;

use super::typing::Typing;
use crate::{
    app::{bulls::words, embed::Event, refusals::explain_guess, text as t},
    engine::bulls::{Clue, Code, GuessError, Turn},
    ui::{
        components::ConfirmButton,
        context::{use_announcer, use_records},
        embed,
    },
};

/// Makes `play` into what [`Typing`] submits to. `play` gives `None` where the round is no more.
/// Screen readers hear of each turn, and so does a page around the board.
pub fn reporting(
    play: impl Fn(Code) -> Option<Result<Clue, GuessError>> + Send + Sync + 'static,
) -> impl Fn(Code) -> Result<(), String> + Send + Sync + 'static {
    let (announcer, notation) = (use_announcer(), use_records().setting());
    move |guess| {
        let clue = play(guess).unwrap_or(Err(GuessError::Over)).map_err(explain_guess)?;
        announcer.say(words::announcement(Turn { guess, clue }, notation.get()));
        embed::tell(Event::guess(Turn { guess, clue }));
        Ok(())
    }
}

#[component]
pub fn GiveUp(typing: Typing, #[prop(into)] on_confirm: Callback<()>) -> impl IntoView {
    view! {
        <ConfirmButton
            class="quiet"
            label=t::give_up()
            question=t::give_up_again()
            called_off_by=move || typing.entry.track()
            on_confirm
            attr:data-testid="give-up"
        />
    }
}
