//! A game of Blitz, and then its result.

use super::{
    clocks::{ResignButton, Seat, TICK, tick_when_low},
    place::{ClockSwitch, clock_title},
};
use crate::app::{
    base::choices::Side,
    embed::Event,
    nim::{BlitzResult, BlitzRound, ClockFace},
};
use crate::online::Millis;
use crate::platform::clock;
use crate::ui::{
    embed,
    nim::{
        boards::{ConfirmMove, Picker, Tabletop},
        review::ReviewWithRetries,
    },
    prelude::*,
};

#[component]
pub fn BlitzScreen() -> impl IntoView {
    let tools = || {
        view! {
            <DialogButton id="nim-rules" title=t::nim_rules_title()>
                <Paragraphs texts=vec![t::blitz_rules(), t::nim_rules_controls()] />
            </DialogButton>
        }
    };
    view! { <Screen class="game" title=clock_title(t::blitz()) tools><Blitz /></Screen> }
}

#[component]
pub fn Blitz() -> impl IntoView {
    let (round, is_started) = (RoundSignal::<BlitzRound>::open(&()), RwSignal::new(false));
    // The tap on "Play again" starts the next game's clocks too.
    let play_again = move || {
        round.restart();
        is_started.set(true);
    };
    let show = move |((_, is_over), was_tapped): ((String, bool), bool)| match is_over {
        true => view! { <BlitzOutcome round on_play_again=play_again /> }.into_any(),
        false if round.peek().awaits_start() && !was_tapped => {
            view! { <Introduction round on_start=move || is_started.set(true) /> }.into_any()
        }
        false => view! { <BlitzGame round /> }.into_any(),
    };
    view! { <Phases by=Memo::new(move |_| (round.phase.get(), is_started.get())) children=show /> }
}

/// The rules, to be read while the clocks stand still. The heaps come with the start.
#[component]
fn Introduction(
    round: RoundSignal<BlitzRound>,
    #[prop(into)] on_start: Callback<()>,
) -> impl IntoView {
    let clock = move |side| ClockFace { is_running: false, ..round.read().clock(side, 0) };
    let buttons =
        move || view! { <OnwardButton text=t::start() test_id="new-game" on_press=on_start /> };
    view! {
        <ClockSwitch chosen=Route::Blitz />
        <Seats round clock />
        <Docked buttons>
            <div class="review">
                <div class="card whole"><p>{t::blitz_rules()}</p><p><b>{round.peek().board().rule()}</b></p></div>
            </div>
        </Docked>
    }
}

#[component]
fn Seats(
    round: RoundSignal<BlitzRound>,
    #[prop(into)] clock: Callback<Side, ClockFace>,
) -> impl IntoView {
    view! {
        <div class="seats">
            <Seat name=t::you() clock=move || clock.run(Side::You) />
            <Seat name=t::bot() caption=round.peek().bot_caption() clock=move || clock.run(Side::Opponent) />
        </div>
    }
}

#[component]
fn BlitzGame(round: RoundSignal<BlitzRound>) -> impl IntoView {
    let announcer = use_announcer();
    let clocks = Clocks { round, since: StoredValue::new(clock::monotonic()) };
    let report_end = move || {
        let round = round.peek();
        embed::tell(round.ending().map(|ending| Event::end("nim", ending, round.played().len())));
    };
    let make = move |step| {
        if clocks.act(|round| round.play(step)) == Some(Ok(())) {
            announcer.say(round.peek().status().spoken());
            embed::tell(Event::latest_nim_move(round.peek().seated()));
        }
        report_end();
    };
    // The game ends if a clock has run out, or if the player resigns.
    let settle = move |resigns| {
        clocks.act(|round| round.resigned = resigns);
        report_end();
    };
    let picker = Picker::new(move || round.read().board(), make);
    Effect::new(move || match round.read().bot_move() {
        Some((step, moment)) => after(moment, move || make(step)),
        None => after(round.peek().clock(Side::You, 0).left as u32, move || settle(false)),
    });
    // Neither a reload nor another screen gives time back.
    on_window(ev::visibilitychange, move |_| settle(false));
    round.on_leaving(move || _ = clocks.act(|_| ()));
    let tick = every(TICK);
    let clock = move |side| {
        tick.track();
        round.read().clock(side, clocks.unrecorded())
    };
    tick_when_low(move || clock(Side::You));
    view! {
        <Seats round clock />
        <Tabletop picker status=move || round.read().status()>
            <ResignButton called_off_by=move || picker.track() on_confirm=move || settle(true) />
            <ConfirmMove picker />
        </Tabletop>
    }
}

/// The round, with the moment since which its clocks have run unrecorded.
#[derive(Clone, Copy)]
struct Clocks {
    round: RoundSignal<BlitzRound>,
    since: StoredValue<Millis>,
}

impl Clocks {
    fn unrecorded(self) -> Millis {
        clock::monotonic().saturating_sub(self.since.get_value())
    }

    fn act<T>(self, change: impl FnOnce(&mut BlitzRound) -> T) -> Option<T> {
        let spent = self.unrecorded();
        self.since.set_value(clock::monotonic());
        self.round.act(|round| {
            round.spend(spent);
            change(round)
        })
    }
}

#[component]
fn BlitzOutcome(
    round: RoundSignal<BlitzRound>,
    #[prop(into)] on_play_again: Callback<()>,
) -> impl IntoView {
    let BlitzResult { ending, title, standing, review } =
        use_records().with(|store| BlitzResult::of(&round.peek(), store.results()))?;
    let banner = move || {
        view! {
            <Banner ending title=title.clone() clone:standing><p class="soft">{standing}</p></Banner>
        }
    };
    let buttons = move || {
        view! {
            <Button class="go grow" test_id="new-game" on_press=on_play_again>{t::play_again()}</Button>
        }
    };
    Some(view! { <ReviewWithRetries review guards_trick=true banner buttons /> })
}
