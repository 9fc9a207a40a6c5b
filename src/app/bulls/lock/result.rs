//! The end of a lock: how it went, the worked solution, and the way on.

use super::{puzzle::Lock, round::LockRound, setup::LockSetup};
use crate::{
    app::{
        base::{query::MOST_ID, visit::Visit},
        bulls::coach::reasons::Outline,
        daily::{self, AfterPuzzle, Puzzle},
        display::{Ending, NextStep, Share, sentences},
        round::Round,
        store::Store,
        text as t,
    },
    engine::bulls::{
        Length,
        lock::{self, Level},
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LockResult {
    pub ending: Ending,
    pub title: String,
    pub standing: String,
    pub solution: Outline,
    pub share: Option<Share>,
    pub next_step: (String, NextStep<LockSetup>),
}

impl LockResult {
    /// `None` for a round that is not over.
    pub fn of(round: &LockRound, store: &mut Store, visit: &Visit) -> Option<Self> {
        let (ending, Lock { setup, clues }) = (round.ending()?, round.setup());
        let is_won = ending == Ending::Won;
        let counting_day = setup.daily.filter(|_| daily::is_counting_id(round.id()));
        let score = match is_won {
            true => {
                sentences([Some(t::lock_tries(round.tries())), Some(t::lock_hints(round.hints))])
            }
            false => t::gave_up(),
        };
        let AfterPuzzle { news, next_step } = match setup.daily {
            Some(_) => AfterPuzzle::of(Puzzle::Lock, round.id(), store.results(), visit.today),
            None => AfterPuzzle { news: None, next_step: next_step(setup, store) },
        };
        let share = match counting_day {
            Some(day) => {
                let picture = "🔒".repeat(round.tries().saturating_sub(is_won.into()).min(10));
                let picture = picture + if is_won { "🔓" } else { "🔒" };
                daily::words::share(day, t::crack_the_lock(), score.clone(), picture, visit)
            }
            None => Share { label: t::share(), text: t::lock_message(visit.link(&setup.query())) },
        };
        Some(Self {
            ending,
            title: if is_won { t::lock_is_open() } else { t::secret_was() },
            standing: sentences([is_won.then_some(score), news]),
            solution: Outline::of(clues),
            share: (!visit.is_embedded).then_some(share),
            next_step,
        })
    }
}

fn next_step(setup: &LockSetup, store: &Store) -> (String, NextStep<LockSetup>) {
    let form =
        if lock::is_too_large(setup.form.rules()) { Length::Four.into() } else { setup.form };
    let next =
        |level: Level, number| Lock::next_shut(LockSetup::numbered(form, level, number), store);
    match setup.is_numbered() {
        true => (t::next_lock(), NextStep::Open(next(setup.level, setup.number % MOST_ID + 1))),
        false => (t::another_lock(), NextStep::Open(next(setup.level, 1))),
    }
}
