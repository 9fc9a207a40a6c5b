//! The solver's side of a [`SolverRequest`]. It works in short slices, on the latest request only.

use std::collections::VecDeque;

use super::request::{GuessCost, SolverRequest, SolverResponse, read_turns};
use crate::{
    app::base::typed::joined,
    engine::bulls::{
        Code, Length, Turn,
        solver::{Advice, AdviceTask, Price, PriceTask, SLICE, Solver},
    },
};

#[derive(Default)]
pub struct SolverQueue {
    /// The solver for the length of the latest request. Only one is kept, since its memo is large.
    solver: Option<(Length, Solver)>,
    turns: Vec<Turn>,
    jobs: VecDeque<Job>,
    response: SolverResponse,
}

enum Job {
    Advise(AdviceTask),
    /// Find this secret by optimal play.
    Play(Code),
    /// Play on from these turns to this secret. Holds the unfinished search for the next guess.
    Finish(Code, Vec<Turn>, AdviceTask),
    /// Price the turn with this index: exactly if one slice is enough, and otherwise by an
    /// estimate.
    FirstPrice(usize),
    /// Replace the estimate at this index with the exact price.
    Refine(usize, PriceTask),
}

impl SolverQueue {
    pub fn is_busy(&self) -> bool {
        !self.jobs.is_empty()
    }

    /// Replaces the earlier request. An invalid request gets no response.
    pub fn ask(&mut self, request: &SolverRequest) {
        self.response = SolverResponse { id: request.id, ..SolverResponse::default() };
        self.jobs = self.plan(request).unwrap_or_default();
    }

    fn plan(&mut self, request: &SolverRequest) -> Option<VecDeque<Job>> {
        let length = Length::new(request.digits)?;
        self.turns = read_turns(&request.turns, length)?;
        self.solver.take_if(|(known, _)| *known != length);
        let (_, solver) = self.solver.get_or_insert_with(|| (length, Solver::new(length)));
        Some(match &request.secret {
            Some(secret) => {
                let secret = secret.parse().ok()?;
                let is_given_up =
                    request.from == 0 && self.turns.last().is_some_and(|turn| !turn.solves());
                let next = is_given_up.then(|| solver.start_advice(&self.turns).ok()).flatten();
                let finish = next.map(|search| Job::Finish(secret, self.turns.clone(), search));
                let first_prices = (request.from..self.turns.len()).map(Job::FirstPrice);
                first_prices.chain([Job::Play(secret)]).chain(finish).collect()
            }
            None => [Job::Advise(solver.start_advice(&self.turns).ok()?)].into(),
        })
    }

    /// Works for about one slice, and returns the response if it has news worth showing.
    pub fn work(&mut self) -> Option<SolverResponse> {
        let (_, solver) = self.solver.as_mut()?;
        match self.jobs.pop_front()? {
            Job::Advise(mut search) => match search.resume(solver, SLICE) {
                Some(advice) => self.response.guesses = advice.guess.to_string(),
                None => return self.postpone(Job::Advise(search)),
            },
            Job::Play(secret) => {
                self.response.guesses = joined(optimal_guesses(solver, secret), ",")
            }
            Job::Finish(secret, mut turns, mut search) => {
                if let Some(Advice { guess, .. }) = search.resume(solver, SLICE) {
                    turns.push(Turn { guess, clue: secret.clue(guess) });
                    if guess == secret {
                        let added = turns[self.turns.len()..].iter().map(|turn| turn.guess);
                        self.response.ending = joined(added, ",");
                        return Some(self.response.clone());
                    }
                    search = solver.start_advice(&turns).ok()?;
                }
                return self.postpone(Job::Finish(secret, turns, search));
            }
            Job::FirstPrice(made) => {
                let index = self.response.prices.len();
                let (earlier, turn) = (&self.turns[..made], self.turns[made]);
                let mut search = solver.start_price(earlier, turn).ok()?;
                let exact = search.resume(solver, SLICE);
                let price = exact.or_else(|| solver.estimate_price(earlier, turn).ok())?;
                self.response.prices.push(guess_cost(price, exact.is_some()));
                self.jobs.extend(exact.is_none().then_some(Job::Refine(index, search)));
                return None;
            }
            Job::Refine(index, mut search) => match search.resume(solver, SLICE) {
                Some(price) => self.response.prices[index] = guess_cost(price, true),
                None => return self.postpone(Job::Refine(index, search)),
            },
        }
        Some(self.response.clone())
    }

    /// Moves a job to the back of the queue, so that a quick job never waits for a slow one.
    fn postpone(&mut self, job: Job) -> Option<SolverResponse> {
        self.jobs.push_back(job);
        None
    }
}

/// The guesses with which optimal play finds this secret. The solver sees only the clues.
fn optimal_guesses(solver: &mut Solver, secret: Code) -> Vec<Code> {
    let mut turns: Vec<Turn> = Vec::new();
    while !turns.last().is_some_and(|turn| turn.solves()) {
        let Ok(advice) = solver.advise(&turns) else { break };
        turns.push(Turn { guess: advice.guess, clue: secret.clue(advice.guess) });
    }
    turns.iter().map(|turn| turn.guess).collect()
}

fn guess_cost(price: Price, exact: bool) -> GuessCost {
    let scaled = |guesses: f64| (guesses * 10_000.0).round();
    GuessCost {
        cost: scaled(price.cost()) as u32,
        luck: scaled(price.luck()) as i32,
        best: price.best_guess.to_string(),
        exact,
    }
}
