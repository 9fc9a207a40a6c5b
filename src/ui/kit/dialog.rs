//! The dialog with a game's rules.

use leptos::prelude::*;

use super::{Node, button, div, el, live};
use crate::{app::text as t, platform::document};

/// The button that opens a game's rules, and the dialog that holds them. It is filled on first use.
pub fn rules(id: &'static str, title: String, content: Box<dyn Fn() -> Node + Send>) -> Node {
    let was_opened = RwSignal::new(false);
    let set_open = move |open| {
        if !was_opened.get() {
            was_opened.set(true);
        }
        document::set_dialog_open(&["#", id].concat(), open);
        document::focus("dialog[open] h2");
    };
    let sheet = div("stack")
        .child(el("h2", "").attr("tabindex", "-1").child(title.clone()))
        .child(live(move || was_opened.get().then(&content)))
        .child(div("closer").child(button("go", t::close(), move || set_open(false))));
    let dialog =
        el("dialog", "").id(id).label(title.clone()).child(sheet).on("click", move |click| {
            // The sheet fills the dialog, so a click on the dialog itself is one on its backdrop.
            if click.target() == click.current_target() {
                set_open(false);
            }
        });
    let opener = button("quiet", t::rules(), move || set_open(true))
        .id(&["open-", id].concat())
        .attr("aria-haspopup", "dialog")
        .attr("aria-controls", id);
    div("contents").child(opener.attr("title", title)).child(dialog)
}
