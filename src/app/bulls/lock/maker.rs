//! Setting a lock of one's own: a secret, and guesses whose clues it gives.

use super::{puzzle::Lock, setup::level_name};
use crate::{
    app::{
        base::typed::joined,
        bulls::{
            coach::{hint::clues_of, reasons::Explanation},
            round::setup::read_codes,
            words,
        },
        display::sentences,
        refusals::explain_guess,
        text as t,
    },
    engine::bulls::{Code, Game, Turn, reasoning::MAX_CLUES},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LockMaker(Game);

impl LockMaker {
    pub fn new(secret: Code) -> Self {
        Self(Game::new(secret))
    }

    /// The secret and then the guesses, as text that can be kept across a reload.
    pub fn write(&self) -> String {
        joined([self.secret()].into_iter().chain(self.0.guesses()), ",")
    }

    pub fn read(text: &str) -> Option<Self> {
        let codes = read_codes(text).ok()?;
        let (&secret, guesses) = codes.split_first()?;
        Game::replay(secret, guesses).ok().map(Self)
    }

    pub fn secret(&self) -> Code {
        self.0.secret()
    }

    pub fn turns(&self) -> &[Turn] {
        self.0.turns()
    }

    pub fn add(&mut self, guess: Code) -> Result<(), String> {
        if guess == self.secret() {
            Err(t::lock_guess_is_secret())
        } else if self.turns().len() == MAX_CLUES {
            Err(t::too_many_clues(MAX_CLUES))
        } else {
            self.0.guess(guess).map(drop).map_err(explain_guess)
        }
    }

    pub fn remove(&mut self, guess: Code) {
        let others: Vec<_> = self.0.guesses().into_iter().filter(|&other| other != guess).collect();
        self.0 = Game::replay(self.secret(), &others).expect("fewer guesses are as good");
    }

    /// The lock, once its clues leave only one answer, and a sentence on the progress so far.
    pub fn state(&self) -> (Option<Lock>, String) {
        let clues = clues_of(&self.0, self.turns().len());
        let fit = clues.fit();
        let listed =
            words::is_few(fit.len() as u32).then(|| t::secrets_listed(Explanation::listed(fit)));
        let unfinished = sentences([Some(t::lock_needs_clues(fit.len())), listed]);
        let lock = Lock::of_clues(clues).ok();
        let words =
            lock.as_ref().map_or(unfinished, |lock| t::lock_is_ready(level_name(lock.setup.level)));
        (lock, words)
    }
}
