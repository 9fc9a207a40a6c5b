//! What each guess of a finished round did, and what it cost.

use leptos::prelude::AnyView;

use super::{clue, history, solver::Advice};
use crate::{
    app::{
        bulls::{BullsStats, Notes, Priced, Question},
        choices::Notation,
        typed::joined,
    },
    engine::bulls::{
        Game, Outcome, Turn, candidates,
        review::{self, Contradiction, Step},
    },
    ui::{
        kit::{Node, card, decimal, div, el, figure, fixed_point, live, p, span},
        shell::Shell,
        text as t,
    },
};

/// Up to this many secrets are listed.
pub const FEW: u32 = 12;
/// Less luck than this, in ten-thousandths of a guess, is not worth a word.
const NOTABLE_LUCK: u32 = 1000;

/// The guess-by-guess review, and the cards that sum it up.
pub fn view(shell: Shell, game: &Game) -> [AnyView; 2] {
    let (advice, question) = (Advice::default(), Question::review(game));
    advice.ask(question.clone());
    let steps = review::steps(game.length(), game.turns());
    let review = Review { shell, game: game.clone(), steps, advice, question };
    let summed = review.clone();
    [live(move || review.rows()), live(move || summed.summary())]
}

#[derive(Clone)]
struct Review {
    shell: Shell,
    game: Game,
    steps: Vec<Step>,
    advice: Advice,
    question: Question,
}

impl Review {
    fn rows(&self) -> Option<Node> {
        let prices = self.advice.answer_to(&self.question).unwrap_or_default().prices;
        let rows = (0..self.steps.len()).map(|index| self.row(index, prices.get(index)));
        let list = el("ol", "history judged").children(rows);
        (!self.steps.is_empty())
            .then(|| card(t::guess_by_guess()).child(self.advice.failure()).child(list))
    }

    fn row(&self, index: usize, price: Option<&Priced>) -> Node {
        let (turns, step, notation) = (self.game.turns(), self.steps[index], self.shell.setting());
        let narrowed = match (turns[index].solves(), step.before) {
            (true, 1) => t::only_one_left(),
            (true, before) => t::one_of(before),
            (false, before) => t::narrowed(before, step.after),
        };
        let left =
            (step.after <= FEW && step.after < step.before && !turns[index].solves()).then(|| {
                p(
                    "soft",
                    t::secrets_listed(joined(
                        candidates(self.game.length(), &turns[..=index]),
                        ", ",
                    )),
                )
            });
        let is_best = price.is_some_and(|price| price.exact && price.cost == 0);
        let contradiction = step.contradiction.map(|found| {
            p("soft", contradiction(found, turns, notation))
                .child(" ")
                .child(is_best.then(t::good_probe))
        });
        el("li", "")
            .test_id("review-row")
            .data("data-before", &step.before)
            .data("data-after", &step.after)
            .attr_some("data-cost", price.map(|price| fixed_point(price.cost, 4)))
            .data("data-exact", &price.is_some_and(|price| price.exact))
            .child(history::hooked(
                history::line("div", turns[index], notation, &Notes::default()),
                turns[index],
            ))
            .child(p("soft", narrowed))
            .child(price.map_or_else(
                || p("verdict soft", t::working_it_out()),
                |price| verdict(price, step),
            ))
            .child(contradiction)
            .child(left)
    }

    fn summary(&self) -> Node {
        let answer = self.advice.answer_to(&self.question);
        let prices = answer.as_ref().map(|answer| &answer.prices[..]);
        let judged = (!self.steps.is_empty())
            .then(|| div("contents").child(self.balance(prices)).child(self.funnel()));
        let optimal = answer.map(|answer| {
            let secret = self.game.secret();
            let turns =
                answer.guesses().into_iter().map(|guess| Turn { guess, clue: secret.clue(guess) });
            let rows = turns
                .map(|turn| history::line("li", turn, self.shell.setting(), &Notes::default()));
            card(t::optimal_play()).test_id("optimal").child(el("ol", "history").children(rows))
        });
        div("contents").child(judged).child(optimal)
    }

    /// Optimal average, plus costs, less luck, is exactly the guesses of a solved round.
    fn balance(&self, prices: Option<&[Priced]>) -> Node {
        let hundredths = |part: fn(&Priced) -> u32| {
            (prices.unwrap_or_default().iter().map(part).sum::<u32>() + 50) / 100
        };
        let (optimum, cost) =
            (BullsStats::optimum(self.game.length()), hundredths(|price| price.cost));
        let guesses = self.steps.len() as u32;
        let is_won = self.game.outcome() == Some(Outcome::Won);
        // Taken as the difference, the rounded figures add up too.
        let (lucky, unlucky) = match is_won {
            true => (optimum + cost, 100 * guesses),
            false => (hundredths(|price| price.lucky), hundredths(|price| price.unlucky)),
        };
        let signed = |sign: &str, amount: u32| match prices {
            Some(prices) => [
                if prices.iter().all(|price| price.exact) { "" } else { "≈" },
                sign,
                &decimal(amount, 2),
            ]
            .concat(),
            None => "…".to_owned(),
        };
        let (sign, caption) = if lucky >= unlucky || prices.is_none() {
            ("−", t::good_luck())
        } else {
            ("+", t::bad_luck())
        };
        let figures = div("figures")
            .child(figure(decimal(optimum, 2), t::optimal_average()))
            .child(figure(signed("+", cost), t::your_choices()))
            .child(figure(signed(sign, lucky.abs_diff(unlucky)), caption))
            .child(is_won.then(|| figure(format!("={guesses}"), t::guesses_made(guesses))));
        card(t::skill_and_luck())
            .test_id("balance")
            .child(figures)
            .child(p("soft", t::skill_and_luck_help()))
    }

    /// Bars on a logarithmic scale, so that each halving is an equal step.
    fn funnel(&self) -> Node {
        // A base-2 logarithm in eighths.
        let scale = |secrets: u32| (u128::from(secrets).pow(8).max(1)).ilog2();
        let all = self.game.length().secrets();
        let mut counts = vec![all];
        counts.extend(self.steps.iter().map(|step| step.after));
        let bars = counts.into_iter().enumerate().map(|(guesses, secrets)| {
            let name = self
                .game
                .turns()
                .get(guesses.wrapping_sub(1))
                .map_or_else(t::at_the_start, |turn| turn.guess.to_string());
            let bar = span("band", secrets).var("--share", scale(secrets) * 100 / scale(all));
            el("li", "").child(span("soft", name)).child(" ").child(div("").child(bar))
        });
        card(t::secrets_left_title()).child(el("ol", "funnel").children(bars))
    }
}

fn verdict(price: &Priced, step: Step) -> Node {
    // The smallest cost is 1 in 5,040, which two places would show as none.
    let amount = |figure: u32| {
        if figure < 100 { decimal(figure, 4) } else { decimal((figure + 50) / 100, 2) }
    };
    let skill = match (price.exact, price.cost) {
        (false, cost) => span("", t::estimated_cost(amount(cost))),
        (true, 0) => span("good", t::best_choice()),
        (true, cost) => span("warn", t::cost(amount(cost), &price.best)),
    };
    let luck = match (price.lucky, price.unlucky) {
        _ if !price.exact => None,
        _ if step.before == 1 => Some(t::no_luck_needed()),
        (NOTABLE_LUCK.., _) => Some(t::lucky(amount(price.lucky))),
        (_, NOTABLE_LUCK..) => Some(t::unlucky(amount(price.unlucky))),
        _ => Some(t::ordinary_luck()),
    };
    p("verdict", skill).child(" ").child(luck)
}

pub fn contradiction(found: Contradiction, turns: &[Turn], notation: Notation) -> String {
    let earlier = turns[found.turn];
    let (would_get, got) =
        (clue::words(found.would_get, notation), clue::words(earlier.clue, notation));
    t::contradiction(found.turn + 1, earlier.guess, would_get, got)
}
