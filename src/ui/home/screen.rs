//! The start screen's layout: today's puzzles and the two games.

use super::{games, today};
use crate::{
    app::{routes::Link, text as t, under_way::UnderWay},
    platform::clock,
    ui::{
        dates::DATES,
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

/// The latest that no other control of this screen continues.
fn under_way(shell: Shell) -> Option<Node> {
    let (all, today) = (shell.records(UnderWay::saved), clock::today().to_string());
    let nim = games::chosen_nim(shell).ok().and_then(Result::ok).map(|setup| setup.query());
    let bulls = games::chosen_bulls(shell).query();
    let is_offered =
        |query: &str| query == bulls || nim.as_deref() == Some(query) || query.ends_with(&today);
    let (query, title) = all.rounds().find(|(query, _)| !is_offered(query))?;
    let route = Link::skim(query).route.ok()?;
    let mut label = t::continue_with(title);
    // Without its date, an earlier day's puzzle would pass for today's.
    match (route.daily(), DATES.get()) {
        (Some(day), Ok(dates)) => label.extend([" · ", &(dates.date)(day)]),
        (Some(_), Err(download)) => download.then(move || shell.records_changed()),
        (None, _) => {}
    }
    Some(shell.link("plain", label, route).test_id("under-way"))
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
