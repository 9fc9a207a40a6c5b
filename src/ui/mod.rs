//! Leptos views: they show state and send actions. All wording is in `text`.

mod backup;
mod bad_link;
mod bulls;
mod frame;
mod home;
mod kit;
mod nim;
mod session;
mod settings;
mod shell;
mod stats;
mod text;

use kit::{Child, Node, div, keyed, live, p};
use leptos::prelude::*;
use shell::Shell;

use crate::{
    app::{
        choices::Page,
        link::{LinkError, Route},
        store::Store,
    },
    platform::document,
};

/// Puts the app in the place of the page's loading screen.
pub fn mount(store: Store) {
    let Some(root) = document::find("#app") else { return };
    std::panic::set_hook(Box::new(|_| document::set_root_attribute("data-state", "crashed")));
    let app = move || {
        let shell = shell::open(store);
        div("contents")
            .child(keyed(move || shell.enter(), move |route| screen(shell, route)))
            .child(p("unseen", live(move || shell.announcement())).role("status"))
            .into_child()
    };
    mount_to(root, app).forget();
    document::set_root_attribute("data-state", "live");
}

fn screen(shell: Shell, route: &Result<Route, LinkError>) -> Node {
    match route {
        Ok(Route::Home) => home::screen(shell),
        Ok(Route::Page(Page::Stats)) => stats::screen(shell),
        Ok(Route::Page(Page::Settings)) => settings::screen(shell),
        Ok(Route::Nim(setup)) => nim::screen(shell, setup),
        Ok(Route::Bulls(setup)) => bulls::screen(shell, setup),
        Err(error) => bad_link::screen(shell, error),
    }
}
