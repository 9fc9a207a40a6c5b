//! The screen of rated play: the lobby, the wait, the game and its result.

use super::{
    arrival::Arrival,
    client::OnlineClient,
    game::{RatedGame, RatedOutcome},
    lobby::Lobby,
    rated::RatedPlay,
    relays::{Connecting, Relays},
    waiting::WaitingRoom,
};
use crate::app::{
    online::{
        Consent, game,
        lobby::{OnlineScreen, earlier_games, is_in_game, left_game_warning},
    },
    routes::Invitation,
};
use crate::online::api::Command;
use crate::platform::location;
use crate::ui::{nim::round::NimRules, prelude::*};

#[component]
pub fn RatedScreen(invitation: Invitation) -> impl IntoView {
    if use_navigator().is_embedded() {
        return Either::Left(view! { <RefusedScreen title=t::online() why=t::not_in_a_frame() /> });
    }
    let request = RwSignal::new(
        (!invitation.code.is_empty()).then(|| Command::Join(invitation.code.clone())),
    );
    let client = OnlineClient::restart(location::note());
    let relays = Relays::load(&invitation.relays);
    provide_context(RatedPlay { client, relays, request });
    let is_resumable = Memo::new(move |_| client.with_view(|view| view.resumable) == Some(true));
    Effect::new(move || {
        let Some(relays) = relays.agreed(Consent::Play) else { return };
        if let Some(command) = request.get().or(is_resumable.get().then_some(Command::Resume)) {
            request.update_untracked(|request| *request = None);
            client.use_relays(relays);
            client.send(&command);
        }
    });
    keep_ways_back(client, Route::Online(Invitation { code: String::new(), ..invitation }));
    let screen = Memo::new(move |_| {
        relays.list()?;
        // Without a relay there is no need to wait for the client.
        client.with_view(OnlineScreen::of).or((!relays.has_some()).then_some(OnlineScreen::Lobby))
    });
    let show = move |screen| match screen {
        None => view! { <Connecting failure=move || client.failure.get().or(relays.failure()) /> }
            .into_any(),
        Some(OnlineScreen::Waiting) => view! { <WaitingRoom /> }.into_any(),
        Some(OnlineScreen::Playing(_)) => view! { <RatedGame /> }.into_any(),
        Some(OnlineScreen::Over(..))
            if let Some(result) = client.game().as_ref().and_then(game::result) =>
        {
            view! { <RatedOutcome result /> }.into_any()
        }
        Some(OnlineScreen::Lobby | OnlineScreen::Over(..)) => view! { <Lobby /> }.into_any(),
    };
    Either::Right(view! {
        <Screen class="game" title=t::online() tools=|| view! { <NimRules /> }>
            <div class="earlier" role="status">
                <Indexed each=move || client.with_view(earlier_games).unwrap_or_default() let:text>
                    <p class="notice" data-testid="earlier-game">{text}</p>
                </Indexed>
            </div>
            <Arrival
                is_waiting=move || screen.get() == Some(OnlineScreen::Waiting)
                has_begun=move || matches!(screen.get(), Some(OnlineScreen::Playing(_)))
            />
            <Phases by=screen children=show />
        </Screen>
    })
}

/// Has a reload, Back and the next screens return to this tab's own game. `lobby` has the invitation's
/// relays but not its code, which is used up once the game has begun.
fn keep_ways_back(client: OnlineClient, lobby: Route) {
    let navigator = use_navigator();
    let entry = Memo::new(move |_| {
        client.with_view(|view| Some((view.saved_as.clone()?, view.game.is_some())))?
    });
    let address = navigator.href(&lobby);
    Effect::new(move || {
        let Some((name, has_game)) = entry.get() else { return };
        if has_game {
            location::replace(&address);
        }
        location::leave_note(&name);
    });
    let is_in_game = Memo::new(move |_| client.with_view(is_in_game) == Some(true));
    Effect::new(move || {
        navigator.set_left_game(is_in_game.get().then(|| (lobby.clone(), left_game_warning())))
    });
}
