//! The end of a game of Nim: who won, what it did for the records, and the review.

use super::{NimSession, review, words};
use crate::{
    app::{
        choices::{Opponent, Side},
        link::Route,
        nim::{NimRound, NimSetup, NimStats, next_rung},
        round::Round,
    },
    engine::nim::Level,
    ui::{
        kit::{Node, careful_button, div, duration, el, p},
        shell::Shell,
        text as t,
    },
};

pub fn view(session: NimSession) -> Node {
    let (shell, round) = (session.shell, session.peek());
    let (table, setup) = (round.table(), round.setup().clone());
    let winner = table.winner().unwrap_or_default();
    let banner = el("section", "result")
        .id("result")
        .attr("tabindex", "-1")
        .test_id("result")
        .attr("data-outcome", if winner == Side::You { "won" } else { "lost" })
        .class_if("cheer", winner == Side::You || setup.opponent == Opponent::Friend)
        .child(el("h2", "").child(words::winner(winner, setup.opponent)))
        .child(p("soft", standing(shell, &round)));
    let review = review::view(table, setup.opponent, setup.look, banner);
    let came_finished = !round.is_begun() && !setup.moves.is_empty();
    let again = careful_button("go grow", t::play_again(), move || match came_finished {
        true => shell.replace(Route::Nim(NimSetup { moves: Vec::new(), ..setup.clone() })),
        false => session.restart(),
    });
    let buttons = div("row").child(next_step(shell, &round)).child(again.test_id("new-game"));
    div("aftermath").child(review).child(div("dock").child(buttons))
}

/// What the game did for the player's records.
fn standing(shell: Shell, round: &NimRound) -> String {
    let setup = round.setup();
    let latest = words::latest_move(round.table(), setup.opponent, setup.look).unwrap_or_default();
    let Some(mode) = setup.mode.filter(|_| round.is_counted()) else {
        return if setup.opponent == Opponent::Bot {
            [latest, t::not_counted()].join(" ")
        } else {
            latest
        };
    };
    let stats = shell.store(|store| NimStats::of(store.results(), mode, setup.level, setup.last));
    let mut parts = vec![latest, t::tally(stats.wins, stats.losses)];
    if round.table().winner() == Some(Side::You) {
        parts.extend((stats.streak > 1).then(|| t::streak_now(stats.streak)));
        parts.extend(
            (stats.fastest == Some(round.thinking()))
                .then(|| t::fastest_yet(duration(round.thinking()))),
        );
    }
    parts.join(" ")
}

/// After a counted win: the next level, or the ladder's next rung.
fn next_step(shell: Shell, round: &NimRound) -> Option<Node> {
    let setup = round.setup();
    round.table().winner().filter(|&winner| winner == Side::You && round.is_counted())?;
    let next = match setup.level {
        Level::Easy => NimSetup { level: Level::Medium, ..setup.clone() },
        Level::Medium => NimSetup { level: Level::Hard, ..setup.clone() },
        Level::Hard => NimSetup {
            mode: Some(shell.store(|store| next_rung(store.results()))?),
            ..setup.clone()
        },
    };
    let name =
        if next.mode == setup.mode { words::level(next.level) } else { words::mode(next.mode?) };
    Some(careful_button("plain grow", t::try_next(name), move || {
        shell.replace(Route::Nim(next.clone().with_fitting_look()))
    }))
}
