//! What the screens share on which somebody guesses.

use leptos::prelude::*;

use super::pad::Pad;
use crate::{
    app::{bulls::words, embed::Event, refusals::explain_guess, round::Round, text as t},
    engine::bulls::{Clue, Code, GuessError, Turn},
    ui::{
        embed,
        kit::{ConfirmButton, Node, live},
        session::Session,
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
    shell.announce(words::announcement(turn, shell.notation()));
    embed::tell(Event::guess(turn));
    Ok(())
}

pub fn give_up(shell: Shell, pad: Pad, on_confirm: Callback<()>) -> AnyView {
    let button = ConfirmButton::new(move || _ = pad.entry(), on_confirm);
    live(move || {
        button.view("quiet", t::give_up(), t::give_up_again(), move |text| shell.announce(text))
    })
}

pub fn restart<R: Round + Send + Sync + 'static>(session: Session<R>) -> AnyView {
    let button =
        ConfirmButton::new(move || _ = session.get(), Callback::new(move |()| session.restart()));
    live(move || restart_button(session.shell, button).enabled(session.get().is_begun()))
}

pub fn restart_button(shell: Shell, button: ConfirmButton) -> Node {
    button
        .view("quiet", t::restart(), t::restart_really(), move |text| shell.announce(text))
        .test_id("new-game")
}
