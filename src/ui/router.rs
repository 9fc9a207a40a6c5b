//! Which screen a route opens, and which chunk has it.

use leptos::prelude::*;

use super::{
    builder, bulls,
    chunk::{Chunk, Download, LoadError, wasm_split},
    daily,
    frame::frame,
    guest, home,
    kit::{Child, Node, div, keyed, live, p, refusal},
    menus, nim, online, refusals, settings,
    shell::{self, Shell},
    stats, text as t,
};
use crate::{
    app::{
        bulls::{BullsSetup, PartySetup},
        choices::{Lesson, Page},
        link::{LinkError, Route},
        store::{Storage, Store},
    },
    platform::document,
};

/// The screens that a first game does without.
struct Further {
    page: fn(Shell, Page) -> Node,
    lesson: fn(Shell, Lesson) -> Node,
    reverse: fn(Shell, &BullsSetup) -> Node,
    party: fn(Shell, &PartySetup) -> Node,
}

static FURTHER: Chunk<Further> = Chunk::new(|| Box::pin(load_further()));

#[wasm_split(screens, fallible, wasm_split_path = leptos::wasm_split)]
fn load_further() -> Result<Further, LoadError> {
    Ok(Further {
        page,
        lesson: nim::lesson_screen,
        reverse: bulls::reverse_screen,
        party: bulls::party_screen,
    })
}

/// Puts the app in the place of the page's sketch.
pub fn mount(device: Option<Box<dyn Storage>>) {
    let Some(root) = document::find("#app") else { return };
    std::panic::set_hook(Box::new(|_| document::set_root_attribute("data-state", "crashed")));
    let app = move || {
        let shell = shell::open(Store::new(device));
        let show = move |route: &Result<Route, LinkError>| match route {
            Ok(route) => {
                screen(shell, route).inspect(|_| guest::ready(route)).unwrap_or_else(|download| {
                    let content = download.view(move || shell.show_again());
                    frame(shell, "narrow", t::app_name(), "", content)
                })
            }
            Err(error) => bad_link(shell, error),
        };
        let voice = p("unseen", live(move || shell.announcement())).role("status");
        div("contents").child(keyed(move || shell.enter(), show)).child(voice).into_child()
    };
    mount_to(root, app).forget();
    document::set_root_attribute("data-state", "live");
}

fn screen(shell: Shell, route: &Route) -> Result<Node, Download> {
    if let Some(refusal) = daily::too_early(shell, route) {
        return Ok(refusal);
    }
    Ok(match route {
        Route::Home => home::screen(shell),
        Route::Nim(setup) => nim::screen(shell, setup)?,
        Route::Bulls(setup) => bulls::screen(shell, setup)?,
        Route::Page(page) => (FURTHER.get()?.page)(shell, *page),
        Route::Lesson(lesson) => (FURTHER.get()?.lesson)(shell, *lesson),
        Route::Reverse(setup) => (FURTHER.get()?.reverse)(shell, setup),
        Route::Party(setup) => (FURTHER.get()?.party)(shell, setup),
        Route::Online(invitation) => (online::VIEWS.get()?.lobby)(shell, invitation),
    })
}

fn page(shell: Shell, page: Page) -> Node {
    match page {
        Page::Stats => stats::screen(shell),
        Page::Settings => settings::screen(shell),
        Page::Daily => daily::screen(shell),
        Page::Learn => menus::learn(shell),
        Page::Sprint => nim::sprint_screen(shell),
        Page::Friends => menus::friends(shell),
        Page::Party => bulls::party_setup_screen(shell),
        Page::Challenge => bulls::challenge_screen(shell),
        Page::Builder => builder::screen(shell),
        Page::Compare => online::compare_screen(shell),
    }
}

fn bad_link(shell: Shell, error: &LinkError) -> Node {
    let way_on = shell.link("go", t::to_start(), Route::Home);
    let content = div("card").child(refusal(refusals::describe(error))).child(way_on);
    frame(shell, "narrow", t::bad_link(), "", content)
}
