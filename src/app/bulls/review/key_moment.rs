//! The guess of a round that has the most to teach.

use std::cmp::Reverse;

use super::{split::Split, verdict::Verdict};
use crate::{
    app::{
        base::choices::{Habit, Notation},
        bulls::{
            coach::{
                advice,
                hint::clues_of,
                reasons::{CasesLeft, Outline, facts::after_that},
                request::{GuessCost, SolverRequest},
            },
            words,
        },
        display::{Status, Tone, sentences},
        refusals::explain_guess,
        text as t,
    },
    engine::bulls::{
        Code, Game, Rules, Turn,
        advice::Maxim,
        reasoning::{Clues, Facts, MAX_CLUES},
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyMoment {
    pub index: usize,
    /// The round just before the guess.
    before: Game,
    clues: Clues,
    pub played: Split,
    pub verdict: Verdict,
    cost: GuessCost,
    /// The advised guess and its verdict. `None` where the played one was best, or fine.
    pub better: Option<(Split, Verdict)>,
    /// The rule that the advised guess obeys, and the played one does not.
    pub maxim: Option<Maxim>,
}

/// A small cost is not worth a word unless a rule explains it.
fn is_instructive(cost: &GuessCost) -> bool {
    cost.lesson.is_some() || Verdict::of(cost) > Verdict::Good
}

impl KeyMoment {
    /// Picks the costliest guess that has something to teach, but the winning guess only if no other
    /// has. Failing that, picks the last guess that was a real choice. A guess whose cost is only
    /// estimated is never picked.
    pub fn of(game: &Game, costs: &[GuessCost]) -> Option<Self> {
        let turns = game.turns();
        let judged =
            || (1..turns.len().min(costs.len()).min(MAX_CLUES)).filter(|&at| costs[at].exact);
        let costliest = judged().filter(|&at| is_instructive(&costs[at])).max_by_key(|&at| {
            (!turns[at].solves(), costs[at].lesson.is_some(), costs[at].cost, Reverse(at))
        });
        let index =
            costliest.or_else(|| judged().rfind(|&at| clues_of(game, at).fit().len() > 2))?;
        let (clues, cost) = (clues_of(game, index), costs[index].clone());
        let better = match &cost.lesson {
            Some(lesson) => lesson.guess().map(|guess| (guess, lesson.cost)),
            None => cost.better_guess().filter(|_| is_instructive(&cost)).map(|guess| (guess, 0)),
        };
        Some(Self {
            index,
            before: game.rewound(index),
            played: Split::new(turns[index].guess, clues.fit()),
            verdict: Verdict::of(&cost),
            better: better
                .map(|(guess, cost)| (Split::new(guess, clues.fit()), Verdict::of_cost(cost))),
            maxim: cost.lesson.as_ref().map(|lesson| lesson.maxim),
            cost,
            clues,
        })
    }

    pub fn rules(&self) -> Rules {
        self.before.rules()
    }

    pub fn turns(&self) -> &[Turn] {
        self.before.turns()
    }

    /// The label of the button that opens the key moment.
    pub fn invitation(&self) -> String {
        match (&self.better, self.verdict) {
            (Some(_), _) => t::find_a_better_one(self.index + 1),
            (None, Verdict::Best) => t::see_why_it_was_best(self.index + 1),
            (None, _) => t::see_why_it_was_fine(self.index + 1),
        }
    }

    pub fn habit(&self) -> Option<Habit> {
        self.maxim.map(Habit::from)
    }

    pub fn cases(&self) -> Option<CasesLeft> {
        CasesLeft::of(&self.clues)
    }

    /// What the player could have known, where there are no cases to show it.
    pub fn knowable(&self) -> String {
        let facts = (self.clues.truth() - Facts::given_by(self.rules())).main().briefly();
        match self.clues.fit() {
            &[only] => t::could_know_secret(words::code(only)),
            fit => sentences([
                (!facts.is_empty()).then(|| t::clues_show(after_that(facts))),
                Some(t::secrets_were_left(fit.len())),
            ]),
        }
    }

    pub fn reasons(&self) -> Outline {
        Outline::of(&self.clues)
    }

    /// How the advised guess is made, and what it is for.
    pub fn better_words(&self) -> Option<String> {
        self.better
            .as_ref()
            .map(|(better, _)| advice::recipe(better.guess, self.maxim, &self.clues))
    }

    /// What the key moment ends with.
    pub fn takeaway(&self) -> Status {
        let (title, detail) = match (self.maxim, &self.better, self.verdict) {
            (Some(maxim), ..) => (t::rule_to_take(), advice::rule(maxim)),
            (None, Some(_), _) => (t::hard_to_find(), t::no_rule_finds_it()),
            (None, None, Verdict::Best) => (t::well_chosen(), t::no_guess_was_better()),
            (None, None, _) => (t::well_chosen(), t::guess_was_fine()),
        };
        Status::new(title, Some(detail))
    }

    pub fn retry_label(&self) -> String {
        if self.maxim.is_some() { t::find_such_a_guess() } else { t::try_it_again() }
    }

    /// What another try is to do.
    pub fn goal(&self) -> String {
        self.maxim.map_or_else(t::try_a_guess, |maxim| advice::goal(maxim, &self.clues))
    }

    pub fn cost_in_words(&self) -> Option<String> {
        Some(t::cost(words::amount(self.cost.cost), words::code(self.cost.better_guess()?)))
    }

    /// Another guess in the same position.
    pub fn attempt(
        &self,
        guess: Code,
        notation: Notation,
    ) -> Result<(Split, SolverRequest), String> {
        self.before.check(guess).map_err(|error| explain_guess(self.rules(), error, notation))?;
        Ok((Split::new(guess, self.clues.fit()), SolverRequest::cost(&self.before, guess)))
    }

    /// What a guess does, in the rule's terms.
    pub fn appraisal(&self, guess: Code, notation: Notation) -> String {
        advice::appraisal(guess, self.maxim, &self.clues, notation)
    }

    /// The same for the played guess. A win does not excuse it.
    pub fn played_words(&self, notation: Notation) -> String {
        let was_lucky = self.better.is_some() && self.played.guess == self.before.secret();
        sentences([
            Some(self.appraisal(self.played.guess, notation)),
            was_lucky.then(t::won_by_luck),
        ])
    }

    /// A try succeeds if it is as good as the advised guess, or if it follows the rule.
    pub fn judge(&self, guess: Code, cost: &GuessCost) -> Status {
        let obeys = self.maxim.is_some_and(|maxim| maxim.is_obeyed_by(guess, &self.clues));
        let (title, detail) = match (Verdict::of(cost), self.maxim) {
            (Verdict::Best, _) => (t::thats_it(), t::attempt_is_best()),
            _ if cost.is_fine() => (t::thats_it(), t::attempt_is_as_good()),
            _ if obeys => (t::thats_it(), t::attempt_follows_rule()),
            (_, Some(maxim)) => (t::not_yet(), advice::rule(maxim)),
            (_, None) => (t::not_yet(), t::attempt_is_no_better()),
        };
        Status { title, detail, tone: Tone::good_if(cost.is_fine() || obeys) }
    }
}
