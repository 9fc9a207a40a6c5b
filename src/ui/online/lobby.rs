//! The lobby: the player's rating, and the ways to a game.

use std::fmt::Write;

use leptos::prelude::*;

use super::{Online, relays};
use crate::{
    app::{
        link::Route,
        online::{Purpose, pasted_invitation},
        typed::joined,
    },
    online::api::{Command, Phase, Profile, View},
    platform::document,
    ui::{
        kit::{Node, button, card, div, drawing, el, field, keep_focus, live, p, refusal, span},
        menus, text as t,
    },
};

pub fn view(online: Online) -> Node {
    let pasted = RwSignal::new(String::new());
    let ways = live(move || {
        keep_focus("[data-testid=find-opponent]");
        let has_relays = online.relays.list().is_some_and(|relays| !relays.is_empty());
        let setback = online.line.view().and_then(|view| match view.phase {
            Phase::Taken => Some(t::invitation_taken()),
            Phase::BadCode => Some(t::not_an_invitation()),
            Phase::Elsewhere => Some(t::game_elsewhere()),
            _ => None,
        });
        let is_invited = matches!(online.wish.get(), Some(Command::Join(_)));
        div("stack")
            .child(online.relays.faults())
            .child(setback.map(refusal))
            .child(is_invited.then(|| p("good", el("b", "").child(t::you_are_invited()))))
            .child(online.relays.consent(Purpose::Play))
            .child(if has_relays { buttons(online) } else { no_relay(online) })
            .child(join(online, pasted))
    });
    let me = live(move || online.line.view().map(|view| profile(&view)));
    let caveat = card(t::no_referee_title()).child(p("soft", t::no_referee()));
    div("columns").child(ways).child(div("stack").child(me).child(caveat))
}

fn buttons(online: Online) -> Node {
    let wish = move |command: Command| {
        move || {
            online.wish.set(Some(command.clone()));
            if document::focus("[data-testid=consent]") {
                document::scroll_to_top();
            }
        }
    };
    let must_agree = online.wish.get().is_some() && online.agreed_relays().is_none();
    card(t::rated_nim())
        .child(p("soft", t::rated_rules()))
        .child(
            button(
                if online.agreed_relays().is_some() { "go" } else { "plain" },
                t::find_opponent(),
                wish(Command::Seek),
            )
            .test_id("find-opponent"),
        )
        .child(button("plain", t::invite(), wish(Command::Invite)).test_id("invite"))
        .child(must_agree.then(|| p("warn", t::agree_first()).role("status")))
}

fn no_relay(online: Online) -> Node {
    relays::missing(online.shell)
        .child(el("h3", "").child(t::without_a_relay()))
        .child(menus::menu(menus::without_relay(online.shell).into()))
}

fn join(online: Online, pasted: RwSignal<String>) -> Node {
    let go = move || {
        if !pasted.get().trim().is_empty() {
            online.shell.replace(Route::Online(pasted_invitation(&pasted.get())));
        }
    };
    let code = field("code", t::paste_invitation(), String::new(), move |text| pasted.set(text))
        .class_if("grow", true);
    let code = code.on_enter(go);
    div("card").child(div("row joining").child(code).child(button("plain", t::join(), go)))
}

/// A rating, with a question mark while it is provisional.
pub fn rating_text(profile: &Profile) -> String {
    format!("{}{}", profile.rating, if profile.provisional { "?" } else { "" })
}

pub fn rating(profile: &Profile) -> Node {
    el("b", "rating")
        .test_id("rating")
        .data("data-value", &profile.rating)
        .child(rating_text(profile))
}

fn profile(view: &View) -> Node {
    let games = t::rated_games(view.rated_games);
    let standing = if view.me.provisional { [games, t::provisional()].join(" ") } else { games };
    el("section", "card")
        .child(
            div("row")
                .child(
                    div("grow")
                        .child(span("soft", t::you_play_as()))
                        .child(el("h2", "").child(view.me.name.as_str())),
                )
                .child(rating(&view.me)),
        )
        .child(p("soft", standing))
        .child(history(view))
}

fn history(view: &View) -> Option<Node> {
    const FIRST_RATING: u16 = 1500;
    let is_whole = view.history.len() as u32 == view.rated_games;
    let ratings: Vec<_> =
        is_whole.then_some(FIRST_RATING).into_iter().chain(view.history.iter().copied()).collect();
    let (lowest, highest) =
        (*ratings.iter().min()?, *ratings.iter().max().filter(|_| ratings.len() > 1)?);
    let mut line = String::new();
    for (game, rating) in ratings.iter().enumerate() {
        let _ = write!(line, "{}{game} {}", if game == 0 { 'M' } else { 'L' }, highest - rating);
    }
    let picture =
        drawing(ratings.len() as u32 - 1, u32::from(highest - lowest).max(1), vec![("line", line)]);
    let recent = joined(&ratings[ratings.len().saturating_sub(10)..], ", ");
    let graph = div("graph history-graph")
        .role("img")
        .label(t::rating_history(recent))
        .test_id("rating-history");
    Some(
        graph.child(span("", u32::from(highest))).child(span("", u32::from(lowest))).child(picture),
    )
}
