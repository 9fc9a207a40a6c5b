//! The start screen's layout: today's puzzles and the two games.

use super::{games, today};
use crate::{
    app::{text as t, under_way::UnderWay},
    ui::{
        kit::{Node, div, live, p, plain_button},
        places,
        shell::Shell,
    },
};

pub fn screen(shell: Shell) -> Node {
    let content = div("stack")
        .child(update_offer())
        .child(live(move || under_way(shell)))
        .child(today::card(shell))
        .child(div("columns").child(games::nim(shell)).child(games::bulls(shell)))
        .child(install_offer());
    places::frame(shell, None, t::app_name(), places::to_settings(shell), content)
}

/// Unless a game's own button continues it.
fn under_way(shell: Shell) -> Option<Node> {
    let round = shell.records(UnderWay::saved).filter(|_| !shell.is_embedded())?;
    let nim = games::chosen_nim(shell).ok().and_then(Result::ok).map(|setup| setup.query());
    let is_offered =
        round.query == games::chosen_bulls(shell).query() || nim.as_ref() == Some(&round.query);
    let route = round.route().filter(|_| !is_offered)?;
    Some(shell.link("plain", t::continue_with(round.title), route).test_id("under-way"))
}

/// `public/pwa.js` reveals this and answers its button. It is on the start screen alone, so that an
/// update never interrupts a game.
fn update_offer() -> Node {
    let update = plain_button("plain").attr("data-action", "update").child(t::update());
    div("card row update-offer").child(p("grow", t::update_ready())).child(update)
}

/// `public/pwa.js` reveals the part that suits the browser.
fn install_offer() -> Node {
    let install = plain_button("quiet").attr("data-action", "install").child(t::install());
    div("install-offer").child(install).child(p("soft", t::install_on_ios()))
}
