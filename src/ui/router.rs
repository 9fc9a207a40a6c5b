//! Which screen a route opens, and which binary has it.
//!
//! The first load holds only what a game needs, since a binary contains no screen that it cannot
//! reach. For any other route it hands the page over to the full app.

use std::{any::Any, cell::RefCell};

use leptos::{prelude::*, task::spawn_local};

use super::{
    builder, bulls, daily,
    frame::frame,
    guest, home,
    kit::{Child, Node, button, div, keyed, live, p, refusal},
    menus, nim, online, refusals, settings,
    shell::{self, Comparison, Shell},
    stats, text as t,
};
use crate::{
    app::{
        choices::Page,
        link::{LinkError, Route},
        store::{Storage, Store},
    },
    platform::{document, loader, location},
};

thread_local! {
    /// Dropping this unmounts the app.
    static MOUNTED: RefCell<Option<Box<dyn Any>>> = const { RefCell::new(None) };
}

pub fn mount_first(device: Option<Box<dyn Storage>>) {
    if location::was_followed() {
        location::leave_note("");
    }
    mount(Store::new(device), None, |shell, route| {
        first_screen(shell, route)
            .inspect(|_| guest::ready(route))
            .unwrap_or_else(|| upgrade(shell))
    });
}

pub fn mount_full(device: Option<Box<dyn Storage>>) {
    let mut store = Store::new(device);
    store.take_over(loader::carried().unwrap_or_default());
    mount(store, Some(online::comparison), full_screen);
}

fn first_screen(shell: Shell, route: &Route) -> Option<Node> {
    Some(match route {
        Route::Home => home::screen(shell),
        Route::Bulls(_) if shell.comparison.is_none() && shell.wants_comparison() => return None,
        Route::Nim(setup) if setup.puzzle => nim::puzzle_screen(shell, setup),
        Route::Nim(setup) => {
            daily::too_early(shell, setup.daily).unwrap_or_else(|| nim::screen(shell, setup))
        }
        Route::Bulls(setup) => {
            daily::too_early(shell, setup.daily).unwrap_or_else(|| bulls::screen(shell, setup))
        }
        _ => return None,
    })
}

fn full_screen(shell: Shell, route: &Route) -> Node {
    guest::ready(route);
    match route {
        Route::Page(Page::Stats) => stats::screen(shell),
        Route::Page(Page::Settings) => settings::screen(shell),
        Route::Page(Page::Daily) => daily::screen(shell),
        Route::Page(Page::Learn) => menus::learn(shell),
        Route::Page(Page::Sprint) => nim::sprint_screen(shell),
        Route::Page(Page::Friends) => menus::friends(shell),
        Route::Page(Page::Party) => bulls::party_setup_screen(shell),
        Route::Page(Page::Challenge) => bulls::challenge_screen(shell),
        Route::Page(Page::Builder) => builder::screen(shell),
        Route::Lesson(lesson) => nim::lesson_screen(shell, *lesson),
        Route::Reverse(setup) => bulls::reverse_screen(shell, setup),
        Route::Party(setup) => bulls::party_screen(shell, setup),
        Route::Online(invitation) => online::screen(shell, invitation),
        Route::Page(Page::Compare) => online::compare_screen(shell),
        Route::Home | Route::Nim(_) | Route::Bulls(_) => {
            first_screen(shell, route).unwrap_or_else(|| home::screen(shell))
        }
    }
}

/// Puts the app in the place of the page's loading screen.
fn mount(store: Store, comparison: Option<Comparison>, screen: fn(Shell, &Route) -> Node) {
    let Some(root) = document::find("#app") else { return };
    std::panic::set_hook(Box::new(|_| document::set_root_attribute("data-state", "crashed")));
    let app = move || {
        let shell = shell::open(store, comparison);
        let show = move |route: &Result<Route, LinkError>| match route {
            Ok(route) => screen(shell, route),
            Err(error) => bad_link(shell, error),
        };
        div("contents")
            .child(keyed(move || shell.enter(), show))
            .child(p("unseen", live(move || shell.announcement())).role("status"))
            .into_child()
    };
    MOUNTED.set(Some(Box::new(mount_to(root, app))));
    document::set_root_attribute("data-state", "live");
}

/// Shown while the full app loads.
fn upgrade(shell: Shell) -> Node {
    let has_failed = RwSignal::new(false);
    let leave = move || {
        // The signal is gone if the player has left this screen, perhaps for a game.
        has_failed.try_get_untracked()?;
        drop(MOUNTED.take());
        Some(shell.store(|store| store.unsaved()))
    };
    spawn_local(async move { has_failed.set(!loader::upgrade(Box::new(leave)).await) });
    let content = live(move || match has_failed.get() {
        true => div("card").child(refusal(t::could_not_load())).child(button(
            "go",
            t::reload(),
            location::reload,
        )),
        false => p("soft waiting", t::loading()).role("status"),
    });
    frame(shell, "narrow", t::app_name(), "", div("").child(content))
}

fn bad_link(shell: Shell, error: &LinkError) -> Node {
    let content = div("card").child(refusal(refusals::describe(error))).child(shell.link(
        "go",
        t::to_start(),
        Route::Home,
    ));
    frame(shell, "narrow", t::bad_link(), "", content)
}
