//! The help that a practice round gives: the secrets left, a warning, hints, and the best guess.

use super::{
    hints::{HintPanel, Hints},
    solver::{Solver, UnlessSolverFailed},
};
use crate::app::bulls::{BullsRound, SolverRequest, practice};
use crate::engine::bulls::{Code, count_candidates};
use crate::ui::{bulls::round::Typing, prelude::*};

#[derive(Clone, Copy)]
pub struct Practice {
    round: RoundSignal<BullsRound>,
    records: Records,
    best: Solver,
    cost: Solver,
    /// A guess that cannot be the secret, while the solver finds out whether it is a best one.
    judged: RwSignal<Option<Code>>,
    warned_of: StoredValue<Option<Code>>,
}

impl Practice {
    pub fn new(round: RoundSignal<BullsRound>) -> Self {
        let (best, cost, judged, warned_of) = Default::default();
        Self { round, records: use_records(), best, cost, judged, warned_of }
    }

    /// May hold a guess back. It then says why, or nothing while the solver is judging the guess.
    pub fn check(self, guess: Code) -> Result<(), String> {
        let (game, notation) = (self.round.peek().game, self.records.notation());
        let is_insisted_on = [self.warned_of.get_value(), self.judged.get()].contains(&Some(guess));
        self.judged.set(None);
        let Some(warning) = practice::warning(&game, guess, notation).filter(|_| !is_insisted_on)
        else {
            self.warned_of.set_value(None);
            return Ok(());
        };
        match self.is_best(guess) {
            Some(true) => Ok(()),
            Some(false) => {
                self.warned_of.set_value(Some(guess));
                Err(warning)
            }
            None => {
                self.judged.set(Some(guess));
                self.cost.ask(SolverRequest::cost(&game, guess));
                Err(String::new())
            }
        }
    }

    /// `None` until the solver has told. Without a solver, no guess is known to be best.
    fn is_best(self, guess: Code) -> Option<bool> {
        let game = self.round.peek().game;
        let hint = self.best.answer_to(&SolverRequest::advice(game.rules(), game.turns()));
        let cost = self.cost.answer_to(&SolverRequest::cost(&game, guess));
        practice::is_best_probe(guess, hint.as_ref(), cost.as_ref())
            .or(self.cost.has_failed().then_some(false))
    }
}

#[component]
pub fn PracticePanel(practice: Practice, hints: Hints, typing: Typing) -> impl IntoView {
    let Practice { round, best, judged, .. } = practice;
    // Sends a guess that was held back again, once it is judged.
    Effect::new(move || {
        let Some(guess) = judged.get() else { return };
        let is_still_typed = typing.entry.read().code() == Ok(guess);
        if !is_still_typed || practice.is_best(guess).is_some() {
            judged.set(None);
            is_still_typed.then(|| untrack(|| typing.enter()));
        }
    });
    let game = Memo::new(move |_| round.read().game.clone());
    let left = Memo::new(move |_| game.with(|game| count_candidates(game.rules(), game.turns())));
    let request = move || game.with(|game| SolverRequest::advice(game.rules(), game.turns()));
    let text = Memo::new(move |_| match judged.get() {
        Some(_) => Some(t::working_it_out()),
        None => best
            .is_asked(&request())
            .then(|| practice::best_guess(best.answer_to(&request()).as_ref(), &game.read())),
    });
    let said =
        move || view! { <UnlessSolverFailed solver=best><Message text /></UnlessSolverFailed> };
    let fill_in = move || _ = round.act(|round| round.notes = practice::filled_in(round));
    view! {
        <HintPanel hints said has_said=move || text.read().is_some() || best.has_failed()>
            <span class="grow" data-testid="secrets-left" data-value=left>
                {move || t::secrets_left(left.get())}
            </span>
            <Button class="quiet fill-in" on_press=fill_in>{t::fill_in_notes()}</Button>
            <Button class="quiet best-guess" test_id="best-guess" on_press=move || best.ask(request())>
                {t::best_guess()}
            </Button>
        </HintPanel>
    }
}
