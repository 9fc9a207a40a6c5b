//! The list of tables, and one table on a screen of its own.

use super::{signal::TableSignal, workbench::Workbench};
use crate::app::{
    motif::Motif,
    nim::values::{TableOffer, TableSetup, table_offers},
};
use crate::engine::dice;
use crate::platform::random;
use crate::ui::prelude::*;

#[component]
pub fn TablesScreen() -> impl IntoView {
    let item = |TableOffer { setup, progress, is_finished }| {
        let (title, to) = (setup.title(), Route::Table(setup));
        view! { <MenuItem motif=Motif::of(&to) to title caption=progress is_done=is_finished /> }
    };
    let items = use_records().with(table_offers).into_iter().map(item).collect_view();
    view! {
        <Screen class="narrow" title=t::work_out_values()>
            <div class="stack"><ul class="menu">{items}</ul><p class="soft">{t::tables_help()}</p></div>
        </Screen>
    }
}

#[component]
pub fn TableScreen(setup: TableSetup) -> impl IntoView {
    let (navigator, signal) = (use_navigator(), TableSignal::open(setup));
    let play = move || {
        let game =
            signal.table.with(|it| it.setup.game_for(it.ask(), &mut dice(random::seed().random)));
        navigator.go(Route::Nim(game));
    };
    let when_finished = move || view! { <OnwardButton text=t::play_hard_with_it() test_id="play-with-table" on_press=play /> };
    let tools = move || view! { <div class="spaced"><span class="soft">{move || signal.table.read().progress()}</span></div> };
    view! { <Screen class="game" title=t::your_table() tools><Workbench signal when_finished /></Screen> }
}
