//! Setting a secret, and guessing at the other's.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    app::{
        bulls::{DuelView, Notes},
        text as t,
    },
    engine::{
        bulls::{Code, duel::Seat, reasoning::Cited},
        dice,
    },
    platform::random,
    ui::{
        bulls::{desk::Desk, history, pad::Pad},
        kit::{ConfirmButton, Node, button, div, live, p, span},
        shell::Shell,
    },
};

pub fn secret(
    shell: Shell,
    sitting: &DuelView,
    setter: Seat,
    round: usize,
    set: Callback<Code>,
) -> Node {
    let (length, prompt) = (sitting.duel.terms().length, sitting.secret_prompt(setter));
    let submit = Callback::new(move |secret| {
        set.run(secret);
        Ok(())
    });
    let pad = Pad::with_secrecy(shell, length, submit, sitting.seat.is_none());
    shell.announce(prompt.clone());
    let draw = move || set.run(Code::draw(length, &mut dice(random::seed().random)));
    let intro = history::intro(shell, prompt)
        .child(button("plain", t::draw_a_secret(), draw).test_id("draw-secret"));
    div("table guessing")
        .test_id("set-secret")
        .child(div("rule row").child(span("soft grow", sitting.place(setter, round, None))))
        .child(history::scrolling(0, intro))
        .child(live(move || pad.dock(t::set_secret())))
}

/// One player's board in one round.
pub struct Guessing {
    pub sitting: Memo<DuelView>,
    pub guesser: Seat,
    pub round: usize,
    pub notes: Signal<Notes>,
    pub save_notes: Callback<Notes>,
    /// Why no guess can be made now.
    pub hold_up: Signal<Option<String>>,
    pub guess: Callback<Code, Result<(), String>>,
    pub give_up: Callback<()>,
}

impl Guessing {
    pub fn view(self, shell: Shell) -> Node {
        let Self { sitting, guesser, round, notes, save_notes, hold_up, guess, give_up: resign } =
            self;
        let pad = Pad::new(shell, sitting.get_untracked().duel.terms().length, guess);
        let desk = Desk::new(pad, Arc::new(move |notes| save_notes.run(notes)));
        let turns = live(move || {
            let sitting = sitting.get();
            let prompt = sitting.guess_prompt(guesser);
            history::scroller(
                shell,
                sitting.turns(guesser, round),
                &notes.get(),
                Cited::NONE,
                prompt,
            )
        });
        let dock = live(move || {
            let (race, hold_up) =
                (sitting.get().race(guesser, round, shell.notation()), hold_up.get());
            let enter = pad.enter_button(t::guess()).enabled(hold_up.is_none());
            let line = |text, id| p("", text).test_id(id);
            let race = (race.is_some() || hold_up.is_some()).then(|| {
                div("race soft").child(line(race, "race")).child(line(hold_up, "hold-up"))
            });
            desk.view_with(notes.get(), race, enter)
        });
        let place = live(move || {
            let sitting = sitting.get();
            let is_next = !sitting.duel.is_finished(guesser, round);
            let number = sitting.turns(guesser, round).len() + usize::from(is_next);
            span("soft grow", sitting.place(guesser, round, Some(number)))
        });
        // A round is given up in the place of a guess.
        let button = ConfirmButton::new(move || _ = (pad.entry(), hold_up.get()), resign);
        let way_out = live(move || {
            let button = button
                .view("quiet", t::give_up(), t::give_up_again(), move |text| shell.announce(text));
            button.enabled(hold_up.get().is_none())
        });
        div("table guessing")
            .test_id("duel-board")
            .child(div("rule row").child(place).child(way_out))
            .child(turns)
            .child(dock)
    }
}
