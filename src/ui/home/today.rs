//! The start screen's card for today's puzzles.

use crate::{
    app::{
        base::choices::Page,
        daily::{PuzzleTile, Today},
        routes::{Appearance, Route},
        text as t,
        under_way::UnderWay,
    },
    ui::{
        kit::{Node, div, el, live, span, todays_date},
        shell::Shell,
    },
};

const DOTS: u32 = 7;

pub fn card(shell: Shell) -> Node {
    let date = todays_date();
    div("contents").child(live(move || {
        let day = date();
        let Today { tiles, streak, caption } = shell.records(|store| Today::of(day, store));
        let dots = span("week", "").var("--days", streak.min(DOTS));
        let calendar = shell.link("quiet", dots, Route::Page(Page::Daily)).child(caption);
        let under_way = shell.store(UnderWay::saved);
        let tile =
            |(PuzzleTile { puzzle, name, sign, state, is_solved }, number): (PuzzleTile, u32)| {
                let route = Route::of_puzzle(puzzle, day);
                let is_begun = sign == "?" && under_way.has(&route.query(Appearance::default()));
                let (sign, state) =
                    if is_begun { ("…".to_owned(), t::resume()) } else { (sign, state) };
                shell
                    .anchor("plain", route)
                    .id(&format!("daily-{number}"))
                    .class_if("solved", is_solved)
                    .child(el("b", "").decorative().child(sign))
                    .child(name)
                    .child(span("unseen", state))
            };
        el("section", "card today")
            .child(
                div("title")
                    .child(el("h2", "").child(t::today()))
                    .child(calendar.id("to-daily").attr("title", t::calendar())),
            )
            .child(div("row dailies").children(tiles.into_iter().zip(1..).map(tile)))
    }))
}
