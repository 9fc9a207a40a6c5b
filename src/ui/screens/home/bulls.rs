//! The start screen's card for Bulls and Cows.

use leptos::prelude::*;

use crate::{
    app::{
        bulls::{BullsRound, BullsSetup, BullsStats, words},
        routes::Route,
        saved_rounds::start_label,
        text as t,
    },
    ui::{
        bulls::{BullsRules, Example},
        components::{Link, SettingSwitch, Swap, Text},
        context::use_records,
    },
};

#[component]
pub fn BullsCard() -> impl IntoView {
    let records = use_records();
    let length = records.setting();
    let best = move || {
        let length = length.get();
        let best = records.follow(|store| BullsStats::of(store.results_if_read()?, length).best());
        best.map(t::best).unwrap_or_default()
    };
    let play = move || {
        let setup = BullsSetup::standard(length.get());
        let to = Route::Bulls(setup.clone());
        let label =
            move || records.follow(|store| start_label::<BullsRound>(&setup, t::lets_go(), store));
        view! { <Link class="go" to attr:id="play-bulls"><Text value=label /></Link> }
    };
    view! {
        <section class="card">
            <Swap view=move || view! { <Example length=length.get() /> } />
            <div class="title">
                <h2>{t::bulls_and_cows()}</h2>
                <Text class="soft" value=best />
                <BullsRules />
            </div>
            <SettingSwitch title=t::secret_length() setting=length name=words::length />
            <Swap view=play />
        </section>
    }
}
