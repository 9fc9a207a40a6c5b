//! The start screen's layout: today's puzzles and the two games.

use super::{games, today};
use crate::{
    app::{
        base::choices::Page,
        routes::{Link, Route},
        store::Store,
        text as t,
        under_way::UnderWay,
    },
    platform::clock,
    ui::{
        kit::{Node, div, live, p, plain_button},
        places,
        shell::Shell,
        titles::TITLES,
    },
};

pub fn screen(shell: Shell) -> Node {
    let content = div("stack")
        .child(update_offer())
        .child(live(move || under_way(shell)))
        .child(today::card(shell))
        .child(div("columns").child(games::nim(shell)).child(games::bulls(shell)))
        .child(live(move || install_offer(shell)));
    places::frame(shell, None, t::app_name(), places::to_settings(shell), content)
}

/// The latest that no other control of this screen continues.
fn under_way(shell: Shell) -> Option<Node> {
    let (all, today) = (shell.records(UnderWay::saved), clock::today().to_string());
    let nim = games::chosen_nim(shell).ok().and_then(Result::ok).map(|setup| setup.query());
    let bulls = games::chosen_bulls(shell).query();
    let is_offered =
        |query: &str| query == bulls || nim.as_deref() == Some(query) || query.ends_with(&today);
    let query = all.0.iter().find(|query| !is_offered(query))?;
    let route = Link::parse(query).route.ok()?;
    let label = match TITLES.get() {
        Ok(titles) => (titles.to_continue)(query),
        Err(download) => {
            download.then(move || shell.records_changed());
            t::resume()
        }
    };
    Some(shell.link("plain", label, route).test_id("under-way"))
}

/// `public/pwa.js` reveals this and answers its button. It is on the start screen alone, so that an
/// update never interrupts a game.
fn update_offer() -> Node {
    let update = plain_button("plain").attr("data-action", "update").child(t::update());
    div("card row update-offer").child(p("grow", t::update_ready())).child(update)
}

/// `public/pwa.js` reveals the part that suits the browser. On iOS an installed app has a storage
/// of its own, so whatever the browser holds has to be taken along.
fn install_offer(shell: Shell) -> Node {
    let install = plain_button("quiet").attr("data-action", "install").child(t::install());
    let hint = |class, text, label: Option<String>| {
        let way = label.map(|label| shell.link("quiet", label, Route::Page(Page::Settings)));
        div(class).child(p("soft", text)).child(way)
    };
    let hints = match shell.records(Store::has_lasting_records) {
        true => vec![hint("on-ios", t::install_on_ios_with_data(), Some(t::export_first()))],
        false => vec![
            hint("on-ios", t::install_on_ios(), None),
            hint("in-ios-app", t::bring_data_from_browser(), Some(t::export_or_import())),
        ],
    };
    div("install-offer").child(install).children(hints)
}
