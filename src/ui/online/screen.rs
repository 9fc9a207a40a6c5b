//! The screen of rated play: the lobby, the wait, the game and its result.

use leptos::prelude::*;

use super::{
    arrival, client::OnlineClient, contest, context::Online, lobby, relays::Relays, result, waiting,
};
use crate::{
    app::{
        online::lobby::{OnlineScreen, earlier_games, is_in_game, left_game_warning},
        routes::{Invitation, Route},
        text as t,
    },
    online::api::Command,
    platform::location,
    ui::{
        frame::frame,
        kit::{Node, begin_stage, div, keyed, live, p, refusal, watch},
        nim,
        shell::Shell,
    },
};

pub fn screen(shell: Shell, invitation: &Invitation) -> Node {
    if shell.is_embedded() {
        return frame(
            shell,
            "narrow",
            t::online(),
            "",
            div("card").child(refusal(t::not_in_a_frame())),
        );
    }
    let join = (!invitation.code.is_empty()).then(|| Command::Join(invitation.code.clone()));
    let online = Online {
        shell,
        client: OnlineClient::restart(shell, location::note()),
        relays: Relays::load(shell, &invitation.relays),
        request: RwSignal::new(join),
    };
    let is_resumable = Memo::new(move |_| online.client.view().is_some_and(|view| view.resumable));
    watch(move || {
        let Some(relays) = online.agreed_relays() else { return };
        if let Some(command) =
            online.request.get().or(is_resumable.get().then_some(Command::Resume))
        {
            online.request.update_untracked(|request| *request = None);
            online.client.use_relays(shell, relays);
            online.client.send(&command);
        }
    });
    let stage = Memo::new(move |_| {
        online.relays.list()?;
        // Without a relay there is nothing to wait for the client for.
        online
            .client
            .view()
            .as_ref()
            .map(OnlineScreen::of)
            .or((!online.has_relays()).then_some(OnlineScreen::Lobby))
    });
    let arrival = arrival::watch_for(
        shell,
        move || stage.get() == Some(OnlineScreen::Waiting),
        move || matches!(stage.get(), Some(OnlineScreen::Playing(_))),
    );
    keep_history_entry(online, invitation.relays.clone());
    keep_way_back(online, invitation.relays.clone());
    let show = move |stage: &Option<OnlineScreen>| {
        begin_stage("#result, #confirm, main button");
        match stage {
            None => {
                div("contents").child(live(move || online.relays.stand_in(online.client.failure())))
            }
            Some(OnlineScreen::Lobby) => lobby::view(online),
            Some(OnlineScreen::Waiting) => waiting::view(online),
            Some(OnlineScreen::Playing(_)) => contest::view(online),
            Some(OnlineScreen::Over(..)) => {
                result::view(online).unwrap_or_else(|| lobby::view(online))
            }
        }
    };
    frame(
        shell,
        "game",
        t::online(),
        nim::rules(Default::default()),
        div("contents")
            .child(earlier(online))
            .child(arrival)
            .child(keyed(move || stage.get(), show)),
    )
}

/// Makes a reload, or Back and Forward, return to this tab's own game.
fn keep_history_entry(Online { shell, client, .. }: Online, relays: String) {
    let entry = Memo::new(move |_| {
        let view = client.view()?;
        Some((view.saved_as?, view.game.is_some()))
    });
    watch(move || {
        let Some((name, has_game)) = entry.get() else { return };
        if has_game {
            // The invitation is used up, and a reload needs only its relays.
            let invitation = Invitation { code: String::new(), relays: relays.clone() };
            location::replace(&shell.href(&Route::Online(invitation)));
        }
        location::leave_note(&name);
    });
}

/// Has the next screens lead back to a game that the player leaves unfinished.
fn keep_way_back(Online { shell, client, .. }: Online, relays: String) {
    let is_in_game = Memo::new(move |_| client.view().is_some_and(|view| is_in_game(&view)));
    watch(move || {
        let route = Route::Online(Invitation { code: String::new(), relays: relays.clone() });
        shell.set_left_game(is_in_game.get().then(|| (route, left_game_warning())));
    });
}

fn earlier(online: Online) -> Node {
    let games = Memo::new(move |_| online.client.view().map(|view| earlier_games(&view)));
    let notice = |text| p("notice", text).test_id("earlier-game");
    let notices = move || div("").children(games.get().into_iter().flatten().map(notice));
    div("earlier").role("status").child(live(notices))
}
