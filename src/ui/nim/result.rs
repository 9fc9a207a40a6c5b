//! The end of a game of Nim: who won, what it did for the records, and the way on.

use super::{NimSession, retry, words};
use crate::{
    app::{
        choices::{Opponent, Page, Side},
        link::Route,
        nim::{NimRound, NimSetup, NimStats, next_rung},
        round::Round,
    },
    engine::nim::Level,
    ui::{
        daily,
        kit::{Node, banner, careful_button, div, duration, p, share_button},
        shell::Shell,
        text as t,
    },
};

pub fn outcome_name(winner: Side) -> &'static str {
    if winner == Side::You { "won" } else { "lost" }
}

pub fn view(session: NimSession) -> Node {
    let (shell, round) = (session.shell, session.peek());
    let (table, setup) = (round.table().clone(), round.setup().clone());
    let winner = table.winner().unwrap_or_default();
    let surroundings = move || {
        let banner = banner(outcome_name(winner), words::winner(winner, setup.opponent))
            .class_if("cheer", setup.opponent == Opponent::Friend)
            .child(p("soft", standing(shell, &round)));
        let other = next_step(shell, &round).or_else(|| share(shell, &round));
        (banner, div("row").child(other).child(again(session, &round)))
    };
    retry::view(shell, &table, setup.opponent, setup.look, std::sync::Arc::new(surroundings))
}

fn again(session: NimSession, round: &NimRound) -> Node {
    let (shell, setup) = (session.shell, round.setup().clone());
    let from_the_start =
        !setup.moves.is_empty() && (!round.can_undo() || setup.opponent == Opponent::Post);
    let label = if setup.daily.is_some() { t::todays_puzzles() } else { t::play_again() };
    let button = careful_button("go grow", label, move || match &setup {
        NimSetup { daily: Some(_), .. } => shell.go(Route::Page(Page::Daily)),
        _ if from_the_start => {
            shell.replace(Route::Nim(NimSetup { moves: Vec::new(), ..setup.clone() }))
        }
        _ => session.restart(),
    });
    button.test_id("new-game")
}

/// What the game did for the player's records.
fn standing(shell: Shell, round: &NimRound) -> String {
    let setup = round.setup();
    let mut parts = Vec::from_iter(words::latest_move(round.table(), setup.opponent, setup.look));
    match setup.mode.filter(|_| round.is_counted()) {
        None => parts
            .extend((setup.opponent == Opponent::Bot && !shell.is_embedded()).then(t::not_counted)),
        Some(_) if setup.daily.is_some() => parts.extend(daily::streak_line(shell)),
        Some(mode) => {
            let stats =
                shell.store(|store| NimStats::of(store.results(), mode, setup.level, setup.last));
            parts.push(t::tally(stats.wins, stats.losses));
            if round.table().winner() == Some(Side::You) {
                parts.extend((stats.streak > 1).then(|| t::streak_now(stats.streak)));
                parts.extend(
                    (stats.fastest == Some(round.thinking()))
                        .then(|| t::fastest_yet(duration(round.thinking()))),
                );
            }
        }
    }
    parts.join(" ")
}

/// After a counted win: the next level, or the ladder's next rung.
fn next_step(shell: Shell, round: &NimRound) -> Option<Node> {
    let setup = round.setup();
    round
        .table()
        .winner()
        .filter(|&winner| winner == Side::You && round.is_counted() && setup.daily.is_none())?;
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

/// A daily game as one square a move; any other as the link to its review.
fn share(shell: Shell, round: &NimRound) -> Option<Node> {
    let (table, setup) = (round.table(), round.setup());
    if let Some(day) = setup.daily {
        let leaders = table.game.leaders().into_iter().skip(1).step_by(2);
        let squares =
            leaders.map(|seat| if table.side(seat) == Side::You { "🟩" } else { "❌" }).collect();
        let score = if table.winner() == Some(Side::You) {
            t::daily_nim_won()
        } else {
            t::daily_nim_lost()
        };
        return Some(daily::share(shell, day, t::nim(), score, squares));
    }
    let mut replay = NimSetup::of_game(&table.game, setup.opponent, setup.look);
    let is_post = setup.opponent == Opponent::Post;
    if !is_post {
        replay = NimSetup { first: Some(table.opener), level: setup.level, ..replay };
    }
    let label = if is_post { t::send_link() } else { t::share() };
    (!shell.is_embedded())
        .then(|| share_button("plain grow", label, shell.public_link(&Route::Nim(replay))))
}
