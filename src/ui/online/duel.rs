//! A live duel, from agreeing to its relays until the two players have met.

use super::{
    arrival::Arrival,
    client::OnlineClient,
    duel_match::LiveMatchView,
    invitation::{InvitationToSend, RelayStatuses, WaitingCard},
    no_relay::NoRelay,
    relays::{Connecting, ConsentCard, RelayFaults, Relays},
};
use crate::app::{
    bulls::DuelLink,
    online::{Consent, LiveRecord, live_duel},
};
use crate::online::api::{Command, DuelMove, LiveDuel};
use crate::platform::clock;
use crate::ui::{bulls::together::duel::DuelRules, prelude::*};

#[derive(Clone, PartialEq)]
enum Phase {
    /// The relays are still to be loaded, or agreed to.
    Preparing,
    Meeting,
    Stopped(String),
    Playing,
}

/// `invited_to` are the relays that the link names.
#[component]
pub fn LiveDuelScreen(code: String, invited_to: String) -> impl IntoView {
    if use_navigator().is_embedded() {
        return Either::Left(view! { <RefusedScreen title=t::duel() why=t::not_in_a_frame() /> });
    }
    let records = use_records();
    let client = OnlineClient::start();
    let relays = Relays::load(&invited_to);
    let code = StoredValue::new(code);
    let duel = Memo::new(move |_| client.with_view(|view| view.duel.clone())?);
    let record = move || records.with(|store| LiveRecord::of(&code.read_value(), store));
    let agreed = Memo::new(move |_| relays.agreed(Consent::Play));
    Effect::new(move || {
        if let Some(agreed) = agreed.get() {
            client.use_relays(agreed);
            client.send(&record().open_command(&code.read_value()));
        }
    });
    Effect::new(move || {
        if let Some(duel) = &*duel.read() {
            records.with(|store| {
                LiveRecord::follow(&code.read_value(), &invited_to, duel, clock::now(), store)
            });
        }
    });
    let phase = Memo::new(move |_| match &*duel.read() {
        None => Phase::Preparing,
        Some(LiveDuel::Playing(_)) => Phase::Playing,
        Some(other) => live_duel::setback(other).map_or(Phase::Meeting, Phase::Stopped),
    });
    let show = move |phase| {
        let is_host = record().is_host();
        match phase {
            Phase::Preparing => view! { <Preparing client relays is_host /> }.into_any(),
            Phase::Meeting => view! { <Meeting client relays code is_host /> }.into_any(),
            Phase::Playing => view! { <LiveMatchView client code duel /> }.into_any(),
            Phase::Stopped(why) => view! {
                <div class="card duelled">
                    <Refusal text=why />
                    <Link class="go" to=Route::Page(Page::Duel) inherits_focus=true>{t::your_duels()}</Link>
                </div>
            }
            .into_any(),
        }
    };
    // The button is there for the whole match, since an opponent can stall at any point of it.
    let leave = move || client.send(&Command::Duel(DuelMove::Leave));
    let tools = move || {
        view! {
            <Show when=move || duel.read().as_ref().is_some_and(live_duel::may_leave)>
                <ConfirmButton
                    class="quiet"
                    text=t::duel_leave()
                    question=t::really()
                    test_id="leave"
                    on_confirm=leave
                />
            </Show>
            <DuelRules />
        }
    };
    Either::Right(view! {
        <Screen class="game" title=t::duel() tools>
            <Arrival is_waiting=move || phase.get() == Phase::Meeting has_begun=move || phase.get() == Phase::Playing />
            <Phases by=phase children=show />
        </Screen>
    })
}

#[component]
fn Preparing(client: OnlineClient, relays: Relays, is_host: bool) -> impl IntoView {
    let connecting =
        move || view! { <Connecting failure=move || client.failure.get().or(relays.failure()) /> };
    view! {
        <div class="stack duelled">
            <Show when=move || relays.list().is_some() fallback=connecting>
                <RelayFaults relays />
                <Show when=move || relays.has_some() fallback=NoRelay>
                    <Show when=move || relays.to_agree(Consent::Play).is_some() fallback=connecting>
                        <Show when=move || !is_host><p class="good"><b>{t::duel_invited()}</b></p></Show>
                        <ConsentCard relays consent=Consent::Play />
                    </Show>
                </Show>
            </Show>
        </div>
    }
}

#[component]
fn Meeting(
    client: OnlineClient,
    relays: Relays,
    code: StoredValue<String>,
    is_host: bool,
) -> impl IntoView {
    let (records, navigator) = (use_records(), use_navigator());
    let link = navigator.public_link(&Route::Duel(DuelLink::Live {
        code: code.get_value(),
        relays: untrack(|| relays.written()),
    }));
    let cancel = move || {
        records.with(|store| LiveRecord::cancel(&code.read_value(), store));
        navigator.go(Route::Page(Page::Duel));
    };
    view! {
        <WaitingCard status=Memo::new(move |_| client.with_view(live_duel::wait))>
            {is_host.then(|| view! { <InvitationToSend message=t::duel_invitation_message(&link) link /> })}
            <Button class="plain" inherits_focus=true on_press=cancel>{t::cancel()}</Button>
            <RelayStatuses client />
        </WaitingCard>
    }
}
