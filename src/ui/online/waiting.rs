//! Waiting for an opponent, with Blitz or a puzzle meanwhile.

use super::{
    invitation::{InvitationToSend, RelayStatuses, WaitingCard},
    rated::{RatedPlay, use_rated_play},
};
use crate::app::{base::choices::Look, nim::Attempt, online::lobby, routes::Invitation};
use crate::platform::random;
use crate::ui::{
    nim::{review::Puzzle, timed::Blitz},
    prelude::*,
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pastime {
    Blitz,
    /// By its number.
    Puzzle(usize),
}

#[component]
pub fn WaitingRoom() -> impl IntoView {
    let RatedPlay { client, relays, .. } = use_rated_play();
    let navigator = use_navigator();
    let pastime = RwSignal::new(None);
    let status = Memo::new(move |_| client.with_view(lobby::wait));
    let cancel = move || {
        if let Some(command) = client.with_view(lobby::cancel_command) {
            client.send(&command);
        }
    };
    let invitation = move |code: String| {
        let link = navigator.public_link(&Route::Online(Invitation {
            code: code.clone(),
            relays: relays.written(),
        }));
        view! { <InvitationToSend message=t::invitation_message(&link) link code /> }
    };
    let show = move |(chosen, code): (Option<Pastime>, Option<String>)| match chosen {
        Some(chosen) => Either::Left(view! {
            <div class="row practising">
                <p class="grow" role="status" data-testid="lobby-status">{status}</p>
                <Button class="quiet" inherits_focus=true on_press=move || pastime.set(None)>{t::close()}</Button>
            </div>
            <PassTime chosen pastime />
        }),
        None => {
            let class = if code.is_some() { "plain" } else { "go" };
            Either::Right(view! {
                <WaitingCard status>
                    {code.map(invitation)}
                    <Button
                        class
                        test_id="blitz-meanwhile"
                        inherits_focus=true
                        on_press=move || pastime.set(Some(Pastime::Blitz))
                    >
                        {t::blitz_meanwhile()}
                    </Button>
                    <div class="row">
                        <Button class="plain" on_press=cancel>{t::cancel()}</Button>
                        <Button class="plain grow" on_press=move || pastime.set(Some(Pastime::Puzzle(1)))>
                            {t::practise_meanwhile()}
                        </Button>
                    </div>
                    <RelayStatuses client />
                </WaitingCard>
            })
        }
    };
    let shown = Memo::new(move |_| {
        (pastime.get(), client.with_view(|view| view.invitation.clone()).flatten())
    });
    view! { <Phases by=shown children=show /> }
}

#[component]
fn PassTime(chosen: Pastime, pastime: RwSignal<Option<Pastime>>) -> impl IntoView {
    let Pastime::Puzzle(number) = chosen else { return Either::Left(view! { <Blitz /> }) };
    let next = move || pastime.set(Some(Pastime::Puzzle(number + 1)));
    let when_solved = move || view! { <OnwardButton on_press=next /> };
    let game = lobby::practice_puzzle(number, random::seed().random);
    Either::Right(
        game.map(|game| view! { <Puzzle attempt=Attempt::new(game, Look::Stones) when_solved /> }),
    )
}
