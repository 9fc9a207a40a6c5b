//! Handing a text on: by the share sheet, by the clipboard, or for the player to copy.

use leptos::{prelude::*, task::spawn_local};

use super::{Node, button, div, el, live, p};
use crate::{
    app::{display::Share, text as t},
    platform::share::{self, Delivery},
};

pub fn share_button(class: &str, share: Share) -> Node {
    let link = share.link().to_owned();
    deliverer(class, share.label, share.text, true).test_id("share-link").attr("data-url", link)
}

pub fn copy_button(class: &str, label: String, text: String) -> Node {
    deliverer(class, label, text, false)
}

fn deliverer(class: &str, label: String, text: String, wants_sheet: bool) -> Node {
    let delivery = RwSignal::new(None);
    let shown = text.clone();
    let deliver = move || {
        let text = text.clone();
        spawn_local(async move { delivery.set(Some(share::deliver(&text, wants_sheet).await)) });
    };
    let report = live(move || match delivery.get()? {
        Delivery::Sheet => None,
        Delivery::Clipboard => Some(p("delivery good", t::copied()).role("alert")),
        Delivery::None => Some(
            div("delivery titled")
                .child(p("soft", t::copy_by_hand()).role("alert"))
                .child(selectable(shown.clone()).test_id("share-text")),
        ),
    });
    div("contents").child(button(class, label, deliver).test_id("share")).child(report)
}

/// Text that one tap selects.
pub fn selectable(text: String) -> Node {
    el("pre", "selectable").attr("tabindex", "0").child(text)
}
