//! A duel by link, or of two players at this device.

use leptos::prelude::*;

use super::{
    boards,
    playing::{self, Guessing},
    sending,
    setup::rules,
};
use crate::{
    app::{
        base::choices::Page,
        bulls::{DuelLink, DuelPhase, DuelRound, DuelSetup, PackedMatch, receive},
        round::Round,
        routes::Route,
        text as t,
    },
    engine::bulls::duel::Seat,
    platform::random,
    ui::{
        bulls::{guessing::report, history},
        frame::frame,
        kit::{
            Node, aftermath, begin_stage, button, card, div, el, keyed, live, p, receipt, refusal,
        },
        session::Session,
        shell::Shell,
    },
};

pub fn letter_screen(shell: Shell, text: &str) -> Node {
    match PackedMatch::read(text) {
        Ok(letter) => {
            let (setup, meaning) = shell.store(|store| receive(letter, random::seed(), store));
            shell.rewrite(Route::Duel(DuelLink::Kept(setup)));
            screen(shell, &setup, meaning.notice())
        }
        Err(error) => {
            let way_on = shell.link("go", t::your_duels(), Route::Page(Page::Duel));
            frame(
                shell,
                "narrow",
                t::bad_link(),
                "",
                div("card").child(refusal(error.explain())).child(way_on),
            )
        }
    }
}

/// `notice` is about the link that has opened it, and stays until the player goes on.
pub fn screen(shell: Shell, setup: &DuelSetup, notice: Option<String>) -> Node {
    let (session, holder) = (Session::<DuelRound>::open(shell, setup), RwSignal::new(None));
    let stage = Memo::new(move |_| session.get().stage(holder.get()));
    let opened = session.peek().played();
    let first_stage = stage.get_untracked();
    let notice = live(move || {
        let is_as_opened = stage.get() == first_stage && session.get().played() == opened;
        notice.clone().filter(|_| is_as_opened).map(receipt)
    });
    let show = move |stage: &DuelPhase| {
        begin_stage("#result, #entry");
        let sitting = session.peek().sitting();
        match *stage {
            DuelPhase::Handover(seat) => handover(session, seat, holder),
            DuelPhase::Secret(seat, round) => {
                let set = move |secret| _ = session.act(|duel| duel.set_secret(seat, secret));
                playing::secret(shell, &sitting, seat, round, Callback::new(set))
            }
            DuelPhase::Guessing(seat, round) => guessing(session, seat, round),
            DuelPhase::Interlude(round) => boards::interlude(shell, &sitting, round, move || {
                holder.set(None);
                session.act(|duel| duel.move_on(round));
            }),
            DuelPhase::Waiting => sending::view(session),
            DuelPhase::Over => result(session),
        }
    };
    let content = div("contents")
        .child(div("earlier").role("status").child(notice))
        .child(keyed(move || stage.get(), show));
    frame(shell, "game", t::duel(), rules(shell), content)
}

fn guessing(session: Session<DuelRound>, guesser: Seat, round: usize) -> Node {
    let guess = move |code| {
        let answer = session.act(|duel| duel.guess(guesser, code).map(|turn| turn.clue));
        report(session.shell, code, answer)
    };
    Guessing {
        sitting: Memo::new(move |_| session.get().sitting()),
        guesser,
        round,
        notes: Signal::derive(move || session.get().notes(guesser)),
        save_notes: Callback::new(move |notes| {
            _ = session.act(|duel| duel.set_notes(guesser, notes))
        }),
        hold_up: Signal::stored(None),
        guess: Callback::new(guess),
        give_up: Callback::new(move |()| _ = session.act(|duel| duel.give_up(guesser))),
    }
    .view(session.shell)
}

/// Whoever has just guessed reads their clue here.
fn handover(session: Session<DuelRound>, to: Seat, holder: RwSignal<Option<Seat>>) -> Node {
    let (shell, sitting) = (session.shell, session.peek().sitting());
    let ([title, label], from) = (sitting.handover(to), to.other());
    let turns = sitting.turns(from, sitting.counted);
    let board = (!turns.is_empty()).then(|| {
        let list = el("ol", "history").child(history::items(shell, turns));
        card(sitting.name(from)).child(list)
    });
    let head = el("section", "result").id("result").attr("tabindex", "-1").test_id("handover");
    let content =
        div("stack duelled handover").child(board).child(head.child(el("h2", "").child(title)));
    aftermath(
        content,
        div("row")
            .child(button("go grow", label, move || holder.set(Some(to))).test_id("take-over")),
    )
}

fn result(session: Session<DuelRound>) -> Node {
    let (shell, round) = (session.shell, session.peek());
    let rematch = move || {
        let round = session.peek();
        shell.go(Route::Duel(DuelLink::Kept(
            shell.store(|store| round.rematch(random::seed(), store)),
        )));
    };
    let owes_result = round.owes_result();
    let send = round.has_last_word().then(|| {
        sending::result_button(session, if owes_result { "go grow" } else { "plain grow" })
    });
    let aside = owes_result.then(|| p("soft", t::duel_result_unknown()));
    let rematch =
        button(if owes_result { "plain grow" } else { "go grow" }, t::duel_rematch(), rematch);
    boards::result(
        shell,
        &round.sitting(),
        aside,
        div("row").child(rematch.test_id("rematch")).child(send),
    )
}
