//! Setting a lock of one's own: a secret, and guesses whose clues it gives.

use super::{
    puzzle::Lock,
    setup::{level_name, lock_form},
};
use crate::{
    app::{
        base::form::Form,
        bulls::{
            coach::hint::clues_of,
            round::setup::{read_game, write_game},
            words,
        },
        display::sentences,
        refusals::explain_guess,
        text as t,
    },
    engine::bulls::{Code, Game, Turn, reasoning::MAX_CLUES},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LockMaker {
    form: Form,
    game: Game,
}

impl LockMaker {
    /// `None` if the secret breaks the form's rules.
    pub fn new(form: Form, secret: Code) -> Option<Self> {
        let form = lock_form(form);
        Some(Self { form, game: Game::under(form.rules(), secret).ok()? })
    }

    /// The form, the secret and the guesses, as text that can be kept across a reload.
    pub fn write(&self) -> String {
        format!("{} {}", self.form, write_game(&self.game))
    }

    pub fn read(text: &str) -> Option<Self> {
        let (form, codes) = text.split_once(' ')?;
        let form: Form = form.parse().ok()?;
        Some(Self { form, game: read_game(codes, form.rules()).ok()? })
    }

    pub fn form(&self) -> Form {
        self.form
    }

    pub fn secret(&self) -> Code {
        self.game.secret()
    }

    pub fn turns(&self) -> &[Turn] {
        self.game.turns()
    }

    pub fn add(&mut self, guess: Code) -> Result<(), String> {
        if guess == self.secret() {
            Err(t::lock_guess_is_secret())
        } else if self.turns().len() == MAX_CLUES {
            Err(t::too_many_clues(MAX_CLUES))
        } else {
            let explain = |error| explain_guess(self.form.rules(), error, words::usual_notation());
            self.game.guess(guess).map(drop).map_err(explain)
        }
    }

    pub fn remove(&mut self, guess: Code) {
        let others: Vec<_> =
            self.game.guesses().into_iter().filter(|&other| other != guess).collect();
        self.game = self.game.rewound(0).after(&others).expect("fewer guesses are as good");
    }

    /// The lock, once its clues leave only one answer, and a sentence on the progress so far.
    pub fn state(&self) -> (Option<Lock>, String) {
        let clues = clues_of(&self.game, self.turns().len());
        let fit = clues.fit();
        let listed = words::is_few(fit.len() as u32).then(|| words::listed(fit));
        let unfinished = sentences([Some(t::lock_needs_clues(fit.len())), listed]);
        let lock = Lock::of_clues(self.form, clues).ok();
        let words =
            lock.as_ref().map_or(unfinished, |lock| t::lock_is_ready(level_name(lock.setup.level)));
        (lock, words)
    }
}
