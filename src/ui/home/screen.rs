//! The start screen's layout: the round under way, today's puzzles and the two games.

use super::{
    game_card::GameCard,
    offers::{InstallOffer, UpdateOffer},
    today::TodayCard,
};
use crate::app::{
    base::day::Day,
    home::{GameOffer, round_to_continue},
};
use crate::ui::{bulls::round::BullsOptions, nim::round::NimOptions, prelude::*};

#[component]
pub fn HomeScreen(#[prop(into)] today: Signal<Day>) -> impl IntoView {
    let records = use_records();
    let under_way = move || records.follow(|store| round_to_continue(today.get(), store));
    view! {
        <PlaceScreen title=t::app_name() leads_to_settings=true>
            <div class="stack">
                <UpdateOffer />
                <IfSome value=under_way let:offer>
                    <Link class="plain" to=move || offer.get().route test_id="under-way">
                        {move || offer.get().label}
                    </Link>
                </IfSome>
                <TodayCard today />
                <div class="columns">
                    <GameCard game="nim" picture="pebbles" offer=GameOffer::nim><NimOptions /></GameCard>
                    <GameCard game="bulls" picture="cipher" offer=GameOffer::bulls><BullsOptions /></GameCard>
                </div>
                <InstallOffer />
            </div>
        </PlaceScreen>
    }
}
