//! Which screen a route opens, and which chunk has it.

use super::{
    builder, bulls,
    chunk::{Chunk, Download, LoadError, wasm_split},
    daily, embed,
    frame::frame,
    home,
    kit::{Node, div, refusal},
    menus, nim, online, settings,
    shell::Shell,
    stats,
};
use crate::{
    app::{
        base::{
            choices::{Lesson, Page},
            day::Day,
            problem::LinkError,
        },
        bulls::{BullsSetup, Challenge, PartySetup},
        daily::words::date,
        embed::Event,
        refusals,
        routes::Route,
        text as t,
    },
    platform::clock,
};

/// The screens that a first game does without.
struct MoreScreens {
    page: fn(Shell, Page) -> Node,
    lesson: fn(Shell, Lesson) -> Node,
    reverse: fn(Shell, &BullsSetup) -> Node,
    party: fn(Shell, &PartySetup) -> Node,
    bad_link: fn(Shell, &LinkError) -> Node,
    too_early: fn(Shell, Day) -> Node,
    challenge_link: fn(Shell, &Challenge) -> Node,
}

static MORE_SCREENS: Chunk<MoreScreens> = Chunk::new(|| Box::pin(load_more_screens()));

#[wasm_split(screens, fallible, wasm_split_path = leptos::wasm_split)]
fn load_more_screens() -> Result<MoreScreens, LoadError> {
    Ok(MoreScreens {
        page,
        lesson: nim::lesson_screen,
        reverse: bulls::reverse_screen,
        party: bulls::party_screen,
        bad_link,
        too_early,
        challenge_link: bulls::challenge_link_screen,
    })
}

pub fn screen(shell: Shell, route: &Result<Route, LinkError>) -> Node {
    let screen = match route {
        Ok(route) => open(shell, route).inspect(|_| embed::tell(Event::ready(route))),
        Err(error) => MORE_SCREENS.get().map(|screens| (screens.bad_link)(shell, error)),
    };
    screen.unwrap_or_else(|download| {
        frame(shell, "narrow", t::app_name(), "", download.view(move || shell.show_again()))
    })
}

fn open(shell: Shell, route: &Route) -> Result<Node, Download> {
    if let Some(day) = route.daily().filter(|&day| day > clock::today()) {
        return Ok((MORE_SCREENS.get()?.too_early)(shell, day));
    }
    Ok(match route {
        Route::Home => home::screen(shell),
        Route::Nim(setup) => nim::screen(shell, setup)?,
        Route::Bulls(setup) => bulls::screen(shell, setup)?,
        Route::Page(page) => (MORE_SCREENS.get()?.page)(shell, *page),
        Route::Lesson(lesson) => (MORE_SCREENS.get()?.lesson)(shell, *lesson),
        Route::Reverse(setup) => (MORE_SCREENS.get()?.reverse)(shell, setup),
        Route::Party(setup) => (MORE_SCREENS.get()?.party)(shell, setup),
        Route::ChallengeLink(challenge) => (MORE_SCREENS.get()?.challenge_link)(shell, challenge),
        Route::Online(invitation) => (online::ONLINE.get()?.screen)(shell, invitation),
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
    refused(shell, t::bad_link(), refusals::describe(error), way_on)
}

fn too_early(shell: Shell, day: Day) -> Node {
    let way_on = shell.link("go", t::todays_puzzles(), Route::Page(Page::Daily));
    refused(shell, t::daily(), t::daily_too_early(date(day)), way_on)
}

fn refused(shell: Shell, title: String, message: String, way_on: Node) -> Node {
    frame(shell, "narrow", title, "", div("card").child(refusal(message)).child(way_on))
}
