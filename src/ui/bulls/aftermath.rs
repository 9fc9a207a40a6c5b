//! A finished round's review, which gives way to its key moment.

use std::sync::Arc;

use leptos::prelude::*;

use super::{history, key_moment, review::Reviewed};
use crate::{
    app::bulls::{PastRound, words},
    engine::bulls::Game,
    ui::{
        chunk::waiting,
        kit::{Node, aftermath, banner, begin_stage, button, div, keyed, live, watch},
        shell::Shell,
    },
};

/// What a screen puts around the review.
pub struct Surroundings {
    pub banner: Node,
    pub above: Option<Node>,
    pub below: Option<Node>,
    pub buttons: Node,
}

/// How a finished round ended, and its secret.
pub fn banner_of(game: &Game) -> Node {
    let head =
        words::ending(game).map_or_else(|| div(""), |ending| banner(ending, words::headline(game)));
    head.data("data-secret", &game.secret()).child(history::tiles(game.secret()))
}

/// `past` is the round's record, which gets its grades here.
pub fn view(
    shell: Shell,
    game: Game,
    past: Option<PastRound>,
    surroundings: Arc<dyn Fn() -> Surroundings + Send + Sync>,
) -> Node {
    let reviewed = Reviewed::new(shell, game);
    if let Some(past) = past.filter(|past| past.grades.is_none()) {
        watch(move || {
            reviewed
                .costs()
                .into_iter()
                .for_each(|costs| shell.store(|store| past.grade(&costs, store)))
        });
    }
    shell.resume_detour();
    on_cleanup(move || shell.end_detour());
    // After a reload the key moment has to wait for the solver.
    let place = Memo::new(move |_| shell.is_on_detour().then(|| reviewed.key_moment()));
    let stage = move |place: &Option<_>| {
        begin_stage("#result");
        match place.clone() {
            Some(Some(moment)) => key_moment::view(shell, moment),
            Some(None) => div("").child(live(move || reviewed.failure().unwrap_or_else(waiting))),
            None => review(reviewed, surroundings()),
        }
    };
    div("contents").child(keyed(move || place.get(), stage))
}

fn review(
    reviewed: Reviewed,
    Surroundings { banner, above, below, buttons }: Surroundings,
) -> Node {
    let invitation = live(move || {
        let open = move || reviewed.shell.begin_detour();
        reviewed.key_moment().map(|moment| {
            button("plain invitation", moment.invitation(), open).test_id("open-key-moment")
        })
    });
    let first = div("stack")
        .child(above)
        .child(reviewed.summary())
        .child(reviewed.rows())
        .child(invitation);
    let content = div("review")
        .child(banner)
        .child(first)
        .child(div("stack").child(reviewed.figures()).child(below));
    aftermath(content, buttons)
}
