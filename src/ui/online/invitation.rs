//! An invitation that is ready to be sent, and how its relays stand.

use leptos::prelude::*;

use super::client::OnlineClient;
use crate::{
    app::{display::Share, online::relay_words, text as t},
    online::api::Relay,
    ui::kit::{
        Node, copy_button, div, el, live, qr_code, selectable, share_button, span, titled,
        tone_class,
    },
};

/// `code` is for typing it into a lobby.
pub fn view(link: &str, message: String, code: Option<&str>) -> Node {
    let typed = code.map(|code| {
        titled(t::invitation_code(), selectable(code.to_owned()).test_id("invitation-code"))
    });
    let buttons = div("row")
        .child(code.map(|code| copy_button("plain", t::copy_code(), code.to_owned())))
        .child(share_button("go grow", Share { label: t::send_link(), text: message }));
    div("contents")
        .child(qr_code(link))
        .child(titled(t::link(), selectable(link.to_owned()).test_id("invitation-link")))
        .child(typed)
        .child(buttons)
}

pub fn statuses(client: OnlineClient) -> AnyView {
    let line = |Relay { url, status }| {
        let (status, tone) = relay_words::status(status);
        el("li", "").child(url).child(" · ").child(span(tone_class(tone), status))
    };
    live(move || {
        let relays = client.view()?.relays;
        Some(el("ul", "relays soft").label(t::relays()).children(relays.into_iter().map(line)))
    })
}
