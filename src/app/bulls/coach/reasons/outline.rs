//! All that follows from some clues: the steps that matter, and the rest.

use super::{explanation::Explanation, facts::stated};
use crate::{
    app::{bulls::words, text as t},
    engine::bulls::reasoning::{Cases, Clues, Knowledge, STEPS_PER_CLUE, Step},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outline {
    pub steps: Vec<Explanation>,
    /// What is to be said after the last step.
    pub conclusion: String,
    /// The facts that no step tells, while several secrets fit.
    pub other_facts: Option<String>,
}

impl Outline {
    pub fn of(clues: &Clues) -> Self {
        let after =
            |steps: &[Step]| steps.last().map_or(Knowledge::of_rules(clues.rules()), Step::then);
        let mut steps = clues.steps();
        // The last step shows why the cases lack some answers to their question.
        if steps.len() < STEPS_PER_CLUE * clues.turns().len() {
            let question = Cases::of(clues).map(|cases| cases.question);
            steps.extend(question.and_then(|it| Step::about(it, clues.turns(), &after(&steps))));
        }
        let known = after(&steps);
        let untold = known.news(clues.truth()).briefly();
        let has_more = !untold.is_empty() && clues.fit().len() > 1;
        let conclusion = match *clues.fit() {
            [secret] if known.is_solved() => t::so_the_secret_is(words::code(secret)),
            [secret] => t::only_this_fits(words::code(secret)),
            _ if has_more && steps.is_empty() => t::nothing_is_plain(),
            _ if has_more => t::nothing_more_is_plain(),
            _ if steps.is_empty() => t::nothing_follows_yet(),
            _ => t::nothing_more_follows(),
        };
        Self {
            steps: Explanation::all(&steps, clues.turns()),
            conclusion,
            other_facts: has_more.then(|| t::sentence(stated(untold))),
        }
    }
}
