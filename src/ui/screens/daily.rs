//! The puzzles of the day.

use leptos::prelude::*;

use crate::{
    app::{
        base::day::Day,
        daily::{Puzzle, Streak, words},
        display::Figure,
        routes::Route,
        text as t,
    },
    platform::clock,
    ui::{
        components::{FigureOf, Frame, MenuItem, Swap},
        context::use_records,
        reactive::{on_window, ticks},
    },
};

/// How often an open screen looks whether midnight has passed.
const MIDNIGHT_CHECK: u32 = 20_000;

#[component]
pub fn DailyScreen() -> impl IntoView {
    let (records, time_passed) = (use_records(), ticks(MIDNIGHT_CHECK));
    on_window("visibilitychange", move |_| time_passed.notify());
    let today = Memo::new(move |_| {
        time_passed.track();
        clock::today()
    });
    let content = move || {
        let today = today.get();
        let streak = records.follow(|store| Streak::of(store.results(), today));
        view! {
            <div class="card">
                <h2>{words::date(today)}</h2>
                <p class="soft">{t::daily_help()}</p>
                <div class="figures">
                    <FigureOf figure=Figure::new(streak.current, t::current_streak(streak.current)) attr:data-testid="streak" />
                    <FigureOf figure=Figure::new(streak.longest, t::longest_streak_caption()) />
                </div>
            </div>
            <ul class="menu">
                {Puzzle::ALL.into_iter().map(|puzzle| view! { <PuzzleItem puzzle today /> }).collect_view()}
            </ul>
        }
    };
    view! {
        <Frame class="narrow" title=t::daily()>
            <div class="stack"><Swap view=content /></div>
        </Frame>
    }
}

#[component]
fn PuzzleItem(puzzle: Puzzle, today: Day) -> impl IntoView {
    let result = use_records().with(|store| puzzle.result(today, store.results()).cloned());
    view! {
        <MenuItem
            to=Route::of_puzzle(puzzle, today)
            title=words::title(puzzle)
            caption=words::state(puzzle, result.as_ref())
            is_done=result.is_some_and(|result| result.won)
        />
    }
}
