//! The end of a round of Bulls and Cows.

use super::{history, records, review};
use crate::{
    app::{
        bulls::{BullsResult, BullsRound, Duel},
        routes::Route,
        text as t,
    },
    ui::{
        kit::{Node, aftermath, banner, button, card, div, el, p, share_button},
        online,
        session::Session,
        shell::Shell,
    },
};

pub fn view(session: Session<BullsRound>) -> Node {
    let (shell, round, visit) = (session.shell, session.peek(), session.shell.visit());
    let Some(result) = shell.store(|store| BullsResult::of(&round, store.results(), &visit)) else {
        return div("");
    };
    let (secret, (label, onward)) = (round.game.secret(), result.onward);
    let banner = banner(result.ending, result.title)
        .data("data-secret", &secret)
        .child(history::tiles(secret))
        .child(p("soft", result.standing));
    let [rows, totals] = review::view(shell, round.game);
    let own = result.records.map(|summary| card(t::your_rounds()).child(records::summary(summary)));
    let others =
        result.comparable.map(|guesses| online::other_players(shell, secret.length(), guesses));
    let review = div("review")
        .child(banner)
        .child(div("stack").child(result.duel.map(|duel| side_by_side(shell, duel))).child(rows))
        .child(div("stack").child(totals).child(own).child(others));
    let go_on = move || shell.go_on(onward.clone(), Route::Bulls, || session.restart());
    let buttons = div("row")
        .child(result.share.map(|share| share_button("plain grow", share)))
        .child(button("go grow", label, go_on).test_id("new-game"));
    aftermath(review, buttons)
}

fn side_by_side(shell: Shell, duel: Duel) -> Node {
    let columns = duel.rounds.map(|(heading, turns)| {
        div("")
            .child(el("h3", "").child(heading))
            .child(el("ul", "history").child(history::items(shell, &turns)))
    });
    card(duel.title).test_id("duel").child(div("duel").children(columns))
}
