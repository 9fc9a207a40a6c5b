//! Rated Nim, and the comparison with other players.

mod compare;
mod duel;
mod line;
mod lobby;
mod profile;
mod relays;
mod result;
mod settings;
mod waiting;

pub use compare::screen as compare_screen;
use leptos::prelude::*;
use line::Line;
use relays::Relays;
pub use settings::card as settings;

use super::{
    chunk::{self, Chunk, LoadError, keyed_with_chunks, wasm_split},
    frame::frame,
    kit::{Node, begin_stage, div, keyed, refusal, watch},
    nim,
    shell::Shell,
    text as t,
};
use crate::{
    app::{
        link::{Invitation, Route},
        online::Purpose,
    },
    engine::bulls::Length,
    online::api::{Command, Phase, Reason},
    platform::location,
};

/// The views that talk to the online worker.
pub struct Views {
    pub lobby: fn(Shell, &Invitation) -> Node,
    comparison: fn(Shell, Length, u32) -> Node,
}

pub static VIEWS: Chunk<Views> = Chunk::new(|| Box::pin(load_views()));

#[wasm_split(lobby, fallible, wasm_split_path = leptos::wasm_split)]
fn load_views() -> Result<Views, LoadError> {
    Ok(Views { lobby: screen, comparison: compare::card })
}

/// How a solved round compares with other players'.
pub fn comparison(shell: Shell, length: Length, guesses: u32) -> Node {
    let card = move |_| Ok((VIEWS.get()?.comparison)(shell, length, guesses));
    div("contents").child(keyed_with_chunks(|| true, card, |wait| wait))
}

#[derive(Clone, Copy)]
struct Online {
    shell: Shell,
    line: Line,
    relays: Relays,
    /// What the player has asked for. It is sent once they have agreed to the relays.
    wish: RwSignal<Option<Command>>,
}

/// What decides the screen. A game's id is part of it, so that a rematch starts afresh.
#[derive(Clone, PartialEq)]
enum Stage {
    Loading,
    Failed,
    Lobby,
    Waiting,
    Playing(String),
    Over(String, Option<bool>, Reason),
}

fn screen(shell: Shell, invitation: &Invitation) -> Node {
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
        line: Line::open(shell),
        relays: Relays::load(shell, &invitation.relays),
        wish: RwSignal::new(join),
    };
    let is_resumable = Memo::new(move |_| online.line.view().is_some_and(|view| view.resumable));
    watch(move || {
        let Some(relays) = online.agreed_relays() else { return };
        if let Some(command) = online.wish.get().or(is_resumable.get().then_some(Command::Resume)) {
            online.wish.update_untracked(|wish| *wish = None);
            online.line.send(&Command::Relays(relays));
            online.line.send(&command);
        }
    });
    let stage = Memo::new(move |_| online.stage());
    let relays = invitation.relays.clone();
    let show = move |stage: &Stage| {
        begin_stage("#result, #confirm, main button");
        match stage {
            Stage::Loading => chunk::waiting(),
            Stage::Failed => chunk::not_loaded(None),
            Stage::Lobby => lobby::view(online),
            Stage::Waiting => waiting::view(online),
            Stage::Playing(_) => {
                // The invitation is used up, and a reload needs only its relays.
                location::replace(&shell.query(&Route::Online(Invitation {
                    code: String::new(),
                    relays: relays.clone(),
                })));
                duel::view(online)
            }
            Stage::Over(..) => result::view(online).unwrap_or_else(|| lobby::view(online)),
        }
    };
    frame(
        shell,
        "game",
        t::online(),
        nim::rules(),
        div("contents").child(keyed(move || stage.get(), show)),
    )
}

impl Online {
    fn agreed_relays(self) -> Option<Vec<String>> {
        self.relays
            .list()
            .filter(|relays| self.shell.records(|store| Purpose::Play.covers(relays, store)))
    }

    fn stage(self) -> Stage {
        let Some(view) = self.line.view().filter(|_| self.relays.list().is_some()) else {
            return if self.line.has_failed() { Stage::Failed } else { Stage::Loading };
        };
        match (view.game, view.phase) {
            (Some(game), _) => match game.outcome {
                Some(outcome) => Stage::Over(game.id, outcome.won, outcome.reason),
                None => Stage::Playing(game.id),
            },
            (
                _,
                Phase::Seeking
                | Phase::Inviting
                | Phase::Joining
                | Phase::Unanswered
                | Phase::Drawing,
            ) => Stage::Waiting,
            _ => Stage::Lobby,
        }
    }
}
