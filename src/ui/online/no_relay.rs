//! What a site without a relay offers in the place of live play.

use crate::{
    app::{base::choices::Page, routes::Route, text as t},
    ui::{
        kit::{Node, card, menu, p},
        menus,
        shell::Shell,
    },
};

pub fn view(shell: Shell) -> Node {
    card(t::no_relay_title())
        .test_id("no-relay")
        .child(menu(menus::without_relay(shell).into()))
        .child(p("soft", t::no_relay()).child(" ").child(shell.link(
            "",
            t::settings(),
            Route::Page(Page::Settings),
        )))
}
