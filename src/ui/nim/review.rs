//! A finished game, move by move: who was winning, and where it tipped.

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    felt::{felt, hooked},
    reasons::reasons,
    tiles::TILES,
};
use crate::{
    app::{
        base::choices::Side,
        nim::{Explanation, MistakeCard, NimReview},
        text as t,
    },
    ui::kit::{Node, button, card, div, drawing, el, live, on_game_key, p, span, status_line},
};

/// How many moves have been made on the board.
type Shown = RwSignal<usize>;

/// The board starts at the move that decided the game.
pub fn view(review: Arc<NimReview>, banner: Node) -> Node {
    let (moves, shown) = (review.moves(), RwSignal::new(review.decisive_ply()));
    on_game_key(move |key, _| {
        match key {
            "ArrowLeft" => shown.set(shown.get().saturating_sub(1)),
            "ArrowRight" => shown.set(moves.min(shown.get() + 1)),
            _ => return false,
        }
        true
    });
    let board = hooked(el("section", "card replay"), review.seated())
        .attr("data-turn", "over")
        .label(t::replay());
    let replayed = review.clone();
    div("review")
        .child(banner)
        .child(board.child(live(move || replay(&replayed, shown))))
        .child(live(move || verdicts(&review, shown)))
}

fn replay(review: &NimReview, shown: Shown) -> Node {
    let (ply, board) = (shown.get(), review.board(shown.get()));
    let step = |class, label, to: Option<usize>| {
        button(class, "", move || shown.set(to.unwrap_or(ply)))
            .label(label)
            .enabled(to.is_some())
            .repeatable()
    };
    let stepper = div("row stepper")
        .child(step("plain icon previous", t::previous_move(), ply.checked_sub(1)))
        .child(status_line(review.caption(ply)).attr("aria-live", "polite"))
        .child(step("plain icon next", t::next_move(), (ply < review.moves()).then_some(ply + 1)));
    let mut lines = review.graph();
    lines.paths.insert(0, ("cursor", NimReview::cursor(ply)));
    let graph = div("graph")
        .role("img")
        .label(review.graph_summary())
        .child(span("", review.player(Side::You)))
        .child(span("", review.player(Side::Opponent)))
        .child(drawing(lines));
    div("contents")
        .child(felt(&board, None, Some(TILES)).class_if("small", true).attr_if(
            "tabindex",
            "0",
            board.scrolls_without_controls(),
        ))
        .child(stepper)
        .child(div("titled").child(span("soft", t::who_was_winning())).child(graph))
}

fn verdicts(review: &NimReview, shown: Shown) -> Node {
    match review.flawless() {
        Some(why) => card(t::never_tipped()).child(reasons(why)),
        None => div("stack verdicts")
            .children(review.cards().into_iter().map(|card| mistake(review, card, shown))),
    }
}

fn mistake(review: &NimReview, card: MistakeCard, shown: Shown) -> Node {
    let (ply, is_on_board) = (card.ply, shown.get() == card.ply);
    let to_board = button("quiet", card.place, move || shown.set(ply)).pressed(is_on_board);
    let explanation = (card.is_always_explained || is_on_board).then(|| review.explanation(ply));
    let content = div("stack")
        .child(div("row").child(el("h3", "grow").child(card.title)).child(to_board))
        .child(explanation.flatten().map(why));
    let hooked = |node: Node, id| node.test_id(id).data("data-ply", &(ply + 1));
    hooked(el("section", "card mistake"), if card.is_end { "early-end" } else { "mistake" })
        .class_if("featured", card.is_featured)
        .child(if card.is_featured { hooked(content, "turning-point") } else { content })
}

fn why(explanation: Explanation) -> Node {
    let win = |(command, leaving): (String, Option<String>)| {
        el("li", "").child(el("b", "good").child(command)).child(" ").child(span("soft", leaving))
    };
    let has_wins = !explanation.wins.is_empty();
    let wins = el("ul", "wins").children(explanation.wins.into_iter().map(win));
    div("stack")
        .child(p("", explanation.what_happened))
        .child(has_wins.then(|| div("titled").child(span("soft", t::would_have_won())).child(wins)))
        .child(reasons(explanation.reasons))
}
