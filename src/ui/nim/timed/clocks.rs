//! What games against the clock share: the seats, resigning, and the ticking of a low clock.

use crate::app::nim::ClockFace;
use crate::platform::sound::Sound;
use crate::ui::prelude::*;

/// How often a clock is read, in milliseconds.
pub const TICK: u32 = 100;

#[component]
pub fn Seat(
    #[prop(into)] name: Signal<String>,
    #[prop(optional, into)] caption: Signal<String>,
    #[prop(into)] clock: Signal<ClockFace>,
) -> impl IntoView {
    let clock = Memo::new(move |_| clock.get());
    view! {
        <div class="seat" class:running=move || clock.read().is_running>
            <div class="grow"><span class="name">{name}</span>" "<span class="soft">{caption}</span></div>
            <b
                class="clock"
                class:warn=move || clock.read().is_low
                role="timer"
                data-testid="clock"
                data-value=move || clock.read().left
            >
                {move || clock.get().text}
            </b>
        </div>
    }
}

#[component]
pub fn ResignButton(
    #[prop(into)] called_off_by: Callback<()>,
    #[prop(into)] on_confirm: Callback<()>,
) -> impl IntoView {
    view! { <ConfirmButton class="plain" text=t::resign() question=t::really() called_off_by on_confirm /> }
}

/// Sounds each of the last seconds on the player's own clock.
pub fn tick_when_low(clock: impl Fn() -> ClockFace + Send + Sync + 'static) {
    let (records, second) = (use_records(), Memo::new(move |_| clock().warning()));
    Effect::new(move |sounded: Option<Option<_>>| {
        let (second, sounded) = (second.get(), sounded.flatten());
        if second.is_some() && second != sounded {
            records.sound(Sound::LowClock);
        }
        second.or(sounded)
    });
}
