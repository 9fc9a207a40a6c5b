//! The end of a game of Nim.

use std::sync::Arc;

use super::retry;
use crate::{
    app::{
        nim::{NimResult, NimReview, NimRound},
        round::Round,
        routes::Route,
        saved_rounds::clear_out_games,
        text as t,
    },
    platform::sound,
    ui::{
        kit::{Node, banner, button, div, p, share_button},
        session::Session,
    },
};

pub fn view(session: Session<NimRound>) -> Node {
    let (shell, round, visit) = (session.shell, session.peek(), session.shell.visit());
    let Some(result) = shell.store(|store| NimResult::of(&round, store.results(), &visit)) else {
        return div("");
    };
    let shown = Route::Nim(round.setup().clone());
    shell.store(|store| clear_out_games(&shown, visit.today, store));
    let surroundings = move || {
        let NimResult {
            ending,
            title,
            is_cheered,
            standing,
            harder,
            can_undo,
            share,
            onward: (label, onward),
        } = result.clone();
        if is_cheered {
            sound::cheer();
        }
        let banner = banner(ending, title).class_if("cheer", is_cheered).child(p("soft", standing));
        let harder = harder.map(|(label, onward)| {
            button("plain grow", label, move || shell.go_on(onward.clone(), Route::Nim, || ()))
        });
        let go_on = move || shell.go_on(onward.clone(), Route::Nim, || session.restart());
        let buttons = div("row")
            .child(
                can_undo
                    .then(|| button("plain", t::undo(), move || session.reopen(NimRound::undo))),
            )
            .child(harder)
            .child(share.map(|share| share_button("plain grow", share)))
            .child(button("go grow", label, go_on).test_id("new-game"));
        (banner, buttons)
    };
    let review = NimReview::new(round.seated().clone(), round.setup().opponent, round.setup().look);
    retry::view(shell, review, Arc::new(surroundings))
}
