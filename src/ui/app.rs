//! Starting the app, and the component at its root.

use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::StorageEvent;

use super::{
    components::{Swap, Text},
    context::{self, use_announcer, use_navigator, use_records},
    embed, language,
    reactive::{effect, on_window},
    router,
};
use crate::{
    app::{
        base::choices::Choice,
        routes::Link,
        store::{PREFIX, Store},
        text as t,
    },
    platform::{document, location, storage},
};

/// Puts the app in the place of the page's sketch, once its language is there.
pub async fn start() -> Result<(), JsValue> {
    std::panic::set_hook(Box::new(|_| document::set_root_attribute("data-state", "crashed")));
    if location::was_followed() {
        location::leave_note("");
    }
    let link = Link::parse(&location::search());
    let mut store = Store::new(storage::open());
    store.board = link.appearance.board.map(|board| format!("&board={board}")).unwrap_or_default();
    let lang = language::wanted(link.appearance, &mut store);
    language::download(lang).await?;
    language::speak_if_downloaded(lang);
    embed::apply_accent(link.appearance);
    let app = move || {
        context::provide(store, link, location::page());
        view! { <App /> }
    };
    mount_to(document::app_root().ok_or("the page has no place for the app")?, app).forget();
    document::set_root_attribute("data-state", "live");
    Ok(())
}

#[component]
fn App() -> impl IntoView {
    let (records, navigator, announcer) = (use_records(), use_navigator(), use_announcer());
    records.read_results_when_idle();
    on_window("popstate", move |_| navigator.follow_history());
    on_window("storage", move |event| match event.unchecked_ref::<StorageEvent>().key() {
        None => records.change(|store| store.changed_elsewhere(None)),
        Some(key) if key.starts_with(PREFIX) => {
            records.change(|store| store.changed_elsewhere(key.strip_prefix(PREFIX)));
        }
        Some(_) => {}
    });
    let wanted_language = move |store: &mut Store| language::wanted(navigator.appearance(), store);
    // An import or another tab may choose a language, which the next screen then speaks.
    effect(move || {
        let lang = records.follow(wanted_language);
        if lang != t::spoken() {
            spawn_local(async move { _ = language::download(lang).await });
        }
    });
    let screen = move || {
        let route = navigator.route();
        language::speak_if_downloaded(records.with(wanted_language));
        document::set_root_attribute("lang", t::spoken().name());
        document::set_root_attribute("data-theme", navigator.theme().name());
        router::screen(route)
    };
    view! {
        <div class="contents">
            <Swap view=screen />
            <p class="unseen" role="status">
                <Text value=move || announcer.latest() />
            </p>
        </div>
    }
}
