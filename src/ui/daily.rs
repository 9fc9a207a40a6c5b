//! The puzzles of the day.

use leptos::prelude::*;

use super::{
    frame::frame,
    kit::{Node, after, div, el, figure, live, menu_item, on_window, p},
    shell::Shell,
};
use crate::{
    app::{
        daily::{Puzzle, Streak, words},
        display::Figure,
        routes::Route,
        text as t,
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
                figure(Figure::new(streak.current, t::current_streak(streak.current)))
                    .test_id("streak"),
            )
            .child(figure(Figure::new(streak.longest, t::longest_streak_caption())));
        let head = div("card")
            .child(el("h2", "").child(words::date(today)))
            .child(p("soft", t::daily_help()))
            .child(figures);
        let puzzles = Puzzle::ALL.into_iter().map(|puzzle| {
            let result = shell.store(|store| puzzle.result(today, store.results()).cloned());
            let is_solved = result.as_ref().is_some_and(|result| result.won);
            menu_item(
                shell.anchor("", Route::of_puzzle(puzzle, today)).class_if("done", is_solved),
                words::title(puzzle),
                words::state(puzzle, result.as_ref()),
            )
        });
        div("stack").child(head).child(el("ul", "menu").children(puzzles))
    });
    frame(shell, "narrow", t::daily(), "", div("").child(content))
}
