//! Questions on new positions, which finish a lesson and fill up the training.

use std::ops::RangeInclusive;

use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use super::question::{HabitQuestion, QuestionKind};
use crate::{
    app::base::choices::Habit,
    engine::{
        Dice,
        bulls::{
            Code, Length, Turn,
            advice::{FEW_SECRETS, Maxim},
            candidates,
            reasoning::{Cases, Claim, Clues, Effort, Reason, Rule},
            review::wrong_clues,
        },
    },
};

impl Habit {
    /// Draws a question that `is_wanted`. Its `number`, from 0 to 2, chooses among the habit's kinds.
    pub fn draw(
        self,
        number: usize,
        length: Length,
        dice: &mut Dice,
        is_wanted: impl Fn(&HabitQuestion) -> bool,
    ) -> HabitQuestion {
        loop {
            let question = self.attempt(number, length, dice);
            let question = question.map(|(clues, kind)| HabitQuestion { clues, kind, lead: None });
            if let Some(question) = question.filter(|it| is_instructive(it) && is_wanted(it)) {
                return question;
            }
        }
    }

    /// `None` if the draw is unsuitable.
    fn attempt(
        self,
        number: usize,
        length: Length,
        dice: &mut Dice,
    ) -> Option<(Clues, QuestionKind)> {
        let secret = Code::draw(length, dice);
        let clues = match (self, number) {
            (Self::Add, _) => {
                // Guesses that are alike can be compared, and those that share nothing add up.
                let changed = [1, length.digits(), length.digits() - 2][number % 3];
                clues_for(secret, &guesses_apart(length, changed, dice)?)?
            }
            (Self::Fit, _) => played_until(secret, 2, 6..=200, dice)?,
            (Self::Cases, 0) => played_until(secret, 2, 4..=100, dice)?,
            (Self::Cases, 1) => played_until(secret, 2, FEW_SECRETS + 1..=60, dice)?,
            (Self::Cases, _) => played_until(secret, 3, 3..=FEW_SECRETS, dice)?,
            (Self::Second, _) => clues_for(secret, &[Code::draw(length, dice)])?,
            (Self::Probe, _) => played_until(secret, 2, 3 + number..=4 + number, dice)?,
        };
        let kind = match (self, number) {
            (Self::Add, _) => QuestionKind::Digits([Claim::In, Claim::Out][number % 2]),
            (Self::Fit, 0) => QuestionKind::Check(near_miss(&clues, dice)?),
            (Self::Fit, _) => QuestionKind::obey(Maxim::Fit, &clues)?,
            (Self::Cases, 0) => QuestionKind::rule_out(&clues)?,
            (Self::Cases, 1) => QuestionKind::obey(Maxim::LargestCase, &clues)?,
            (Self::Cases, _) => QuestionKind::play(Maxim::AnyCase, &clues)?,
            (Self::Second, _) => {
                // The rule has two halves, and the player must tell which applies.
                let maxim = Maxim::governing(&clues);
                let is_due = maxim == if number == 1 { Maxim::Fit } else { Maxim::SwapTwo };
                is_due.then(|| QuestionKind::play(maxim, &clues))??
            }
            (Self::Probe, _) => QuestionKind::part(&clues)?,
        };
        Some((clues, kind))
    }
}

/// Whether the habit makes a difference to the answer.
fn is_instructive(question: &HabitQuestion) -> bool {
    let clues = &question.clues;
    match &question.kind {
        &QuestionKind::Digits(claim) => {
            let steps = question.steps(claim);
            let joins_clues = |rule| matches!(rule, Rule::AddsUp | Rule::ChangedDigits);
            steps.iter().all(|step| step.effort() <= Effort::SeveralClues)
                && steps
                    .iter()
                    .any(|step| matches!(step.reason, Reason::Named(rule) if joins_clues(rule)))
        }
        QuestionKind::RuleOut(step) => {
            step.table.as_ref().is_some_and(|table| table.rows.len() <= 4)
        }
        QuestionKind::Obey(maxim @ (Maxim::LargestCase | Maxim::Part(_)), _) => {
            let obeys = maxim.test(clues);
            let obeying = clues.fit().iter().filter(|&&secret| obeys(secret)).count();
            2 * obeying <= clues.fit().len() && Cases::of(clues).is_some_and(|it| it.is_exact())
        }
        QuestionKind::Check(_) | QuestionKind::Obey(..) | QuestionKind::Play(..) => true,
    }
}

/// `None` if a guess is the secret.
fn clues_for(secret: Code, guesses: &[Code]) -> Option<Clues> {
    let turns: Vec<_> =
        guesses.iter().map(|&guess| Turn { guess, clue: secret.clue(guess) }).collect();
    Clues::new(secret.length(), &turns).ok().filter(|_| !guesses.contains(&secret))
}

/// Two guesses that differ in so many digits.
fn guesses_apart(length: Length, changed: usize, dice: &mut Dice) -> Option<[Code; 2]> {
    let mut digits: Vec<u8> = (0..10).collect();
    digits.shuffle(dice);
    let (first, spare) = digits.split_at(length.digits());
    let second = [&first[..first.len() - changed], &spare[..changed]].concat();
    Some([Code::new(first).ok()?, Code::new(&second).ok()?])
}

/// Plays guesses that fit: at least so many, and until so few secrets are left.
fn played_until(
    secret: Code,
    least: usize,
    left: RangeInclusive<usize>,
    dice: &mut Dice,
) -> Option<Clues> {
    let (mut guesses, mut fit) = (Vec::new(), candidates(secret.length(), &[]));
    while guesses.len() < least || fit.len() > *left.end() {
        let guess = *fit.choose(dice)?;
        fit.retain(|other| other.clue(guess) == secret.clue(guess));
        guesses.push(guess);
    }
    clues_for(secret, &guesses).filter(|_| left.contains(&fit.len()))
}

/// An idea that breaks one clue, or now and then none.
fn near_miss(clues: &Clues, dice: &mut Dice) -> Option<Code> {
    let broken = usize::from(dice.random_ratio(2, 3));
    let mut ideas = candidates(clues.rules(), &[]);
    ideas.retain(|&idea| {
        wrong_clues(clues.turns(), idea).count() == broken
            && clues.turns().iter().all(|it| it.guess != idea)
    });
    ideas.choose(dice).copied()
}
