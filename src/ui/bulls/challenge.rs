//! Choosing a secret for a friend, and sending it as a link.

use leptos::prelude::*;

use super::{history::History, pad::PadControls, typing::Typing};
use crate::{
    app::{
        bulls::{BullsSetup, Challenge, words},
        display::Share,
        routes::Route,
        text as t,
    },
    engine::bulls::{Code, Game, Length},
    ui::{
        components::{Button, Card, Frame, QrCode, Selectable, ShareButton, Stage, Swap, Switch},
        context::{use_navigator, use_records},
    },
};

#[component]
pub fn ChallengeScreen() -> impl IntoView {
    let length = RwSignal::new(use_records().with(|store| store.choice()).unwrap_or_default());
    let secret = RwSignal::new(None);
    let stage = move || match secret.get() {
        None => view! { <Choosing length secret /> }.into_any(),
        Some(code) => view! { <Ready code on_another=move || secret.set(None) /> }.into_any(),
    };
    view! {
        <Frame class="game narrow" title=t::challenge()>
            <Stage view=stage />
        </Frame>
    }
}

#[component]
fn Choosing(length: RwSignal<Length>, secret: RwSignal<Option<Code>>) -> impl IntoView {
    let choose = Callback::new(move |code| {
        secret.set(Some(code));
        Ok(())
    });
    let pad = move || view! { <PadControls typing=Typing::new(length.get(), false, choose) label=t::make_link() /> };
    view! {
        <div class="table guessing">
            <div class="lengths">
                <Switch
                    title=t::secret_length()
                    name=words::length
                    chosen=move || length.get()
                    on_choose=move |chosen| length.set(chosen)
                />
            </div>
            <History turns=Memo::new(|_| Vec::new()) intro=t::choose_a_secret() />
            <div class="dock"><Swap view=pad /></div>
        </div>
    }
}

#[component]
fn Ready(code: Code, #[prop(into)] on_another: Callback<()>) -> impl IntoView {
    let setup = BullsSetup::challenged(Challenge { game: Game::new(code) });
    let link = use_navigator().public_href(&Route::Bulls(setup));
    let share = Share { label: t::send_link(), text: t::chosen_message(&link) };
    view! {
        <Card title=t::challenge_ready()>
            <p class="soft">{t::challenge_ready_help()}</p>
            <QrCode link=link.clone() />
            <Selectable text=link />
            <ShareButton class="go" share />
            <Button class="quiet" on_press=on_another>{t::another_secret()}</Button>
        </Card>
    }
}
