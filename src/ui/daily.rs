//! The calendar of daily puzzles.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use super::{
    frame::frame,
    kit::{Node, button, card, div, el, figure, live, menu_item, once_drawn, p, span, todays_date},
    shell::Shell,
};
use crate::{
    app::{
        base::day::Day,
        daily::{Calendar, CalendarDay, words},
        routes::{Appearance, Route},
        saved_rounds::is_under_way,
        text as t,
    },
    platform::{clock, document, location},
};

pub fn screen(shell: Shell) -> Node {
    // `None` follows today. The history entry has it too, for Back from a puzzle.
    let picked = RwSignal::new(location::note().and_then(|note| Day::parse(&note)));
    let date = todays_date();
    let choose = move |day: Day| {
        picked.set(Some(day).filter(|&day| day != clock::today()));
        location::leave_note(&picked.get().map(|day| day.to_string()).unwrap_or_default());
    };
    let content = live(move || {
        let today = date();
        let chosen = picked.get().map_or(today, |day| day.min(today));
        let calendar = shell.records(|store| Calendar::of(chosen, today, store));
        let puzzles = calendar.puzzles.clone().map(|(puzzle, state, is_solved)| {
            let route = Route::of_puzzle(puzzle, chosen);
            let is_begun =
                shell.store(|store| is_under_way(&route.query(Appearance::default()), store));
            let link = shell.anchor("", route).class_if("done", is_solved);
            menu_item(link, words::title(puzzle), if is_begun { t::resume() } else { state })
        });
        let day = card(words::date(chosen))
            .child(p("soft", calendar.help.clone()).role("status"))
            .child(el("ul", "menu").children(puzzles));
        div("columns").child(month(calendar, [chosen, today], choose)).child(day)
    });
    frame(shell, "", t::daily_puzzles(), "", div("").child(content))
}

fn month(
    Calendar { figures: [current, longest], month, earlier, later, weekdays, gaps, days, .. }: Calendar,
    [chosen, today]: [Day; 2],
    choose: impl Fn(Day) + Copy + Send + Sync + 'static,
) -> Node {
    let arrow = |class, label, to: Option<Day>| {
        button(class, "", move || to.into_iter().for_each(choose))
            .label(label)
            .enabled(to.is_some())
            .repeatable()
    };
    let cell = |CalendarDay { day, label, solved, solved_late }| {
        let dots =
            (0..solved + solved_late).map(|dot| el("i", "").class_if("late-win", dot >= solved));
        button("", day.parts()[2], move || choose(day))
            .child(span("", "").children(dots))
            .label(label)
            .data("data-day", &day)
            .data("data-solved", &solved)
            .attr_if("aria-current", "date", day == today)
            .attr_if("tabindex", "-1", day != chosen)
            .pressed(day == chosen)
            .enabled(day <= today)
            .repeatable()
    };
    let head = div("row month")
        .child(arrow("quiet icon previous", t::previous_month(), earlier))
        .child(el("h2", "grow").child(month))
        .child(arrow("quiet icon next", t::next_month(), later));
    let walk = move |event: Event| {
        let (step, days): (fn(Day) -> _, _) =
            match event.unchecked_ref::<KeyboardEvent>().key().as_str() {
                "ArrowLeft" => (Day::previous, 1),
                "ArrowUp" => (Day::previous, 7),
                "ArrowRight" => (Day::next, 1),
                "ArrowDown" => (Day::next, 7),
                _ => return,
            };
        event.prevent_default();
        choose((0..days).try_fold(chosen, |day, _| step(day)).map_or(chosen, |day| day.min(today)));
        once_drawn(|| _ = document::focus(".days [aria-pressed=true]"));
    };
    let grid = div("days")
        .on("keydown", walk)
        .test_id("calendar")
        .children(weekdays.into_iter().map(|name| span("soft", name).decorative()))
        .children((0..gaps).map(|_| span("", "")))
        .children(days.into_iter().map(cell));
    let streak = div("figures").child(figure(current).test_id("streak")).child(figure(longest));
    el("section", "card").child(streak).child(head).child(grid)
}
