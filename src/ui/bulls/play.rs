//! A round of Bulls and Cows in progress.

use std::{rc::Rc, sync::Arc};

use leptos::prelude::*;

use super::{
    coach::COACH,
    guessing::{give_up, report},
    help::Help,
    history, notepad,
    pad::Pad,
};
use crate::{
    app::{
        bulls::{BullsRound, Notes, words},
        embed::Event,
        round::Round,
        text as t,
    },
    ui::{
        embed,
        kit::{Node, button, div, live, span, watch},
        session::Session,
    },
};

pub fn view(session: Session<BullsRound>, help: Option<Arc<dyn Help>>) -> Node {
    let (shell, setup) = (session.shell, session.peek().setup().clone());
    let help = StoredValue::new(help);
    let submit = move |code| {
        help.get_value().map_or(Ok(()), |help| help.check(code))?;
        report(shell, code, session.act(|round| round.game.guess(code)))?;
        // So that the review need not wait for either.
        COACH.prefetch(|coach| (coach.load_solver)());
        report_end(session);
        Ok(())
    };
    let pad = Pad::new(shell, setup.length, Callback::new(submit));
    help.get_value().inspect(|help| help.follow(pad));
    let notes = move || help.get_value().map_or_else(|| session.get().notes, |help| help.notes());
    let shows_notes = RwSignal::new(false);
    let intro = words::intro(&setup);
    // The notepad takes room from the guesses.
    watch(move || {
        shows_notes.track();
        history::show_latest();
    });
    let turns =
        live(move || history::scroller(shell, session.get().game.turns(), &notes(), intro.clone()));
    let dock = live(move || {
        let save: Rc<dyn Fn(Notes)> =
            Rc::new(move |notes| _ = session.act(|round| round.notes = notes));
        let toggle =
            button("plain notes-toggle", t::notes(), move || shows_notes.set(!shows_notes.get()))
                .pressed(shows_notes.get())
                .id("open-notes")
                .attr("aria-controls", "notepad");
        let (notes, help) = (notes(), help.get_value());
        div("dock")
            .class_if("noting", shows_notes.get())
            .child(notepad::view(notes, setup.length, help.is_none().then_some(save)))
            .child(help.map(|help| help.panel()))
            .child(pad.status())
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

fn report_end(session: Session<BullsRound>) {
    let game = session.peek().game;
    embed::tell(words::ending(&game).map(|ending| Event::end("bulls", ending, game.turns().len())));
}
