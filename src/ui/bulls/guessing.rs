//! What every screen has on which a person guesses.

use leptos::prelude::*;

use super::pad::Pad;
use crate::{
    app::{bulls::words, embed::Event, refusals::explain_guess, text as t},
    engine::bulls::{Clue, Code, GuessError, Turn},
    ui::{
        embed,
        kit::{ConfirmButton, live},
        shell::Shell,
    },
};

/// Tells screen readers of a turn, and a page around the board; or says why the guess was not taken.
/// `answer` is `None` where the round is no more.
pub fn report(
    shell: Shell,
    guess: Code,
    answer: Option<Result<Clue, GuessError>>,
) -> Result<(), String> {
    let turn =
        Turn { guess, clue: answer.unwrap_or(Err(GuessError::Over)).map_err(explain_guess)? };
    shell.announce(words::announcement(turn, shell.setting()));
    embed::tell(Event::guess(turn));
    Ok(())
}

pub fn give_up(shell: Shell, pad: Pad, on_confirm: Callback<()>) -> AnyView {
    let button = ConfirmButton::new(move || _ = pad.entry(), on_confirm);
    live(move || {
        button.view("quiet", t::give_up(), t::give_up_again(), move |text| shell.announce(text))
    })
}
