//! A round of Bulls and Cows in progress.

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    coach::COACH,
    desk::Desk,
    guessing::{give_up, report},
    help::Help,
    history,
    pad::Pad,
};
use crate::{
    app::{
        bulls::{BullsRound, guide, words},
        embed::Event,
        round::Round,
        text as t,
    },
    engine::bulls::Turn,
    ui::{
        embed,
        kit::{Node, div, live, span, tip},
        session::Session,
        shell::Shell,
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
    let desk = Desk::new(pad, Arc::new(move |notes| _ = session.act(|round| round.notes = notes)));
    let intro = words::intro(&setup);
    let turns = live(move || {
        let (round, lit) = (session.get(), help.get_value().map(|help| help.lit()));
        history::scroller(
            shell,
            round.game.turns(),
            &round.notes,
            lit.unwrap_or_default(),
            intro.clone(),
        )
    });
    let dock = live(move || {
        let round = session.get();
        let is_guided = shell.guides(&|results| guide::is_due(&round, results));
        let guidance = is_guided.then(|| tip(guidance(shell, round.game.turns())));
        desk.view(round.notes, help.get_value().map(|help| help.panel()).or(guidance), t::guess())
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

fn guidance(shell: Shell, turns: &[Turn]) -> String {
    let coach = COACH.get();
    if let Err(download) = coach
        && !turns.is_empty()
    {
        download.then(move || shell.records_changed());
        return words::legend(shell.notation());
    }
    coach.ok().and_then(|coach| (coach.tip)(turns)).unwrap_or_else(t::guide_first_guess)
}

fn report_end(session: Session<BullsRound>) {
    let game = session.peek().game;
    embed::tell(words::ending(&game).map(|ending| Event::end("bulls", ending, game.turns().len())));
}
