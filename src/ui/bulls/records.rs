//! The statistics of Bulls and Cows.

use crate::{
    app::{bulls::BullsStats, choices::Choice, results::Finished},
    engine::bulls::Length,
    ui::{
        kit::{Node, card, decimal, div, el, figure, histogram, or_dash, p},
        text as t,
    },
};

pub fn records(results: &[Finished]) -> Node {
    card(t::bulls_and_cows()).children(Length::ALL.iter().map(|&length| {
        let title = el("h3", "").child(t::digits(length.digits()));
        div("titled records").child(title).child(summary(
            &BullsStats::of(results, length),
            length,
            None,
        ))
    }))
}

/// One level's figures, with the bar for `latest` guesses marked.
pub fn summary(stats: &BullsStats, length: Length, latest: Option<u32>) -> Node {
    if stats.solved.is_empty() && stats.given_up == 0 {
        return p("soft", t::no_bulls_records());
    }
    let figures = div("figures")
        .child(figure(or_dash(stats.best().map(|best| best.to_string())), t::best_caption()))
        .child(figure(or_dash(stats.average().map(|average| decimal(average, 2))), t::average()))
        .child(figure(stats.solved.len().to_string(), t::solved()))
        .child(figure(stats.given_up.to_string(), t::given_up()));
    let bars = (!stats.solved.is_empty())
        .then(|| histogram(&stats.histogram(), latest, t::rounds_with_guesses));
    let optimum = BullsStats::optimum(length);
    let standing = stats.average().map(|average| match average.saturating_sub(optimum) {
        0 => t::within_optimum(decimal(optimum, 2)),
        gap => t::above_optimum(decimal(gap, 2), decimal(optimum, 2)),
    });
    div("stack").child(figures).child(bars).child(standing.map(|text| p("soft", text)))
}
