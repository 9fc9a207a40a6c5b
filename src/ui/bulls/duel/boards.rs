//! A round's two boards side by side: between rounds, and in the result.

use leptos::prelude::*;

use crate::{
    app::{
        bulls::{
            BullsReview, Column, DuelLink, DuelResult, DuelView, Notes, RoundCard, SolverRequest,
        },
        routes::Route,
        text as t,
    },
    engine::bulls::Game,
    ui::{
        bulls::{history, solver::Advice},
        kit::{Node, aftermath, banner, button, card, div, el, live, p, span, watch},
        shell::Shell,
    },
};

/// Each board's skill, as far as the solver has got. It takes them one by one.
#[derive(Clone, Copy)]
struct Skills {
    known: RwSignal<Vec<(Game, u32)>>,
    advice: Advice,
}

impl Skills {
    fn of(rounds: &[RoundCard]) -> Self {
        let skills = Self { known: RwSignal::new(Vec::new()), advice: Advice::default() };
        let columns = rounds.iter().flat_map(|round| &round.columns).filter(|it| it.has_skill);
        let games: Vec<_> = columns.filter_map(|column| column.review.clone()).collect();
        watch(move || {
            let Some(game) = games.get(skills.known.get().len()) else { return };
            let question = SolverRequest::review(game);
            let answer = skills.advice.answer_to(&question);
            if !skills.advice.is_asked(&question) {
                skills.advice.ask(question);
            } else if let Some(costs) = answer.as_ref().and_then(|answer| answer.exact_costs()) {
                let (skill, _) = BullsReview::new(game.clone()).skill(costs);
                skills.known.update(|known| known.push((game.clone(), skill)));
            }
        });
        skills
    }

    fn view(self, game: Game) -> AnyView {
        live(move || match self.known.get().into_iter().find(|(known, _)| *known == game) {
            Some((_, skill)) => {
                p("", t::skill_of(skill)).test_id("skill").data("data-value", &skill)
            }
            None => p("soft", t::skill_of("…")),
        })
    }
}

pub fn cards(shell: Shell, rounds: Vec<RoundCard>) -> Node {
    let skills = Skills::of(&rounds);
    let round = |RoundCard { title, columns }| {
        let columns = columns.map(|it| column(shell, skills, it));
        card(title).test_id("duel-round").child(div("duel boards").children(columns))
    };
    div("stack")
        .child(live(move || skills.advice.failure()))
        .children(rounds.into_iter().map(round))
}

fn column(shell: Shell, skills: Skills, column: Column) -> Node {
    let Column { name, outcome, is_winner, secret, turns, false_turn, review, has_skill } = column;
    let turn = |(index, &turn)| {
        let is_false = false_turn == Some(index);
        history::line("li", turn, shell.notation(), &Notes::default())
            .class_if("lit", is_false)
            .child(is_false.then(|| el("b", "warn").child(t::false_clue())))
    };
    let head = div("")
        .child(el("h3", "").child(name.clone()))
        .child(p("", el("b", if is_winner { "good" } else { "" }).child(outcome)))
        .child(secret.map(|secret| span("soft", t::secret_of(secret))));
    let way_on = review.as_ref().map(|game| {
        let link = shell.link("plain", t::to_review(), Route::Duel(DuelLink::to_review(game)));
        link.label([t::to_review(), name].join(": "))
    });
    div("side")
        .child(head)
        .child(el("ol", "history").children(turns.iter().enumerate().map(turn)))
        .child(review.filter(|_| has_skill).map(|game| skills.view(game)))
        .child(way_on)
}

/// A round's boards, before play goes on.
pub fn interlude(
    shell: Shell,
    sitting: &DuelView,
    round: usize,
    go_on: impl Fn() + Send + Sync + 'static,
) -> Node {
    let card = sitting.card(round);
    shell.announce([card.title.clone(), card.columns[0].outcome.clone()].join(". "));
    let standing = (round < sitting.counted).then(|| p("score", sitting.standing(round + 1)));
    let content = div("stack duelled")
        .id("result")
        .attr("tabindex", "-1")
        .child(standing)
        .child(cards(shell, vec![card]));
    aftermath(content, div("row").child(button("go grow", t::next(), go_on).test_id("next-round")))
}

/// `aside` is what else there is to do before leaving.
pub fn result(shell: Shell, sitting: &DuelView, aside: Option<Node>, buttons: Node) -> Node {
    let Some(DuelResult { ending, title, detail, rounds }) = sitting.result(shell.notation())
    else {
        return div("");
    };
    shell.announce(title.clone());
    let banner = banner(ending, title).child(detail.map(|detail| p("", detail)));
    aftermath(div("stack duelled").child(banner).child(aside).child(cards(shell, rounds)), buttons)
}
