//! The end of a rated game.

use std::sync::Arc;

use super::{Online, profile};
use crate::{
    app::{
        choices::{Look, Opponent},
        online::table,
    },
    online::api::{Command, Outcome, Reason, Rematch},
    ui::{
        kit::{Node, banner, careful_button, div, live, p, span},
        nim::retry,
        text as t,
    },
};

pub fn view(online: Online) -> Option<Node> {
    let (line, game) = (online.line, online.line.game()?);
    let (table, outcome) = (table(&game)?, game.outcome?);
    let (name, title) = match outcome.won {
        Some(true) => ("won", t::you_won()),
        Some(false) => ("lost", t::they_won(&game.opponent.name)),
        None => ("aborted", t::no_result()),
    };
    online.shell.announce([title.clone(), reason(outcome)].join(" "));
    let surroundings = move || {
        let rating = live(move || {
            let (me, outcome) = (line.view()?.me, line.game()?.outcome?);
            let change = outcome.won.map(|_| {
                format!(
                    " ({}{})",
                    if outcome.rating_change < 0 { '−' } else { '+' },
                    outcome.rating_change.unsigned_abs()
                )
            });
            let is_open = !outcome.settled && outcome.won.is_some();
            Some(
                p("", t::your_rating())
                    .child(" ")
                    .child(profile::rating(&me))
                    .child(change)
                    .child(" ")
                    .child(span("soft", is_open.then(t::unconfirmed))),
            )
        });
        let banner = banner(name, title.clone()).child(p("soft", reason(outcome))).child(rating);
        let lobby = careful_button("plain grow", t::to_lobby(), move || line.send(&Command::Leave))
            .test_id("new-game");
        (banner, div("row").child(lobby).child(live(move || rematch(online))))
    };
    Some(retry::view(online.shell, &table, Opponent::Online, Look::Stones, Arc::new(surroundings)))
}

fn rematch(online: Online) -> Option<Node> {
    let game = online.line.game()?;
    let (label, is_possible) = match (game.my_rematch, game.their_rematch) {
        (Rematch::Declined, _) | (_, Rematch::Declined) => (t::opponent_gone(), false),
        (Rematch::Offered, _) => (t::rematch_offered(), false),
        (_, Rematch::Offered) => (t::accept_rematch(), true),
        _ => (t::rematch(), true),
    };
    let button = careful_button("go grow", label, move || online.line.send(&Command::Rematch));
    Some(button.enabled(is_possible).attr("aria-live", "polite").test_id("rematch"))
}

fn reason(outcome: Outcome) -> String {
    match (outcome.reason, outcome.won == Some(true)) {
        (Reason::LastStone, _) => t::played_out(),
        (Reason::Resignation, true) => t::they_resigned(),
        (Reason::Resignation, false) => t::you_resigned(),
        (Reason::Time, true) => t::their_time_ran_out(),
        (Reason::Time, false) => t::your_time_ran_out(),
        (Reason::Leaving, true) => t::they_left(),
        (Reason::Leaving, false) => t::you_were_away(),
        (Reason::Aborted, _) => t::aborted(),
        (Reason::CutOff, _) => t::connection_lost(),
        (Reason::Disputed, _) => t::disputed(),
    }
}
