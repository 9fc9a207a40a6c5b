//! Choosing the guess to advise, a slice of work at a time.

use std::collections::VecDeque;

use super::{Maxim, Parting, ideas};
use crate::engine::bulls::{
    Code, Turn,
    reasoning::Clues,
    solver::{PriceTask, Solver},
};

/// A guess that costs less than this is fine. It gets no lesson, and only such a guess is advised.
pub const FINE: f64 = 0.08;

/// A guess, and the maxim that leads to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Suggestion {
    pub maxim: Maxim,
    pub guess: Code,
    /// In expected guesses.
    pub cost: f64,
}

pub struct Coaching {
    clues: Clues,
    /// The solver's best guess.
    best: Code,
    /// No guess that costs more is advised.
    most_cost: f64,
    /// Those that are still to be tried, after the one whose ideas are being priced.
    maxims: VecDeque<Maxim>,
    ideas: VecDeque<(Maxim, Code)>,
    pricing: Option<PriceTask>,
    found: Option<Suggestion>,
}

impl Coaching {
    /// Looks for a maxim that the played guess ignores, and that wins back at least half its cost.
    pub fn after(clues: Clues, played: Code, cost: f64, best: Code) -> Self {
        let maxims = if cost < FINE { Vec::new() } else { Maxim::remedies(&clues, played) };
        Self::new(clues, best, cost / 2.0, maxims)
    }

    /// Looks for the best guess that is the easiest to explain.
    pub fn ahead(clues: Clues, best: Code) -> Self {
        let maxims = Vec::from_iter((!clues.turns().is_empty()).then(|| Maxim::governing(&clues)));
        Self::new(clues, best, 0.0, maxims)
    }

    fn new(clues: Clues, best: Code, most_cost: f64, maxims: Vec<Maxim>) -> Self {
        let (maxims, ideas) = (maxims.into(), VecDeque::new());
        Self { clues, best, most_cost, maxims, ideas, pricing: None, found: None }
    }

    /// The best so far. Of equally good guesses it is the easiest to explain.
    pub fn suggestion(&self) -> Option<Suggestion> {
        self.found
    }

    /// Does about this much work, and returns whether the suggestion is final.
    pub fn resume(&mut self, solver: &mut Solver, work: u32) -> bool {
        let Some(&(maxim, guess)) = self.ideas.front() else {
            let Some(maxim) = self.maxims.pop_front().filter(|_| self.found.is_none()) else {
                return true;
            };
            let ideas = ideas::obeying(maxim, &self.clues, self.best);
            self.ideas = ideas.into_iter().map(|guess| (maxim, guess)).collect();
            return false;
        };
        let Some(cost) = self.cost_of(guess, solver, work) else { return false };
        self.ideas.pop_front();
        if cost <= self.most_cost && cost < self.found.map_or(FINE, |found| found.cost) {
            let maxim = match maxim {
                Maxim::Part(_) => Maxim::Part(Parting::of(guess, self.clues.fit())),
                other => other,
            };
            self.found = Some(Suggestion { maxim, guess, cost });
        }
        cost == 0.0
    }

    fn cost_of(&mut self, guess: Code, solver: &mut Solver, work: u32) -> Option<f64> {
        if guess == self.best {
            return Some(0.0);
        }
        let turn = Turn { guess, clue: self.clues.fit()[0].clue(guess) };
        let start =
            || solver.start_price(self.clues.turns(), turn).expect("an idea obeys the rules");
        let price = self.pricing.get_or_insert_with(start).resume(solver, work)?;
        self.pricing = None;
        Some(price.cost())
    }
}
