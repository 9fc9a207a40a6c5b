//! The start screen's layout: the two games, and the ways to everything else.

use super::{bulls, nim};
use crate::{
    app::{
        base::choices::{Choice, Page},
        routes::Route,
        text as t,
    },
    platform::document,
    ui::{
        frame::{bare_frame, heading},
        kit::{Node, button, div, el, p, plain_button},
        shell::Shell,
    },
};

pub fn screen(shell: Shell) -> Node {
    document::set_title(&t::home_title());
    let other = t::spoken().alternative();
    let language =
        button("quiet", other.name().to_ascii_uppercase(), move || shell.choose_lang(other))
            .id("other-language")
            .attr("lang", other.name())
            .attr("title", t::own_name(other));
    let page_link = |class, label: String, page: Page| {
        shell.link(class, label, Route::Page(page)).id(&["to-", page.name()].concat())
    };
    let tools = el("nav", "tools")
        .child(page_link("quiet", t::stats(), Page::Stats))
        .child(page_link("quiet icon sliders", String::new(), Page::Settings).label(t::settings()))
        .child(language);
    let header = el("header", "bar").child(heading(t::app_name())).child(tools);
    let pages =
        [(t::daily(), Page::Daily), (t::learn(), Page::Learn), (t::with_friends(), Page::Friends)];
    let more =
        div("row more").children(pages.map(|(name, page)| page_link("plain grow", name, page)));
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
