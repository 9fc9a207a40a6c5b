//! The calendar of daily puzzles.

use web_sys::KeyboardEvent;

use crate::app::{
    base::day::Day,
    daily::{Calendar, CalendarDay, words},
    routes::Appearance,
    saved_rounds::is_under_way,
};
use crate::platform::{clock, document, location};
use crate::ui::prelude::*;

#[component]
pub fn CalendarScreen() -> impl IntoView {
    let (records, today) = (use_records(), todays_date());
    // `None` follows today. The history entry has it too, for Back from a puzzle.
    let picked = RwSignal::new(location::note().and_then(|note| Day::parse(&note)));
    let chosen = Memo::new(move |_| picked.get().map_or(today.get(), |day| day.min(today.get())));
    let choose = move |day: Day| {
        picked.set(Some(day).filter(|&day| day != clock::today()));
        location::leave_note(&picked.get().map(|day| day.to_string()).unwrap_or_default());
    };
    let calendar =
        Memo::new(move |_| records.follow(|store| Calendar::of(chosen.get(), today.get(), store)));
    let puzzle = move |(puzzle, state, is_done)| {
        let to = Route::of_puzzle(puzzle, chosen.get());
        let is_begun =
            records.follow(|store| is_under_way(&to.query(Appearance::default()), store));
        view! { <MenuItem to title=words::title(puzzle) caption=if is_begun { t::resume() } else { state } is_done /> }
    };
    view! {
        <Screen title=t::daily_puzzles()>
            <div class="columns">
                <Month calendar chosen today on_choose=choose />
                <Card title=move || words::date(chosen.get())>
                    <p class="soft" role="status">{move || calendar.get().help}</p>
                    <ul class="menu">{move || calendar.get().puzzles.map(puzzle)}</ul>
                </Card>
            </div>
        </Screen>
    }
}

#[component]
fn Month(
    calendar: Memo<Calendar>,
    chosen: Memo<Day>,
    today: Memo<Day>,
    #[prop(into)] on_choose: Callback<Day>,
) -> impl IntoView {
    let arrow = move |class: &'static str, label: String, to: fn(&Calendar) -> Option<Day>| {
        let on_press = move || on_choose.run(calendar.with(to).unwrap_or(chosen.get()));
        view! { <Button class label enabled=move || calendar.with(to).is_some() repeatable=true on_press /> }
    };
    // While the arrow keys walk through the days, the focus follows the chosen one.
    let is_walking = StoredValue::new(false);
    let walk = move |event: KeyboardEvent| {
        if let Some(day) = Calendar::day_after_key(&event.key(), chosen.get(), today.get()) {
            event.prevent_default();
            is_walking.set_value(true);
            on_choose.run(day);
        }
    };
    let weekdays = calendar
        .get_untracked()
        .weekdays
        .into_iter()
        .map(|name| view! { <span class="soft" aria-hidden="true">{name}</span> });
    view! {
        <section class="card">
            {move || view! { <Statistics all=calendar.get().statistics test_id="streak" /> }}
            <div class="row month">
                {arrow("quiet icon previous", t::previous_month(), |calendar| calendar.earlier)}
                <h2 class="grow">{move || calendar.get().month}</h2>
                {arrow("quiet icon next", t::next_month(), |calendar| calendar.later)}
            </div>
            <div class="days" data-testid="calendar" on:keydown=walk>
                {weekdays.collect_view()}
                <For each=move || 0..calendar.read().gaps key=|&gap| gap let:_gap><span /></For>
                <Indexed each=move || calendar.read().days.clone() let:cell>
                    <DayButton cell chosen today is_walking on_choose />
                </Indexed>
            </div>
        </section>
    }
}

#[component]
fn DayButton(
    cell: Memo<CalendarDay>,
    chosen: Memo<Day>,
    today: Memo<Day>,
    is_walking: StoredValue<bool>,
    on_choose: Callback<Day>,
) -> impl IntoView {
    let (day, button) = (move || cell.read().day, NodeRef::<html::Button>::new());
    Effect::new(move || {
        if day() == chosen.get()
            && std::mem::take(&mut *is_walking.write_value())
            && !document::focus_is_in(".month")
        {
            focus(button);
        }
    });
    let dots = move || {
        let CalendarDay { solved, solved_late, .. } = cell.get();
        (0..solved + solved_late)
            .map(|dot| view! { <i class:late-win=solved <= dot /> })
            .collect_view()
    };
    view! {
        <button
            type="button"
            tabindex=move || (day() != chosen.get()).then_some("-1")
            aria-label=move || cell.get().label
            aria-current=move || (day() == today.get()).then_some("date")
            aria-pressed=move || (day() == chosen.get()).to_string()
            aria-disabled=move || true_if(today.get() < day())
            data-day=move || day().to_string()
            data-solved=move || cell.read().solved
            data-repeats
            node_ref=button
            on:click=move |_| on_choose.run(day())
        >
            {move || day().parts()[2]}
            <span>{dots}</span>
        </button>
    }
}
