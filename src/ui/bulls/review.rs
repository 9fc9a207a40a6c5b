//! What each guess of a finished round did, and what it cost.

use std::sync::Arc;

use leptos::prelude::AnyView;

use super::{history, solver::Advice};
use crate::{
    app::{
        bulls::{Band, GuessCost, Notes, Review, ReviewRow},
        text::{self as t, numbers::fixed_point},
    },
    engine::bulls::Game,
    ui::{
        kit::{Node, card, div, el, figures, live, p, span, status_line},
        shell::Shell,
    },
};

/// The guess-by-guess review, and the cards that sum it up.
pub fn view(shell: Shell, game: Game) -> [AnyView; 2] {
    let (review, advice) = (Arc::new(Review::new(game)), Advice::default());
    advice.ask(review.question());
    let summed = review.clone();
    [live(move || rows(shell, &review, advice)), live(move || totals(shell, &summed, advice))]
}

fn rows(shell: Shell, review: &Review, advice: Advice) -> Option<Node> {
    let costs = advice.answer_to(&review.question()).unwrap_or_default().prices;
    let rows =
        review.rows().into_iter().map(|turn| row(shell, review, costs.get(turn.index), turn));
    let failure = advice.failure();
    let list = el("ol", "history judged").class_if("unsolved", failure.is_some()).children(rows);
    review.has_guesses().then(|| card(t::guess_by_guess()).child(failure).child(list))
}

fn row(shell: Shell, review: &Review, cost: Option<&GuessCost>, row: ReviewRow) -> Node {
    let (notation, note) = (shell.setting(), |text: String| p("soft", text));
    el("li", "")
        .test_id("review-row")
        .data("data-before", &row.step.before)
        .data("data-after", &row.step.after)
        .attr_some("data-cost", cost.map(|cost| fixed_point(cost.cost, 4)))
        .data("data-exact", &cost.is_some_and(|cost| cost.exact))
        .child(history::hooked(
            history::line("div", row.turn, notation, &Notes::default()),
            row.turn,
        ))
        .child(note(row.narrowed))
        .child(div("verdict").child(status_line(review.verdict(row.index, cost))))
        .child(review.contradiction(row.index, cost, notation).map(note))
        .child(row.secrets_left.map(note))
}

fn totals(shell: Shell, review: &Review, advice: Advice) -> Node {
    let answer = advice.answer_to(&review.question());
    let judged = review.has_guesses().then(|| {
        let balance = card(t::skill_and_luck())
            .test_id("balance")
            .child(figures(review.balance(answer.as_ref())))
            .child(p("soft", t::skill_and_luck_help()));
        let bands = el("ol", "funnel").children(review.funnel().into_iter().map(band));
        vec![balance, card(t::secrets_left_title()).child(bands)]
    });
    let optimal = answer.map(|answer| {
        let turns = history::items(shell, &review.optimal_play(&answer));
        card(t::optimal_play()).test_id("optimal").child(el("ol", "history").child(turns))
    });
    div("contents").child(judged).child(optimal)
}

fn band(Band { name, secrets, width }: Band) -> Node {
    let bar = span("band", secrets).var("--share", width);
    el("li", "").child(span("soft", name)).child(" ").child(div("").child(bar))
}
