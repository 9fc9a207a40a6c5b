//! What surrounds every screen: its heading, the way back, and notices about storage.

use super::{
    kit::{Child, Node, div, el, live, p, refusal},
    shell::Shell,
};
use crate::{
    app::{refusals::explain_storage, routes::Route, text as t},
    platform::document,
};

/// A screen below the start screen. `tools` go beside the title.
pub fn frame(shell: Shell, class: &str, title: String, tools: impl Child, content: Node) -> Node {
    document::set_title(&t::page_title(&title));
    let back =
        (!shell.is_embedded()).then(|| shell.link("back", "", Route::Home).label(t::to_start()));
    let header =
        el("header", "bar").child(back).child(heading(title)).child(div("tools").child(tools));
    bare_frame(shell, class, header, content)
}

pub fn bare_frame(shell: Shell, class: &str, header: Node, content: Node) -> Node {
    let notice = live(move || {
        let storage =
            shell.problem().map(|problem| p("notice", explain_storage(problem)).test_id("notice"));
        let language = shell.has_lang_failed().then(|| refusal(t::could_not_load()));
        Vec::from_iter(storage.into_iter().chain(language))
    });
    let way_out = shell.is_embedded().then(|| {
        let link = el("a", "")
            .attr("href", shell.link_out())
            .attr("target", "_blank")
            .attr("rel", "noopener");
        el("footer", "").child(link.child(t::play_on_knobel()).test_id("full-game"))
    });
    div("screen")
        .class_if(class, true)
        .child(header)
        .child(el("main", "").child(div("notices").role("status").child(notice)).child(content))
        .child(way_out)
}

pub fn heading(title: String) -> Node {
    el("h1", "").attr("tabindex", "-1").child(title)
}
