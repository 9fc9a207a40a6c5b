//! The start screen.

mod bulls;
mod nim;

use super::{
    frame::{bare_frame, heading},
    kit::{Node, button, div, el, p, plain_button},
    settings::language_name,
    shell::Shell,
    text as t,
};
use crate::{
    app::{
        choices::{Choice, Lang, Page},
        link::Route,
        round::Round,
    },
    platform::document,
};

pub fn screen(shell: Shell) -> Node {
    document::set_title(&t::home_title());
    let other = if shell.lang() == Lang::De { Lang::En } else { Lang::De };
    let language =
        button("quiet", other.name().to_ascii_uppercase(), move || shell.choose_lang(other))
            .id("other-language")
            .attr("lang", other.name())
            .attr("title", language_name(other));
    let tools = el("nav", "tools")
        .child(shell.link("quiet", t::stats(), Route::Page(Page::Stats)))
        .child(
            shell.link("quiet icon sliders", "", Route::Page(Page::Settings)).label(t::settings()),
        )
        .child(language);
    let header = el("header", "bar").child(heading(t::app_name())).child(tools);
    let pages =
        [(t::daily(), Page::Daily), (t::learn(), Page::Learn), (t::with_friends(), Page::Friends)];
    let more = div("row more")
        .children(pages.map(|(name, page)| shell.link("plain grow", name, Route::Page(page))));
    let games = div("columns")
        .child(nim::card(shell))
        .child(div("stack").child(bulls::card(shell)).child(more));
    bare_frame(
        shell,
        "home",
        header,
        div("stack").child(update_offer()).child(games).child(install_offer()),
    )
}

/// What a game's button says: `fresh`, unless it leads to a round that is under way.
fn start_label<R: Round>(shell: Shell, setup: &R::Setup, fresh: String) -> String {
    let saved = shell.records(|store| R::saved(setup, store));
    if saved.is_some_and(|round| round.is_begun() && !round.is_over()) {
        t::resume()
    } else {
        fresh
    }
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
