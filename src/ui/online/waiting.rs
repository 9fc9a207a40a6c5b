//! Waiting for an opponent, with something to practise meanwhile.

use leptos::prelude::*;

use super::{client::use_client, relays::Relays};
use crate::{
    app::{
        base::choices::Look,
        display::Share,
        nim::Attempt,
        online::lobby,
        routes::{Invitation, Route},
        text as t,
    },
    online::api::{Command, Relay},
    platform::random,
    ui::{
        components::{
            Button, QrCode, Selectable, ShareButton, Stage, Swap, Text, Titled, tone_class,
        },
        context::{catch_focus, use_navigator},
        nim::Puzzle,
    },
};

#[component]
pub fn Waiting(relays: Relays) -> impl IntoView {
    // The number of the puzzle that is showing.
    let puzzle = RwSignal::new(None::<usize>);
    let stage = move || {
        let game =
            puzzle.get().and_then(|number| lobby::practice_puzzle(number, random::seed().random));
        let next = move || puzzle.update(|number| *number = Some(number.unwrap_or(0) + 1));
        match game {
            None => view! { <WaitingRoom relays on_practise=next /> }.into_any(),
            Some(game) => view! {
                <div class="row practising">
                    <WaitStatus />
                    <Button class="quiet" on_press=move || puzzle.set(None)>{t::close()}</Button>
                </div>
                <Puzzle attempt=Attempt::new(game, Look::Stones) onward=t::next() on_onward=next />
            }
            .into_any(),
        }
    };
    view! { <Stage view=stage /> }
}

#[component]
fn WaitStatus() -> impl IntoView {
    let client = use_client();
    view! {
        <p class="grow" role="status" data-testid="lobby-status">
            <Text value=move || client.read(lobby::wait).unwrap_or_default() />
        </p>
    }
}

#[component]
fn WaitingRoom(relays: Relays, #[prop(into)] on_practise: Callback<()>) -> impl IntoView {
    let client = use_client();
    let code = Memo::new(move |_| client.read(|view| view.invitation.clone())?);
    let invitation = move || code.get().map(|code| view! { <OwnInvitation code relays /> });
    let states = Memo::new(move |_| client.read(|view| view.relays.clone()).unwrap_or_default());
    let state = |Relay { url, status }| {
        let (words, tone) = lobby::relay_status(status);
        view! { <li><span translate="no">{url}</span> " · " <span class=tone_class(tone)>{words}</span></li> }
    };
    view! {
        <section class="card lounge">
            <div class="row"><div class="pulse"></div><WaitStatus /></div>
            <Swap view=invitation />
            <div class="row">
                <Button class="plain" on_press=move || client.send(&Command::Disconnect) use:catch_focus>{t::cancel()}</Button>
                <Button class="plain grow" on_press=on_practise>{t::practise_meanwhile()}</Button>
            </div>
            <ul class="relays soft" aria-label=t::relays()>
                <Swap view=move || states.get().into_iter().map(state).collect_view() />
            </ul>
        </section>
    }
}

#[component]
fn OwnInvitation(code: String, relays: Relays) -> impl IntoView {
    let relays = relays.get_untracked().map(|relays| relays.all.join(",")).unwrap_or_default();
    let link =
        use_navigator().public_href(&Route::Online(Invitation { code: code.clone(), relays }));
    let send = Share { label: t::send_link(), text: t::invitation_message(&link) };
    let copy = Share { label: t::copy_code(), text: code.clone() };
    view! {
        <QrCode link=link.clone() />
        <Titled title=t::link()><Selectable text=link attr:data-testid="invitation-link" /></Titled>
        <Titled title=t::invitation_code()><Selectable text=code attr:data-testid="invitation-code" /></Titled>
        <div class="row">
            <ShareButton class="plain" share=copy only_copies=true />
            <ShareButton class="go grow" share=send />
        </div>
    }
}
