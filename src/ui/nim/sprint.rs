//! The sprint.

use leptos::prelude::*;

use super::{
    picker::Picker,
    rules::NimRules,
    tabletop::{ConfirmMove, Tabletop},
};
use crate::{
    app::{
        display::Ending,
        nim::{Sprint, words},
        text::{self as t, numbers::clock_face},
    },
    platform::{clock, random},
    ui::{
        components::{
            Banner, Button, Figures, Frame, ResultLayout, SettingSwitch, Stage, Swap, Text,
        },
        context::{use_announcer, use_records},
        reactive::{effect, ticks},
    },
};

const TICK: u32 = 200;
/// From here on the clock stands out.
const LAST_SECONDS: u32 = 10;

#[derive(Clone, Copy)]
enum Phase {
    Ready,
    Running,
    Over { score: u32, is_best: bool },
}

#[component]
pub fn SprintScreen() -> impl IntoView {
    let phase = RwSignal::new(Phase::Ready);
    let stage = move || match phase.get() {
        Phase::Running => view! { <Running phase /> }.into_any(),
        Phase::Ready | Phase::Over { .. } => view! { <Between phase /> }.into_any(),
    };
    view! {
        <Frame class="game" title=t::sprint() tools=NimRules>
            <Stage view=stage />
        </Frame>
    }
}

#[component]
fn Between(phase: RwSignal<Phase>) -> impl IntoView {
    let records = use_records();
    let result = match phase.get_untracked() {
        Phase::Over { score, is_best } => Some(view! {
            <Banner ending=Ending::Won title=t::sprint_score(score)>
                {is_best.then(|| view! { <p class="soft">{t::new_best()}</p> })}
            </Banner>
        }),
        _ => None,
    };
    let bests = move || view! { <Figures figures=records.follow(|store| Sprint::bests(store.results())) /> };
    let buttons = move || {
        view! {
            <div class="row">
                <Button class="go grow" ignores_double_tap=true on_press=move || phase.set(Phase::Running) attr:data-testid="new-game">
                    {t::start()}
                </Button>
            </div>
        }
    };
    view! {
        <ResultLayout buttons>
            {result}
            <div class="card whole">
                <p>{t::sprint_rules()}</p>
                <SettingSwitch title=t::mode() setting=records.setting() name=words::mode />
                <Swap view=bests />
            </div>
        </ResultLayout>
    }
}

#[component]
fn Running(phase: RwSignal<Phase>) -> impl IntoView {
    let (records, announcer, tick) = (use_records(), use_announcer(), ticks(TICK));
    let mode = records.with(|store| store.choice()).unwrap_or_default();
    let sprint = RwSignal::new(Sprint::start(mode, random::seed()));
    let answer = move |step| {
        sprint.write().answer(step, clock::now());
        announcer.say(sprint.read().announcement());
    };
    let picker = Picker::new(move || sprint.read().board(), answer);
    effect(move || {
        tick.track();
        let (now, current) = (clock::now(), sprint.get_untracked());
        if current.time_left(now) == 0 {
            let is_best = records.with(|store| current.finish(store));
            phase.set(Phase::Over { score: current.score(), is_best });
        } else if current.is_held() {
            sprint.write().tick(now);
        }
    });
    let seconds = Memo::new(move |_| {
        tick.track();
        sprint.read().time_left(clock::now()).div_ceil(1000) as u32
    });
    view! {
        <div class="row scoreline">
            <Text class="grow" value=move || t::sprint_score(sprint.read().score()) attr:data-testid="score" />
            <b class="clock" class:warn=move || { seconds.get() <= LAST_SECONDS } role="timer" data-testid="clock">
                <Text value=move || clock_face(seconds.get()) />
            </b>
        </div>
        <Tabletop picker status=move || sprint.read().status()>
            <ConfirmMove picker />
        </Tabletop>
    }
}
