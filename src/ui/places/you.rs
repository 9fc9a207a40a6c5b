//! The place for the player's own statistics.

use crate::app::daily::Streak;
use crate::platform::clock;
use crate::ui::{
    bulls::review::{BullsStatistics, SkillCard, TrendCard},
    nim::round::NimStatistics,
    prelude::*,
    training::TrainingItem,
};

/// `page` says whether the last rounds are unfolded.
#[component]
pub fn YouScreen(page: Page) -> impl IntoView {
    let records = use_records();
    let streak =
        move || records.follow(|store| Streak::of(store.results(), clock::today())).statistics();
    view! {
        <PlaceScreen place=Page::Stats title=t::place_you() leads_to_settings=true>
            <div class="columns">
                <div class="stack">
                    <TrendCard><ul class="menu"><TrainingItem /></ul></TrendCard>
                    <Card title=t::daily_puzzles()>
                        {move || view! { <Statistics all=streak() /> }}
                        <ul class="menu">
                            <MenuItem to=Route::Page(Page::Daily) title=t::calendar() caption=t::calendar_caption() />
                        </ul>
                    </Card>
                    <SkillCard is_unfolded=page == Page::Rounds />
                    <BullsStatistics />
                </div>
                <div class="stack">
                    <NimStatistics />
                    <ul class="menu">
                        <MenuItem to=Route::Page(Page::Compare) title=t::compare() caption=t::compare_caption() />
                        <MenuItem to=Route::Page(Page::Settings) title=t::your_data() caption=t::export_or_import() />
                    </ul>
                </div>
            </div>
        </PlaceScreen>
    }
}
