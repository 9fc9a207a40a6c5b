//! The puzzles of the day.

use leptos::prelude::*;

use super::{
    frame::frame,
    kit::{Node, after, div, el, figure, live, menu_item, on_window, p, refusal, share_button},
    shell::Shell,
    text as t,
};
use crate::{
    app::{
        bulls::BullsSetup,
        choices::Page,
        daily::{Day, Puzzle, Streak},
        link::Route,
        nim::NimSetup,
        results::Finished,
    },
    platform::clock,
};

/// How often an open screen looks whether midnight has passed.
const MIDNIGHT_CHECK: u32 = 20_000;

pub fn screen(shell: Shell) -> Node {
    let time_passed = Trigger::new();
    on_window("visibilitychange", move |_| time_passed.notify());
    let content = live(move || {
        time_passed.track();
        after(MIDNIGHT_CHECK, move || time_passed.notify());
        let today = clock::today();
        let streak = shell.records(|store| Streak::of(store.results(), today));
        let figures = div("figures")
            .child(
                figure(streak.current.to_string(), t::current_streak(streak.current))
                    .test_id("streak"),
            )
            .child(figure(streak.longest.to_string(), t::longest_streak_caption()));
        let head = div("card")
            .child(el("h2", "").child(date(today)))
            .child(p("soft", t::daily_help()))
            .child(figures);
        let puzzles = Puzzle::ALL.into_iter().map(|puzzle| {
            let result = shell.store(|store| puzzle.result(today, store.results()).cloned());
            let (title, route) = match puzzle {
                Puzzle::Bulls(length) => (
                    [t::bulls_and_cows(), t::digits(length.digits())].join(" · "),
                    Route::Bulls(BullsSetup::daily(length, today)),
                ),
                Puzzle::Nim => (t::daily_nim(), Route::Nim(NimSetup::daily(today))),
            };
            let is_solved = result.as_ref().is_some_and(|result| result.won);
            menu_item(
                shell.anchor("", route).class_if("done", is_solved),
                title,
                state(puzzle, result),
            )
        });
        div("stack").child(head).child(el("ul", "menu").children(puzzles))
    });
    frame(shell, "narrow", t::daily(), "", div("").child(content))
}

fn state(puzzle: Puzzle, result: Option<Finished>) -> String {
    match (puzzle, result.map(|result| (result.won, result.score))) {
        (_, None) => t::daily_open(),
        (Puzzle::Bulls(_), Some((true, guesses))) => t::solved_in(guesses),
        (Puzzle::Bulls(_), Some((false, _))) => t::gave_up(),
        (Puzzle::Nim, Some((true, _))) => t::you_won(),
        (Puzzle::Nim, Some((false, _))) => t::they_won(t::the_bot()),
    }
}

fn date(day: Day) -> String {
    let [year, month, day] = day.parts();
    let names = t::month_names();
    t::date(day, names.split(' ').nth(month as usize - 1).unwrap_or_default(), year)
}

pub fn streak_line(shell: Shell) -> Option<String> {
    let days = shell.store(|store| Streak::of(store.results(), clock::today())).current;
    (days > 0).then(|| t::streak_of(days))
}

/// `picture` shows how it went, and nothing that would help another player.
pub fn share(shell: Shell, day: Day, name: String, score: String, picture: String) -> Node {
    let lines = [
        t::daily_share_title(date(day), name),
        score,
        picture,
        shell.public_link(&Route::Page(Page::Daily)),
    ];
    share_button("plain grow", t::share(), lines.join("\n"))
}

/// In the place of a puzzle whose day has not come.
pub fn too_early(shell: Shell, route: &Route) -> Option<Node> {
    let day = match route {
        Route::Nim(setup) => setup.daily,
        Route::Bulls(setup) => setup.daily,
        _ => None,
    };
    let day = day.filter(|&day| day > clock::today())?;
    let content = div("card").child(refusal(t::daily_too_early(date(day)))).child(shell.link(
        "go",
        t::todays_puzzles(),
        Route::Page(Page::Daily),
    ));
    Some(frame(shell, "narrow", t::daily(), "", content))
}
