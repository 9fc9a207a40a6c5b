//! The sprint.

use super::{
    clocks::tick_when_low,
    place::{ClockSwitch, clock_title},
};
use crate::app::{
    display::Ending,
    nim::{ClockFace, Sprint, words},
    saved_rounds::ANY_ROUND,
    text::numbers::clock_face,
};
use crate::engine::nim::Mode;
use crate::platform::{clock, location, random};
use crate::ui::{
    nim::{
        boards::{ConfirmMove, Picker, Tabletop},
        round::NimRules,
    },
    prelude::*,
};

const TICK: u32 = 200;

#[derive(Clone)]
enum Phase {
    Ready,
    /// As it was started or resumed.
    Running(Box<Sprint>),
    Over {
        score: u32,
        is_best: bool,
    },
}

#[component]
pub fn SprintScreen() -> impl IntoView {
    let records = use_records();
    let phase = RwSignal::new(resumed(records).unwrap_or(Phase::Ready));
    let begin = move || {
        let sprint = Sprint::start(records.setting(), random::seed(), clock::monotonic());
        location::leave_note(sprint.id());
        save(records, &sprint);
        phase.set(Phase::Running(Box::new(sprint)));
    };
    let start = move || view! { <Button class="go grow" test_id="new-game" on_press=begin>{t::start()}</Button> };
    let show = move |now| match now {
        Phase::Ready => view! {
            <ClockSwitch chosen=Route::Page(Page::Sprint) />
            <Docked buttons=start>
                <div class="review"><SprintOptions /></div>
            </Docked>
        }
        .into_any(),
        Phase::Running(sprint) => view! { <Run sprint=*sprint phase /> }.into_any(),
        Phase::Over { score, is_best } => view! {
            <div class="review">
                <Banner ending=Ending::Won title=t::sprint_score(score)>
                    <Message class="soft" text=is_best.then(t::new_best) />
                </Banner>
                // Not at the bottom, where a finger is still on its way to confirm a move.
                <div class="row whole settling">{start()}</div>
                <SprintOptions />
            </div>
        }
        .into_any(),
    };
    view! {
        <Screen class="game" title=clock_title(t::sprint()) tools=|| view! { <NimRules /> }>
            <Phases by=phase children=show />
        </Screen>
    }
}

/// For a player who comes back to a run by reload or Back.
fn resumed(records: Records) -> Option<Phase> {
    let (note, now) = (location::note()?, clock::monotonic());
    let sprint = records.with(|store| Sprint::saved(clock::now(), now, store));
    let sprint = sprint.filter(|sprint| note == sprint.id() || note == ANY_ROUND)?;
    Some(match sprint.time_left(now) {
        0 => finish(records, &sprint),
        _ => Phase::Running(Box::new(sprint)),
    })
}

fn save(records: Records, sprint: &Sprint) {
    records.with(|store| sprint.save(clock::now(), clock::monotonic(), store));
}

fn finish(records: Records, sprint: &Sprint) -> Phase {
    Phase::Over { score: sprint.score(), is_best: records.with(|store| sprint.finish(store)) }
}

#[component]
fn SprintOptions() -> impl IntoView {
    let records = use_records();
    let chosen = move || records.setting::<Mode>();
    let on_choose = move |mode: Mode| records.choose(mode);
    view! {
        <div class="card whole">
            <p>{t::sprint_rules()}</p>
            <Switch title=t::mode() name=words::mode chosen on_choose />
            {move || view! { <Statistics all=records.follow(|store| Sprint::bests(store.results())) /> }}
        </div>
    }
}

#[component]
fn Run(sprint: Sprint, phase: RwSignal<Phase>) -> impl IntoView {
    let (records, announcer) = (use_records(), use_announcer());
    let (sprint, now) = (RwSignal::new(sprint), RwSignal::new(clock::monotonic()));
    let picker = Picker::new(
        move || sprint.read().board(),
        move |step| {
            sprint.write().answer(step, clock::monotonic());
            save(records, &sprint.read());
            announcer.say(sprint.read().announcement());
        },
    );
    Effect::new(move || {
        now.track();
        after(TICK, move || {
            let (time, current) = (clock::monotonic(), sprint.get());
            if current.time_left(time) == 0 {
                return phase.set(finish(records, &current));
            }
            if current.is_held() {
                sprint.write().tick(time);
            }
            now.set(time);
        });
    });
    let time_left = move || sprint.read().time_left(now.get());
    let seconds = Memo::new(move |_| time_left().div_ceil(1000) as u32);
    tick_when_low(move || ClockFace::new(time_left(), true));
    view! {
        <div class="row scoreline">
            <span class="grow" data-testid="score">{move || t::sprint_score(sprint.read().score())}</span>
            <b class="clock" class:warn=move || { seconds.get() <= 10 } role="timer" data-testid="clock">
                {move || clock_face(seconds.get())}
            </b>
        </div>
        <Tabletop picker status=move || sprint.read().status()><ConfirmMove picker /></Tabletop>
    }
}
