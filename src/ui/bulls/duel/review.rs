//! The review of one board of a duel.

use std::sync::Arc;

use crate::{
    app::{
        base::choices::Page,
        bulls::{DuelLink, words},
        routes::Route,
        text as t,
    },
    ui::{
        bulls::aftermath::{self, Surroundings},
        frame::frame,
        kit::{Node, div},
        shell::Shell,
    },
};

pub fn screen(shell: Shell, codes: &str) -> Node {
    let Ok(game) = DuelLink::reviewed(codes) else { return div("") };
    let (shown, parent) = (game.clone(), shell.parent());
    let label = if parent == Route::Page(Page::Duel) { t::duel() } else { t::back_to_duel() };
    let surroundings = move || Surroundings {
        banner: aftermath::banner_of(&shown),
        above: None,
        below: None,
        buttons: div("row").child(shell.link("go grow", label.clone(), parent.clone())),
    };
    frame(
        shell,
        "game",
        words::length(game.length()),
        "",
        aftermath::view(shell, game, None, Arc::new(surroundings)),
    )
}
