//! A round of Bulls and Cows in progress.

use std::{rc::Rc, sync::Arc};

use leptos::prelude::*;

use super::{BullsSession, COACH, clue, history, notepad, pad::Pad};
use crate::{
    app::{
        bulls::{Notes, Refusal},
        round::Round,
        typed::joined,
    },
    engine::bulls::{Code, Game, GuessError, Turn},
    ui::{
        guest,
        kit::{Node, after, button, div, live, span, watch},
        shell::Shell,
        text as t,
    },
};

/// How long the second tap on "Give up" may take.
const SECOND_THOUGHTS: u32 = 6000;

/// What practice adds to a round.
pub trait Help: Send + Sync {
    /// May hold a guess back.
    fn check(&self, guess: Code) -> Result<(), Refusal>;
    /// Why the latest guess was held back.
    fn warning(&self) -> Option<String>;
    /// In the place of the player's own.
    fn notes(&self) -> Notes;
    fn panel(&self) -> Node;
}

pub fn view(session: BullsSession, help: Option<Arc<dyn Help>>) -> Node {
    let (shell, setup) = (session.shell, session.peek().setup().clone());
    let help = StoredValue::new(help);
    let submit = move |code| {
        help.get_value().map_or(Ok(()), |help| help.check(code))?;
        session
            .act(|round| guess(&mut round.game, code))
            .unwrap_or(Err(Refusal::Guess(GuessError::Over)))
            .map(|turn| {
                tell(shell, turn);
                // So that the review need not wait for either.
                COACH.prefetch(|coach| (coach.warm_up)());
                report_end(session);
            })
    };
    let pad = Pad::new(shell, setup.length, Callback::new(submit));
    let notes = move || help.get_value().map_or_else(|| session.get().notes, |help| help.notes());
    let shows_notes = RwSignal::new(false);
    let intro = match &setup.challenge {
        Some(challenge) if challenge.game.turns().is_empty() => t::challenge_chosen(),
        Some(challenge) => t::challenge_to_beat(challenge.game.turns().len()),
        None => t::secret_is_set(setup.length.digits()),
    };
    let turns = live(move || {
        shows_notes.track();
        history::scroller(shell, session.get().game.turns(), &notes(), intro.clone())
    });
    let dock = live(move || {
        let save: Rc<dyn Fn(Notes)> =
            Rc::new(move |notes| _ = session.act(|round| round.notes = notes));
        let toggle =
            button("plain notes-toggle", t::notes(), move || shows_notes.set(!shows_notes.get()))
                .pressed(shows_notes.get())
                .attr("aria-controls", "notepad");
        let (notes, help) = (notes(), help.get_value());
        div("dock")
            .class_if("noting", shows_notes.get())
            .child(notepad::view(notes, setup.length, help.is_none().then_some(save)))
            .child(help.as_ref().map(|help| help.panel()))
            .child(div("status").child(pad.refusal(help.and_then(|help| help.warning()))))
            .child(pad.slots())
            .child(pad.keys(&notes))
            .child(
                div("row")
                    .child(toggle)
                    .child(pad.delete_button())
                    .child(pad.enter_button(t::guess())),
            )
    });
    let place = live(move || {
        span("soft grow", t::guess_number(session.get().game.turns().len() + 1))
            .child(setup.practice.then(|| span("badge", t::practice())))
            .child(setup.daily.map(|_| span("badge", t::daily())))
    });
    let resign = move || {
        session.act(|round| round.game.give_up());
        report_end(session);
    };
    let top =
        div("rule row").child(place).child(give_up(shell, pad, Callback::new(move |()| resign())));
    div("table guessing").child(top).child(turns).child(dock)
}

pub fn guess(game: &mut Game, guess: Code) -> Result<Turn, Refusal> {
    game.guess(guess).map(|clue| Turn { guess, clue }).map_err(Refusal::Guess)
}

/// Tells screen readers, and the page around an embedded board.
pub fn tell(shell: Shell, turn: Turn) {
    shell.announce(t::clue_announcement(
        joined(turn.guess.digits(), " "),
        clue::words(turn.clue, shell.setting()),
    ));
    guest::guess(turn);
}

fn report_end(session: BullsSession) {
    let game = session.peek().game;
    if let Some(outcome) = game.outcome() {
        guest::end("bulls", super::result::outcome_name(outcome), game.turns().len());
    }
}

/// Takes two taps. Typing or waiting in between calls it off.
pub fn give_up(shell: Shell, pad: Pad, resign: Callback<()>) -> AnyView {
    let is_armed = RwSignal::new(false);
    watch(move || {
        if is_armed.get() {
            after(SECOND_THOUGHTS, move || is_armed.set(false));
        }
    });
    watch(move || {
        pad.entry();
        is_armed.set(false);
    });
    let tap = move || {
        if is_armed.get() {
            resign.run(());
        } else {
            is_armed.set(true);
            shell.announce(t::give_up_again());
        }
    };
    live(move || {
        let label = if is_armed.get() { t::give_up_again() } else { t::give_up() };
        button("quiet", label, tap).class_if("armed", is_armed.get()).test_id("give-up")
    })
}
