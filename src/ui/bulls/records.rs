//! The statistics of Bulls and Cows.

use crate::{
    app::{
        base::choices::Choice,
        bulls::{BullsStats, Summary, words},
        store::RoundResult,
        text as t,
    },
    engine::bulls::Length,
    ui::kit::{Node, card, div, el, figures, histogram, p},
};

pub fn records(results: &[RoundResult]) -> Node {
    card(t::bulls_and_cows()).children(Length::ALL.iter().map(|&length| {
        let played = Summary::of(&BullsStats::of(results, length), length, None);
        div("titled records")
            .child(el("h3", "").child(words::length(length)))
            .child(played.map_or_else(|| p("soft", t::no_bulls_records()), summary))
    }))
}

pub fn summary(summary: Summary) -> Node {
    div("stack")
        .child(figures(summary.figures))
        .child((!summary.bars.is_empty()).then(|| histogram(summary.bars)))
        .child(summary.against_optimum.map(|text| p("soft", text)))
}
