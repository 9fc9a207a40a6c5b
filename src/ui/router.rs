//! Which screen a route opens, and which chunk has it.

use super::{
    bulls,
    chunk::{Chunk, Download, LoadError, wasm_split},
    daily, embed,
    figure::FIGURES,
    frame::frame,
    home,
    kit::{Node, div, refusal},
    learn, menus, nim, online, settings,
    shell::Shell,
    stats,
    teaching::TEACHING,
};
use crate::{
    app::{
        base::{choices::Page, day::Day, problem::LinkError},
        bulls::DuelLink,
        daily::words::date,
        embed::Event,
        refusals,
        routes::Route,
        tasks::TasksLink,
        text as t,
    },
    platform::clock,
};

/// The screens that a first game does without.
struct MoreScreens {
    open: fn(Shell, &Route) -> Result<Node, Download>,
    bad_link: fn(Shell, &LinkError) -> Node,
    too_early: fn(Shell, Day) -> Node,
}

static MORE_SCREENS: Chunk<MoreScreens> = Chunk::new(|| Box::pin(load_more_screens()));

#[wasm_split(screens, fallible, wasm_split_path = leptos::wasm_split)]
fn load_more_screens() -> Result<MoreScreens, LoadError> {
    Ok(MoreScreens { open: open_more, bad_link, too_early })
}

pub fn screen(shell: Shell, route: &Result<Route, LinkError>) -> Node {
    let screen = match route {
        Ok(route) => open(shell, route).inspect(|_| embed::tell(Event::ready(route))),
        Err(error) => MORE_SCREENS.get().map(|screens| (screens.bad_link)(shell, error)),
    };
    screen.unwrap_or_else(|download| awaited(shell, download))
}

fn awaited(shell: Shell, download: Download) -> Node {
    frame(shell, "narrow", t::app_name(), "", download.view(move || shell.show_again()))
}

fn open(shell: Shell, route: &Route) -> Result<Node, Download> {
    if let Some(day) = route.daily().filter(|&day| day > clock::today()) {
        return Ok((MORE_SCREENS.get()?.too_early)(shell, day));
    }
    Ok(match route {
        Route::Home => home::screen(shell),
        Route::Nim(setup) => nim::screen(shell, setup)?,
        Route::Bulls(setup) => bulls::screen(shell, setup)?,
        Route::Online(invitation) => (online::ONLINE.get()?.screen)(shell, invitation),
        Route::Figure(query) => (FIGURES.get()?.screen)(shell, query),
        _ => (MORE_SCREENS.get()?.open)(shell, route)?,
    })
}

fn open_more(shell: Shell, route: &Route) -> Result<Node, Download> {
    if *route != Route::Page(Page::Settings) {
        shell.results_read()?;
    }
    Ok(match route {
        Route::Page(name) => page(shell, *name)?,
        Route::Tasks(query) => (TEACHING.get()?.tasks)(shell, query),
        Route::Lesson(lesson) => nim::lesson_screen(shell, *lesson),
        Route::Stage(name) => nim::stage_screen(shell, name),
        Route::Blitz => nim::blitz_screen(shell),
        Route::Habit(habit) => bulls::lesson_screen(shell, *habit),
        Route::Lock(setup) => bulls::lock_screen(shell, setup),
        Route::Solve(clues) => bulls::solver_screen(shell, clues),
        Route::Past(name) => bulls::past_round_screen(shell, name),
        Route::Reverse(setup) => bulls::reverse_screen(shell, setup),
        Route::Party(setup) => bulls::party_screen(shell, setup),
        Route::Duel(link) => duel(shell, link),
        Route::Reply(reply) => bulls::reply_screen(shell, reply)?,
        Route::ChallengeLink(challenge) => bulls::challenge_link_screen(shell, challenge),
        Route::Home | Route::Nim(_) | Route::Figure(_) | Route::Bulls(_) | Route::Online(_) => {
            unreachable!("`open` has these")
        }
    })
}

fn duel(shell: Shell, link: &DuelLink) -> Node {
    match link {
        DuelLink::Kept(setup) => bulls::duel::screen(shell, setup, None),
        DuelLink::Packed(text) => bulls::duel::letter_screen(shell, text),
        DuelLink::Review(codes) => bulls::duel::review_screen(shell, codes),
        DuelLink::Live { code, relays } => match online::ONLINE.get() {
            Ok(views) => (views.duel)(shell, code, relays),
            Err(download) => awaited(shell, download),
        },
    }
}

fn page(shell: Shell, page: Page) -> Result<Node, Download> {
    Ok(match page {
        Page::Stats | Page::Rounds => stats::screen(shell, page),
        Page::Settings => settings::screen(shell),
        Page::Daily => daily::screen(shell),
        Page::Learn | Page::LearnBulls | Page::Lock => learn::screen(shell, page.host()),
        Page::Sprint => nim::sprint_screen(shell),
        Page::Friends => menus::friends(shell),
        Page::Party => bulls::party_setup_screen(shell),
        Page::Challenge => bulls::challenge_screen(shell),
        Page::Duel => bulls::duel::setup_screen(shell),
        Page::Builder => (TEACHING.get()?.builder)(shell),
        Page::Tasks => (TEACHING.get()?.tasks)(shell, &TasksLink::Overview),
        Page::SetLock => bulls::lock_maker_screen(shell),
        Page::Solve => bulls::solver_screen(shell, ""),
        Page::Compare => online::compare_screen(shell),
    })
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
