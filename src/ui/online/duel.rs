//! A rated game in progress.

use leptos::prelude::*;

use super::client::use_client;
use crate::{
    app::{
        base::choices::Side,
        nim::SeatedGame,
        online::{game, profile},
        text as t,
    },
    engine::nim::Move,
    online::api::Command,
    platform::clock,
    ui::{
        components::{Button, ConfirmButton, Text},
        context::use_announcer,
        nim::{ConfirmMove, Picker, Tabletop},
        reactive::{effect, ticks},
    },
};

const TICK: u32 = 100;

#[component]
pub fn Duel() -> impl IntoView {
    let client = use_client();
    let latest = move || game::seated(&client.game()?);
    untrack(latest).map(|first| {
        // The board stays as it was for the moment between the game's end and the next screen.
        let seated = Memo::new(move |before: Option<&SeatedGame>| {
            latest().unwrap_or_else(|| before.unwrap_or(&first).clone())
        });
        view! {
            <Clocks />
            <RatedBoard seated />
        }
    })
}

#[component]
fn RatedBoard(seated: Memo<SeatedGame>) -> impl IntoView {
    let (client, announcer) = (use_client(), use_announcer());
    let play = move |Move { heap, count }| {
        client.send(&Command::Move { ply: seated.read().game.moves().len(), heap, count });
    };
    let picker = Picker::new(move || game::board(seated.get()), play);
    effect(move || announcer.say(game::announcement(&seated.read())));
    let resign = move || {
        view! {
            <ConfirmButton
                class="plain"
                label=t::resign()
                question=t::really()
                called_off_by=move || seated.track()
                on_confirm=move || client.send(&Command::Resign)
                attr:data-testid="give-up"
            />
        }
    };
    view! {
        <Tabletop picker status=move || game::status(&seated.read())>
            <Show when=move || client.game().is_some_and(|game| game.can_abort) fallback=resign>
                <Button class="plain" on_press=move || client.send(&Command::Abort) attr:data-testid="abort">{t::abort()}</Button>
            </Show>
            <ConfirmMove picker />
        </Tabletop>
    }
}

#[component]
fn Clocks() -> impl IntoView {
    let (client, tick) = (use_client(), ticks(TICK));
    let silence = Memo::new(move |_| {
        tick.track();
        game::silence(&client.game()?, clock::now())
    });
    view! {
        <div class="seats">
            <Seat side=Side::You tick />
            <Seat side=Side::Opponent tick />
        </div>
        <Show when=move || silence.read().is_some()>
            <p class="notice" data-testid="silence"><Text value=move || silence.get().unwrap_or_default() /></p>
        </Show>
    }
}

#[component]
fn Seat(side: Side, tick: Trigger) -> impl IntoView {
    let client = use_client();
    let player = move || {
        let view = client.view.get()?;
        let game = view.game?;
        Some(match side {
            Side::You => (t::you(), profile::rating(&view.me), game.my_clock),
            Side::Opponent => {
                (game.opponent.name.clone(), profile::rating(&game.opponent), game.their_clock)
            }
        })
    };
    let face = Memo::new(move |_| {
        tick.track();
        player().map(|(.., time)| game::clock(time, clock::now())).unwrap_or_default()
    });
    view! {
        <div class="seat" class:running=move || face.read().is_running>
            <div class="grow">
                <Text class="name" value=move || player().map(|(name, ..)| name).unwrap_or_default() />
                " "
                <Text class="soft" value=move || player().map(|(_, rating, _)| rating).unwrap_or_default() />
            </div>
            <b
                class="clock"
                class:warn=move || face.read().is_low
                role="timer"
                translate="no"
                data-testid="clock"
                data-value=move || face.read().left.to_string()
            >
                <Text value=move || face.get().text />
            </b>
        </div>
    }
}
