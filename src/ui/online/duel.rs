//! A rated game in progress.

use leptos::prelude::*;

use super::{Online, profile::rating_text};
use crate::{
    app::{
        Millis,
        choices::{Look, Opponent, Side},
        online::table,
    },
    online::api::{Clock, Command, Match, Profile},
    platform::clock,
    ui::{
        kit::{Node, after, button, clock_face, decimal, div, el, live, p, span, watch},
        nim::{board, picker::Picker, words},
        text as t,
    },
};

const TICK: u32 = 100;
/// Below this a clock shows tenths, and stands out.
const TIME_TROUBLE: Millis = 10_000;

pub fn view(online: Online) -> Node {
    let (shell, line) = (online.shell, online.line);
    let current = Memo::new(move |_| table(&line.game()?));
    let open_table = move || current.get().filter(|table| table.turn() == Some(Side::You));
    let picker = Picker::new(shell, Look::Stones, open_table, move |step| {
        let ply = current.get().map_or(0, |table| table.game.moves().len());
        line.send(&Command::Move { ply, heap: step.heap, count: step.count });
    });
    watch(move || {
        if let Some(table) = current.get() {
            let latest = words::latest_move(&table, Opponent::Online, Look::Stones);
            let opening =
                || [t::opponent_found(), words::rule(table.game.start(), Look::Stones)].join(" ");
            let turn = table.turn().map(|side| words::turn(side, Opponent::Online));
            shell.announce([latest.unwrap_or_else(opening), turn.unwrap_or_default()].join(" "));
        }
    });
    let ticked = Trigger::new();
    let clocks = live(move || {
        ticked.track();
        after(TICK, move || ticked.notify());
        let (game, me) = (line.game()?, line.view()?.me);
        let seats = div("seats").child(seat(&me, t::you(), game.my_clock)).child(seat(
            &game.opponent,
            game.opponent.name.clone(),
            game.their_clock,
        ));
        Some(div("contents").child(seats).child(silence(&game)))
    });
    let is_armed = RwSignal::new(false);
    let can_abort = Memo::new(move |_| line.game().is_some_and(|game| game.can_abort));
    watch(move || {
        current.track();
        is_armed.set(false);
    });
    let board = live(move || {
        let table = current.get()?;
        let turn = el("b", "").child(table.turn().map(|side| words::turn(side, Opponent::Online)));
        let status = p("", turn)
            .child(" ")
            .child(span("soft", words::latest_move(&table, Opponent::Online, Look::Stones)));
        let quit = match (can_abort.get(), is_armed.get()) {
            (true, _) => {
                button("plain", t::abort(), move || line.send(&Command::Abort)).test_id("abort")
            }
            (_, false) => {
                button("plain", t::resign(), move || is_armed.set(true)).test_id("give-up")
            }
            (_, true) => button("plain warn", t::really(), move || line.send(&Command::Resign))
                .test_id("give-up"),
        };
        Some(board::table(
            &picker.scene(&table),
            picker.refusal().unwrap_or(status),
            None,
            div("row").child(quit).child(picker.confirm_button(&table)),
        ))
    });
    div("contents").child(clocks).child(board)
}

fn seat(profile: &Profile, name: String, time: Clock) -> Node {
    let left = match time {
        Clock::Stopped(left) => left,
        Clock::RunsOutAt(end) => end.saturating_sub(clock::now()),
    };
    let face = if left < TIME_TROUBLE {
        decimal(left as u32 / 100, 1)
    } else {
        clock_face(left.div_ceil(1000) as u32)
    };
    let time_left = el("b", "clock")
        .role("timer")
        .class_if("warn", left < TIME_TROUBLE)
        .test_id("clock")
        .data("data-value", &left);
    div("seat")
        .class_if("running", matches!(time, Clock::RunsOutAt(_)))
        .child(
            div("grow")
                .child(span("name", name))
                .child(" ")
                .child(span("soft", rating_text(profile))),
        )
        .child(time_left.child(face))
}

/// While one side cannot be heard: what will happen, and when.
fn silence(game: &Match) -> Option<Node> {
    let seconds = game.silence_ends_at?.saturating_sub(clock::now()).div_ceil(1000);
    Some(
        p("notice", if game.cut_off { t::cut_off(seconds) } else { t::opponent_silent(seconds) })
            .test_id("silence"),
    )
}
