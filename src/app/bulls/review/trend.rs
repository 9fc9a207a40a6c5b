//! Whether the player improves: their average against their earlier one, and against perfect play.

use super::stats::{BullsStats, latest_rules};
use crate::app::{
    bulls::form_words,
    display::sentences,
    store::RoundResult,
    text::{self as t, numbers::decimal},
};

/// At most so many rounds make up "lately". With fewer than twice as many, the later half does.
const LATELY: usize = 20;
/// With fewer rounds than this on either side, luck decides the comparison.
const TELLING: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trend {
    /// Names the rules.
    pub title: String,
    pub bars: Vec<TrendBar>,
    pub words: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrendBar {
    /// `earlier`, `lately` or `perfect`.
    pub name: &'static str,
    pub label: String,
    pub average: String,
    /// In percent of the longest.
    pub length: u32,
}

impl Trend {
    /// For the rules of the latest solved round. `None` until there is one.
    pub fn of(results: &[RoundResult]) -> Option<Self> {
        let rules = latest_rules(results)?;
        let solved = BullsStats::of(results, rules).solved;
        let (before, since) = solved.split_at(solved.len() - solved.len().div_ceil(2).min(LATELY));
        let average =
            |rounds: &[u32]| BullsStats { solved: rounds.to_vec(), given_up: 0 }.average();
        let (earlier, lately, perfect) =
            (average(before), average(since)?, BullsStats::rounded_optimum(rules));
        let all = [
            ("earlier", t::trend_earlier(before.len()), earlier),
            ("lately", t::trend_lately(since.len()), Some(lately)),
            ("perfect", t::trend_perfect(), perfect),
        ];
        let longest = all.iter().filter_map(|bar| bar.2).max()?.max(1);
        let bars = all.into_iter().filter_map(|(name, label, average)| {
            Some(TrendBar {
                name,
                label,
                average: decimal(average?, 2),
                length: average? * 100 / longest,
            })
        });
        let change = earlier.map(|earlier| match earlier.checked_sub(lately) {
            Some(gain @ 1..) => t::trend_better(decimal(gain, 2)),
            _ => t::trend_no_better(),
        });
        let words = sentences([change, (before.len() < TELLING).then(t::trend_needs_rounds)]);
        let title = t::trend_title(form_words::name(form_words::usual_form(rules)));
        Some(Self { title, bars: bars.collect(), words })
    }
}
