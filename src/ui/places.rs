//! The four places, and the bar that leads from one to another.

use super::{
    frame::{bare_frame, heading},
    kit::{Node, div, el},
    shell::Shell,
};
use crate::{
    app::{
        base::choices::{Choice, Page},
        routes::Route,
        text as t,
    },
    platform::document,
};

/// `place` is `None` for the start screen.
pub fn frame(shell: Shell, place: Option<Page>, title: String, tools: Node, content: Node) -> Node {
    document::set_title(&place.map_or_else(t::home_title, |_| t::page_title(&title)));
    let link = |to: Option<Page>, name: String| {
        // The page's sketch taps by id. Elsewhere one would keep the focus from the new heading.
        let id = to.filter(|_| place.is_none()).map(|page| ["to-", page.name()].concat());
        shell.link("", name, to.map_or(Route::Home, Route::Page)).attr_some("id", id).attr_if(
            "aria-current",
            "page",
            to == place,
        )
    };
    let places = (!shell.is_embedded()).then(|| {
        el("nav", "places")
            .child(link(None, t::place_play()))
            .child(link(Some(Page::Learn), t::learn()))
            .child(link(Some(Page::Friends), t::place_friends()))
            .child(link(Some(Page::Stats), t::place_you()))
    });
    let header =
        el("header", "bar").child(heading(title)).child(places).child(div("tools").child(tools));
    bare_frame(shell, if place.is_none() { "placed home" } else { "placed" }, header, content)
}

pub fn to_settings(shell: Shell) -> Node {
    shell.link("quiet", t::settings(), Route::Page(Page::Settings)).id("to-settings")
}
