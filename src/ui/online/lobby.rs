//! The lobby: the ways to a game.

use super::{
    no_relay::NoRelay,
    profile::ProfileCard,
    rated::{RatedPlay, use_rated_play},
    relays::{ConsentCard, RelayFaults},
};
use crate::app::online::{Consent, lobby};
use crate::online::api::Command;
use crate::platform::document;
use crate::ui::prelude::*;

#[component]
pub fn Lobby() -> impl IntoView {
    let (RatedPlay { client, relays, request }, agree_button) = (use_rated_play(), NodeRef::new());
    let is_invited = move || matches!(request.get(), Some(Command::Join(_))) && relays.has_some();
    let profile =
        move || client.view.get().filter(|view| relays.has_some() || view.rated_games > 0);
    view! {
        <div class="columns">
            <div class="stack">
                <RelayFaults relays />
                <Refusal text=move || client.with_view(lobby::setback)? />
                <Show when=is_invited><p class="good"><b>{t::you_are_invited()}</b></p></Show>
                <ConsentCard relays consent=Consent::Play button=agree_button />
                <Show when=move || relays.has_some() fallback=NoRelay><WaysToAGame agree_button /></Show>
                <JoinField />
            </div>
            <ShowLet some=profile let:view>
                <div class="stack">
                    <ProfileCard view />
                    <Card title=t::no_referee_title()><p class="soft">{t::no_referee()}</p></Card>
                </div>
            </ShowLet>
        </div>
    }
}

#[component]
fn WaysToAGame(agree_button: NodeRef<html::Button>) -> impl IntoView {
    let (RatedPlay { relays, request, .. }, find_button) = (use_rated_play(), NodeRef::new());
    let has_agreed = Memo::new(move |_| relays.agreed(Consent::Play).is_some());
    // The button that agrees has gone.
    Effect::watch(move || has_agreed.get(), move |_, _, _| focus(find_button), false);
    let ask = move |command| {
        request.set(Some(command));
        if !has_agreed.get() && focus(agree_button) {
            document::scroll_to_top();
        }
    };
    view! {
        <Card title=t::rated_nim()>
            <p class="soft">{t::rated_rules()}</p>
            <Button
                class=move || if has_agreed.get() { "go" } else { "plain" }
                test_id="find-opponent"
                inherits_focus=true
                node_ref=find_button
                on_press=move || ask(Command::Seek)
            >
                {t::find_opponent()}
            </Button>
            <Button class="plain" test_id="invite" on_press=move || ask(Command::Invite)>{t::invite()}</Button>
            <Message
                class="warn"
                role="status"
                text=move || (request.read().is_some() && !has_agreed.get()).then(t::agree_first)
            />
        </Card>
    }
}

#[component]
fn JoinField() -> impl IntoView {
    let navigator = use_navigator();
    let join = move |pasted: String| {
        if !pasted.trim().is_empty() {
            navigator.replace(lobby::pasted_invitation(&pasted));
        }
    };
    view! {
        <div class="card">
            <FieldWithButton id="code" title=t::paste_invitation() button=t::join() on_submit=join />
        </div>
    }
}
