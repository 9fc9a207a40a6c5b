//! The screen of rated play: the lobby, the wait, the game and its result.

use leptos::prelude::*;

use super::{
    client::OnlineClient, duel::Duel, lobby::Lobby, relays::load_relays, result::RatedResult,
    waiting::Waiting,
};
use crate::{
    app::{
        online::{Consent, lobby},
        routes::{Invitation, Route},
        text as t,
    },
    online::api::Command,
    platform::location,
    ui::{
        components::{Frame, Pending, Refusal, Stage},
        context::{use_navigator, use_records},
        nim::NimRules,
        reactive::effect,
    },
};

#[component]
pub fn OnlineScreen(invitation: Invitation) -> impl IntoView {
    if use_navigator().is_embedded() {
        return view! {
            <Frame class="narrow" title=t::online()>
                <div class="card"><Refusal message=t::not_in_a_frame() /></div>
            </Frame>
        }
        .into_any();
    }
    view! { <Frame class="game" title=t::online() tools=NimRules><Stages invitation /></Frame> }
        .into_any()
}

#[component]
fn Stages(invitation: Invitation) -> impl IntoView {
    let (records, navigator, client) = (use_records(), use_navigator(), OnlineClient::start());
    provide_context(client);
    let relays = load_relays(invitation.relays.clone());
    let agreed = Memo::new(move |_| {
        relays
            .get()
            .map(|relays| relays.all)
            .filter(|all| records.follow(|store| Consent::Play.covers(all, store)))
    });
    // What the player has asked for. It is sent once they have agreed to the relays.
    let request =
        RwSignal::new((!invitation.code.is_empty()).then_some(Command::Join(invitation.code)));
    let is_resumable = Memo::new(move |_| client.read(|view| view.resumable) == Some(true));
    effect(move || {
        let Some(agreed) = agreed.get() else { return };
        if let Some(command) = request.get().or(is_resumable.get().then_some(Command::Resume)) {
            *request.write_untracked() = None;
            client.send(&Command::Relays(agreed));
            client.send(&command);
        }
    });
    let is_agreed = Signal::derive(move || agreed.read().is_some());
    let without_code = Route::Online(Invitation { code: String::new(), relays: invitation.relays });
    let current =
        Memo::new(move |_| client.read(lobby::Stage::of).filter(|_| relays.read().is_some()));
    let stage = move || match current.get() {
        None => {
            view! { <Pending has_failed=client.has_failed on_retry=move || navigator.refresh() /> }
                .into_any()
        }
        Some(lobby::Stage::Lobby) => view! { <Lobby relays is_agreed request /> }.into_any(),
        Some(lobby::Stage::Waiting) => view! { <Waiting relays /> }.into_any(),
        Some(lobby::Stage::Playing(_)) => {
            // The invitation is used up, and a reload needs only its relays.
            location::replace(&navigator.href(&without_code));
            view! { <Duel /> }.into_any()
        }
        Some(lobby::Stage::Over(..)) => view! { <RatedResult /> }.into_any(),
    };
    view! { <Stage view=stage /> }
}
