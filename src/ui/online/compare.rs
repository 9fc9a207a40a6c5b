//! How a round of Bulls and Cows compares with other players' rounds.

use leptos::prelude::*;

use super::{
    line::Line,
    relays::{self, Relays},
};
use crate::{
    app::{
        bulls::{BullsSetup, BullsStats},
        link::Route,
        online::{Purpose, percentile},
    },
    engine::bulls::Length,
    online::api::Command,
    ui::{
        frame::frame,
        kit::{self, Node, div, histogram, keep_focus, live, p, watch},
        shell::Shell,
        text as t,
    },
};

/// Where a player agrees to the comparison.
pub fn screen(shell: Shell) -> Node {
    let relays = Relays::load(shell, "");
    let state = live(move || {
        keep_focus("main a");
        let next = match relays.list()?.is_empty() {
            true => relays::missing(shell),
            false => relays.consent(Purpose::Compare).unwrap_or_else(|| {
                let length = shell.setting();
                let play =
                    shell.link("go", t::lets_go(), Route::Bulls(BullsSetup::standard(length)));
                div("card").child(p("good", t::comparison_is_on())).child(play)
            }),
        };
        Some(div("stack").child(relays.faults()).child(next))
    });
    frame(
        shell,
        "narrow",
        t::compare(),
        "",
        div("stack").child(p("", t::comparison_explained())).child(state),
    )
}

/// Publishes the player's results and fetches the others'. Empty while there is nothing to compare.
pub fn card(shell: Shell, length: Length, guesses: u32) -> Node {
    let (relays, line) = (Relays::load(shell, ""), Line::open(shell));
    let agreed = Memo::new(move |_| {
        let agreed = shell.store(|store| Purpose::Compare.agreed(store));
        relays
            .list()
            .unwrap_or_default()
            .into_iter()
            .filter(|relay| agreed.contains(relay))
            .collect::<Vec<_>>()
    });
    watch(move || {
        let relays = agreed.get();
        if !relays.is_empty() {
            let solved = shell.store(|store| BullsStats::of(store.results(), length)).solved;
            line.send(&Command::Relays(relays));
            line.send(&Command::Compare {
                digits: length.digits() as u8,
                guesses: solved.iter().map(|&guesses| guesses as u16).collect(),
            });
        }
    });
    div("contents").child(live(move || {
        let others = line.others()?;
        let (slower, equal) = percentile(&others, guesses);
        let (short, long) = others.counts.split_at_checked(BullsStats::LAST_BAR as usize - 1)?;
        let bars = [short, &[long.iter().sum()]].concat();
        let card = kit::card(t::other_players())
            .test_id("comparison")
            .child(p("", t::percentile(slower, equal)))
            .child(histogram(&bars, Some(guesses), t::rounds_with_guesses));
        Some(card.child(p("soft", t::sample(others.rounds, others.players))))
    }))
}
