//! The start screen's card for today's puzzles.

use crate::app::{base::day::Day, home::todays_puzzles};
use crate::ui::prelude::*;

/// The streak is drawn as up to so many dots.
const DOTS: u32 = 7;

#[component]
pub fn TodayCard(today: Signal<Day>) -> impl IntoView {
    let records = use_records();
    let puzzles = Memo::new(move |_| records.follow(|store| todays_puzzles(today.get(), store)));
    let tile = move |index: usize| {
        let tile = Memo::new(move |_| puzzles.read().tiles[index].clone());
        view! {
            <Link
                to=move || Route::of_puzzle(tile.read().puzzle, today.get())
                class=move || if tile.read().is_solved { "plain solved" } else { "plain" }
                id=format!("daily-{}", index + 1)
            >
                <b aria-hidden="true">{move || tile.get().sign}</b>
                <span>{move || tile.get().name}</span>
                <span class="unseen">{move || tile.get().state}</span>
            </Link>
        }
    };
    view! {
        <section class="card today">
            <div class="title">
                <h2>{t::today()}</h2>
                <Link class="quiet" id="to-daily" to=Route::Page(Page::Daily) attr:title=t::calendar()>
                    <span class="week" style=("--days", move || puzzles.read().streak.min(DOTS).to_string()) />
                    <span>{move || puzzles.get().caption}</span>
                </Link>
            </div>
            <div class="row dailies">{(0..puzzles.read_untracked().tiles.len()).map(tile).collect_view()}</div>
        </section>
    }
}
