//! The end of a rated game.

use std::sync::Arc;

use super::{client::OnlineClient, context::Online, profile};
use crate::{
    app::{
        online::game::{self, RatedResult},
        text as t,
    },
    online::api::Command,
    ui::{
        kit::{Node, banner, button, div, live, p},
        nim::retry,
    },
};

pub fn view(Online { shell, client, .. }: Online) -> Option<Node> {
    let RatedResult { ending, status, review } = game::result(&client.game()?)?;
    shell.announce(status.spoken());
    let surroundings = move || {
        let banner = banner(ending, status.title.clone())
            .child(p("soft", status.detail.clone()))
            .child(live(move || new_rating(client)));
        let lobby = button("plain grow", t::to_lobby(), move || client.send(&Command::Leave));
        (banner, div("row").child(lobby.test_id("new-game")).child(live(move || rematch(client))))
    };
    Some(retry::view(shell, review, Arc::new(surroundings)))
}

fn new_rating(client: OnlineClient) -> Option<Node> {
    let (me, change) =
        (client.view()?.me, game::rating_change(&client.game()?).unwrap_or_default());
    let rating = p("", t::your_rating()).child(" ").child(profile::rating(&me));
    Some(rating.child(" ").child(change))
}

fn rematch(client: OnlineClient) -> Option<Node> {
    let (label, is_possible) = game::rematch(&client.game()?);
    let button = button("go grow", label, move || client.send(&Command::Rematch));
    Some(button.enabled(is_possible).attr("aria-live", "polite").test_id("rematch"))
}
