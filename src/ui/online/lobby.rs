//! The lobby: the ways to a game.

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::{
    alternatives::{ByPost, PartyAndChallenge},
    client::use_client,
    profile::ProfileCard,
    relays::{ConsentCard, NoRelay, RelayFaults, Relays},
};
use crate::{
    app::{
        online::{Consent, lobby},
        routes::Route,
        text as t,
    },
    online::api::Command,
    platform::document,
    ui::{
        components::{Button, Card, Field, RefusalOf, Swap},
        context::{catch_focus, use_navigator},
    },
};

#[component]
pub fn Lobby(
    relays: Relays,
    is_agreed: Signal<bool>,
    request: RwSignal<Option<Command>>,
) -> impl IntoView {
    let (client, consent_button) = (use_client(), NodeRef::new());
    let ask = move |command| {
        request.set(Some(command));
        if let Some(button) = consent_button.get().filter(|_| !is_agreed.get()) {
            let button: web_sys::HtmlButtonElement = button;
            document::focus(&button);
            document::scroll_to_top();
        }
    };
    let is_invited = move || !is_agreed.get() && matches!(*request.read(), Some(Command::Join(_)));
    let without_relay = || {
        view! {
            <NoRelay>
                <h3>{t::without_a_relay()}</h3>
                <ul class="menu"><ByPost /><PartyAndChallenge /></ul>
            </NoRelay>
        }
    };
    let find = move || {
        view! {
            <Button
                class=if is_agreed.get() { "go" } else { "plain" }
                on_press=move || ask(Command::Seek)
                attr:data-testid="find-opponent"
                use:catch_focus
            >
                {t::find_opponent()}
            </Button>
        }
    };
    view! {
        <div class="columns">
            <div class="stack">
                <RelayFaults relays />
                <RefusalOf message=move || client.read(lobby::setback)? />
                <Show when=is_invited>
                    <p class="good"><b>{t::you_are_invited()}</b></p>
                </Show>
                <ConsentCard relays consent=Consent::Play button=consent_button />
                <Show when=move || relays.get().is_some_and(|relays| !relays.all.is_empty()) fallback=without_relay>
                    <Card title=t::rated_nim()>
                        <p class="soft">{t::rated_rules()}</p>
                        <Swap view=find />
                        <Button class="plain" on_press=move || ask(Command::Invite) attr:data-testid="invite">{t::invite()}</Button>
                        <Show when=move || !is_agreed.get() && request.read().is_some()>
                            <p class="warn" role="status">{t::agree_first()}</p>
                        </Show>
                    </Card>
                </Show>
                <Join />
            </div>
            <div class="stack">
                <ProfileCard />
                <Card title=t::no_referee_title()><p class="soft">{t::no_referee()}</p></Card>
            </div>
        </div>
    }
}

#[component]
fn Join() -> impl IntoView {
    let (navigator, pasted) = (use_navigator(), RwSignal::new(String::new()));
    let join = move || {
        if !pasted.read().trim().is_empty() {
            navigator.replace(Route::Online(lobby::pasted_invitation(&pasted.read())));
        }
    };
    let join_on_enter = move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            join();
        }
    };
    view! {
        <div class="card">
            <div class="row joining">
                <Field id="code" title=t::paste_invitation() on_input=move |text| pasted.set(text) on:keydown=join_on_enter />
                <Button class="plain" on_press=join>{t::join()}</Button>
            </div>
        </div>
    }
}
