//! Starting the app.

use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::{
    chunk::failure_of,
    embed,
    kit::{Child, div, guard_input, keyed, live, p},
    language, router, shell,
};
use crate::{
    app::{
        base::choices::Lang,
        routes::{Appearance, Link},
        saved_rounds::ANY_ROUND,
        store::Store,
    },
    platform::{document, frames, location, storage},
};

/// Puts the app in the place of the page's sketch, once its language is there.
pub async fn start() -> Result<(), JsValue> {
    std::panic::set_hook(Box::new(|_| document::set_root_attribute("data-state", "crashed")));
    let link = Link::parse(&location::search());
    let Appearance { embed: is_embedded, preview: is_preview, .. } = link.appearance;
    if is_embedded && frames::is_framed() {
        location::leave_note(ANY_ROUND);
    } else if location::note().is_some() && location::was_followed() {
        location::leave_note("");
    }
    let mut store = Store::new(if is_embedded && is_preview { None } else { storage::open() });
    store.board = link.appearance.board_suffix(frames::place().unwrap_or(0));
    let (mut lang, mut failure) = (language::wanted(link.appearance, &mut store), None);
    while let Err(error) = language::download(lang).await {
        if Lang::BUILT_IN.contains(&lang) {
            return Err(error.into());
        }
        (lang, failure) = (Lang::En, Some(failure_of(error)));
    }
    language::speak(lang).ok_or("no wording")?;
    embed::apply_accent(link.appearance);
    let app = move || {
        guard_input();
        let shell = shell::open(store, link, failure);
        let screen = keyed(move || shell.enter(), move |route| router::screen(shell, route));
        let voice = p("unseen", live(move || shell.announcement())).role("status");
        div("contents").child(screen).child(voice).into_child()
    };
    mount_to(document::find("#app").ok_or("the page has no place for the app")?, app).forget();
    document::set_root_attribute("data-state", "live");
    Ok(())
}
