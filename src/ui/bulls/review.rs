//! A finished round's skill, a verdict for each guess, and the exact figures behind a tap.

use std::sync::Arc;

use leptos::prelude::*;

use super::{history, solver::Advice, split, steps};
use crate::{
    app::{
        bulls::{
            Band, BullsReview, GuessCost, KeyMoment, Notes, ReviewRow, SolverResponse, Verdict,
        },
        text::{self as t, numbers::fixed_point},
    },
    engine::bulls::Game,
    ui::{
        kit::{Node, card, div, el, figures, live, p, span, status_line, summary},
        shell::Shell,
    },
};

/// A review, and what the solver has told of it so far.
#[derive(Clone, Copy)]
pub struct Reviewed {
    pub shell: Shell,
    review: StoredValue<Arc<BullsReview>>,
    advice: Advice,
}

impl Reviewed {
    pub fn new(shell: Shell, game: Game) -> Self {
        let (review, advice) = (BullsReview::new(game), Advice::default());
        advice.ask(review.question());
        Self { shell, review: StoredValue::new(Arc::new(review)), advice }
    }

    fn answer(self) -> Option<SolverResponse> {
        self.advice.answer_to(&self.review.get_value().question())
    }

    /// `None` until all are exact.
    pub fn costs(self) -> Option<Vec<GuessCost>> {
        self.answer()?.exact_costs().map(<[_]>::to_vec)
    }

    pub fn key_moment(self) -> Option<KeyMoment> {
        self.review.get_value().key_moment(&self.costs()?)
    }

    pub fn failure(self) -> Option<Node> {
        self.advice.failure()
    }

    /// For a round that was won its skill, and for one that was given up how it could have gone on.
    pub fn summary(self) -> AnyView {
        live(move || {
            let review = self.review.get_value();
            self.failure().unwrap_or_else(|| {
                if review.has_skill() { self.skill(&review) } else { self.ending(&review) }
            })
        })
    }

    fn skill(self, review: &BullsReview) -> Node {
        let (skill, words) = self.costs().map(|costs| review.skill(&costs)).unzip();
        let value =
            skill.map(|skill| el("b", "").test_id("skill").data("data-value", &skill).child(skill));
        el("section", "card skill")
            .child(
                div("row")
                    .child(el("h3", "grow").child(t::skill()))
                    .child(value)
                    .child(skill.map(|_| span("soft", t::of_target(100)))),
            )
            .child(div("meter").var("--share", skill.unwrap_or(0)))
            .child(p("soft", words.unwrap_or_else(t::working_it_out)))
    }

    fn ending(self, review: &BullsReview) -> Node {
        let turns = self.answer().map(|answer| review.ending(&answer)).unwrap_or_default();
        let way_on = match turns.is_empty() {
            true => p("soft", t::working_it_out()),
            false => {
                el("ul", "history").test_id("ending").child(history::items(self.shell, &turns))
            }
        };
        let known = review.known_at_the_end();
        let known = (!known.is_empty()).then(|| {
            el("details", "").child(summary(t::what_you_could_know())).child(steps::list(&known))
        });
        card(t::how_it_could_go_on()).child(way_on).child(known)
    }

    pub fn rows(self) -> AnyView {
        live(move || {
            let (review, costs) =
                (self.review.get_value(), self.answer().unwrap_or_default().prices);
            let key = self.key_moment().map(|moment| moment.index);
            let rows = review.rows().into_iter().map(|row| {
                let index = row.index;
                self.row(&review, costs.get(index), row).class_if("lit", key == Some(index))
            });
            let list = el("ol", "history judged").class_if("unsolved", self.failure().is_some());
            review.has_guesses().then(|| list.label(t::guess_by_guess()).children(rows))
        })
    }

    fn row(self, review: &BullsReview, cost: Option<&GuessCost>, row: ReviewRow) -> Node {
        let (notation, note) = (self.shell.notation(), |text: String| p("soft", text));
        let verdict = review.verdict(row.index, cost);
        let line =
            history::hooked(history::line("span", row.turn, notation, &Notes::default()), row.turn);
        let head = summary(line)
            .child(" ")
            .child(span("left", row.left))
            .child(" ")
            .child(split::badge(verdict));
        let details = el("details", "")
            .child(head)
            .child(note(row.narrowed))
            .child(div("verdict").child(status_line(review.figures(row.index, cost))))
            .child(review.contradiction(row.index, cost, notation).map(note))
            .child(row.secrets_left.map(note));
        el("li", "")
            .test_id("review-row")
            .data("data-before", &row.step.before)
            .data("data-after", &row.step.after)
            .attr_some("data-cost", cost.map(|cost| fixed_point(cost.cost, 4)))
            .data("data-exact", &cost.is_some_and(|cost| cost.exact))
            .attr_some("data-verdict", verdict.map(Verdict::name).map(str::to_owned))
            .child(details)
    }

    pub fn figures(self) -> Option<Node> {
        let cards = live(move || {
            let (review, answer) = (self.review.get_value(), self.answer());
            let balance = card(t::skill_and_luck())
                .test_id("balance")
                .child(figures(review.balance(answer.as_ref())))
                .child(p("soft", t::skill_and_luck_help()));
            let bands = el("ol", "funnel").children(review.funnel().into_iter().map(band));
            let optimal = answer.map(|answer| {
                let turns = history::items(self.shell, &review.optimal_play(&answer));
                card(t::optimal_play()).test_id("optimal").child(el("ol", "history").child(turns))
            });
            div("stack")
                .child(balance)
                .child(card(t::secrets_left_title()).child(bands))
                .child(optimal)
        });
        let opener = summary(t::exact_figures()).test_id("exact-figures");
        self.review.get_value().has_guesses().then(|| el("details", "").child(opener).child(cards))
    }
}

fn band(Band { name, secrets, width }: Band) -> Node {
    let bar = span("band", secrets).var("--share", width);
    el("li", "").child(span("soft", name)).child(" ").child(div("").child(bar))
}
