//! The screen of a game of Nim: the game, and then its result.

use super::{
    coach::{COACH, rules_on_demand},
    play,
};
use crate::{
    app::{
        base::choices::Opponent,
        embed::same_nim_game,
        nim::{
            Board, NimRound, NimSetup,
            play::{opponent, title, winner},
        },
        routes::Route,
    },
    ui::{
        chunk::{Download, keyed_with_chunks},
        frame::frame,
        kit::{Node, begin_stage, div, receipt, span},
        session::Session,
        shell::Shell,
    },
};

pub fn screen(shell: Shell, setup: &NimSetup) -> Result<Node, Download> {
    let shown = Route::Nim(setup.clone());
    shell.store(|store| {
        crate::app::saved_rounds::clear_out_games(&shown, crate::platform::clock::today(), store)
    });
    if setup.puzzle {
        return Ok((COACH.get()?.puzzle)(shell, setup));
    }
    if setup.practice
        || setup.opponent == Opponent::ByLink
        || !Board::sample(Some(setup.clone())).is_drawn()
    {
        COACH.get()?;
    }
    let (standing, notice) = match setup.id.filter(|_| !shell.is_embedded()) {
        Some(_) => {
            let find = COACH.get()?.game_as_it_stands;
            shell.store(|store| find(setup, store)).unzip()
        }
        None => (None, None),
    };
    standing.iter().for_each(|standing| shell.rewrite(Route::Nim(standing.clone())));
    let setup = standing.as_ref().unwrap_or(setup);
    let session = Session::<NimRound>::open(shell, setup);
    shell.lead_out_to(Box::new(move || same_nim_game(&session.get())));
    let view = move |is_over| {
        begin_stage("#result, #confirm");
        if is_over {
            shell.results_read()?;
            return Ok((COACH.get()?.result)(session));
        }
        // A round that an undo has made practice resumes with its hints.
        if session.peek().is_practice() {
            COACH.get()?;
        }
        Ok(play::view(session))
    };
    let meanwhile = move |wait| session.bare_result(winner(&session.peek()), wait);
    let stage = keyed_with_chunks(session.stage(), view, meanwhile);
    let tools =
        div("contents").child(span("soft", opponent(setup))).child(rules_on_demand(setup.clone()));
    let content =
        div("contents").child(notice.map(receipt)).child(session.caveat(setup.daily)).child(stage);
    Ok(frame(shell, "game", title(setup), tools, content))
}
