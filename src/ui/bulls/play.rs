//! A round of Bulls and Cows in progress.

use std::rc::Rc;

use leptos::prelude::*;

use super::{BullsSession, clue, history, notepad, pad::Pad};
use crate::{
    app::{bulls::Refusal, typed::joined},
    engine::bulls::{Code, GuessError},
    platform::document,
    ui::{
        kit::{Node, after, button, div, el, live, p, span, watch},
        text as t,
    },
};

/// How long the second tap on "Give up" may take.
const SECOND_THOUGHTS: u32 = 6000;

pub fn view(session: BullsSession) -> Node {
    let (shell, length) = (session.shell, session.peek().game.length());
    let shows_notes = RwSignal::new(false);
    let pad = Pad::new(shell, length, Callback::new(move |code| guess(session, code)));
    let guesses = Memo::new(move |_| session.get().game.turns().len());
    watch(move || {
        guesses.track();
        shows_notes.track();
        after(0, || document::scroll_to_end(".scroller"));
    });
    let turns = live(move || {
        let round = session.get();
        let list = history::list(round.game.turns(), shell.setting(), &round.notes);
        let intro = div("intro")
            .child(el("b", "").child(t::secret_is_set(length.digits())))
            .child(p("soft", clue::legend(shell.setting())));
        div("scroller")
            .attr("tabindex", "0")
            .role("group")
            .label(t::your_guesses())
            .child(if round.game.turns().is_empty() { intro } else { list })
    });
    let dock = live(move || {
        let notes = session.get().notes;
        let save = Rc::new(move |notes| _ = session.act(|round| round.notes = notes));
        let toggle =
            button("plain notes-toggle", t::notes(), move || shows_notes.set(!shows_notes.get()))
                .pressed(shows_notes.get())
                .attr("aria-controls", "notepad");
        div("dock")
            .class_if("noting", shows_notes.get())
            .child(notepad::view(notes, length, save))
            .child(div("status").child(pad.refusal()))
            .child(pad.slots(false))
            .child(pad.keys(&notes))
            .child(
                div("row")
                    .child(toggle)
                    .child(pad.delete_button())
                    .child(pad.enter_button(t::guess())),
            )
    });
    let place = live(move || span("soft grow", t::guess_number(guesses.get() + 1)));
    div("table guessing")
        .child(div("rule row").child(place).child(give_up(session, pad)))
        .child(turns)
        .child(dock)
}

fn guess(session: BullsSession, code: Code) -> Result<(), Refusal> {
    let clue = session
        .act(|round| round.game.guess(code))
        .unwrap_or(Err(GuessError::Over))
        .map_err(Refusal::Guess)?;
    let words = clue::words(clue, session.shell.setting());
    session.shell.announce(t::clue_announcement(joined(code.digits(), " "), words));
    Ok(())
}

/// Takes two taps. Typing or waiting in between calls it off.
fn give_up(session: BullsSession, pad: Pad) -> AnyView {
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
            session.act(|round| round.game.give_up());
        } else {
            is_armed.set(true);
            session.shell.announce(t::give_up_again());
        }
    };
    live(move || {
        let label = if is_armed.get() { t::give_up_again() } else { t::give_up() };
        button("quiet", label, tap).class_if("armed", is_armed.get()).test_id("give-up")
    })
}
