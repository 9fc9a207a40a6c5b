//! The start screen's picture of today's puzzle, and the day's other puzzles.

use super::feature::{FeatureCard, Opener};
use crate::app::{
    base::day::Day,
    daily::{Puzzle, PuzzleTile},
    home::{Feature, todays_puzzles},
};
use crate::ui::prelude::*;

#[component]
pub fn TodayCard(today: Signal<Day>) -> impl IntoView {
    let (records, is_open) = (use_records(), RwSignal::new(false));
    let feature = Memo::new(move |_| records.follow(|store| Feature::puzzle(today.get(), store)));
    let corner = move || view! { <Opener id="all-puzzles" is_open>{t::all_puzzles(Puzzle::ALL.len())}</Opener> };
    let tile =
        move |(PuzzleTile { puzzle, name, sign, state, is_solved, .. }, number): (_, usize)| {
            view! {
                <Link
                    to=Route::of_puzzle(puzzle, today.get())
                    class=if is_solved { "plain solved" } else { "plain" }
                    id=format!("daily-{number}")
                >
                    <b aria-hidden="true">{sign}</b>
                    <span>{name}</span>
                    <span class="unseen">{state}</span>
                </Link>
            }
        };
    let tiles = move || {
        let puzzles = records.follow(|store| todays_puzzles(today.get(), store));
        puzzles.tiles.into_iter().zip(1..).map(tile).collect_view()
    };
    view! {
        <FeatureCard feature id="daily" class="plain" corner>
            <Show when=move || is_open.get()>
                <div class="dailies">{tiles}</div>
                <Link class="quiet" id="to-daily" to=Route::Page(Page::Daily)>{t::calendar()}</Link>
            </Show>
        </FeatureCard>
    }
}
