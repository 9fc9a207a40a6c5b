//! The rules of thumb for choosing a guess, and where each applies.

use serde::{Deserialize, Serialize};

use crate::engine::bulls::{
    Code,
    reasoning::{Cases, Clues, IN_CASES},
};

/// So few secrets can be held against an idea one by one.
pub const FEW_SECRETS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Maxim {
    /// Play a guess that could be the secret.
    Fit,
    /// The same, found by writing down the cases of the last few secrets.
    AnyCase,
    /// Play a guess from the largest case, while there are more than a few secrets.
    LargestCase,
    /// If the first guess lacks only one digit, swap two of its digits for new ones. One of the
    /// others stays in its place if there was a bull, and the rest move.
    SwapTwo,
    /// Play a guess that parts the last few secrets at least so well.
    Part(Parting),
}

/// How well a guess parts some secrets. More answers are better, and then the chance to win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Parting {
    /// How many different clues it can get.
    pub answers: usize,
    pub can_win: bool,
}

impl Parting {
    pub fn of(guess: Code, secrets: &[Code]) -> Self {
        let bit = |secret: &Code| {
            let clue = secret.clue(guess);
            1u64 << (8 * clue.bulls + clue.cows)
        };
        let seen = secrets.iter().map(bit).fold(0, |seen, bit| seen | bit);
        Self { answers: seen.count_ones() as usize, can_win: secrets.contains(&guess) }
    }

    fn just_better(self) -> Self {
        Self { answers: self.answers + usize::from(self.can_win), can_win: !self.can_win }
    }
}

impl Maxim {
    /// The maxim that decides in this position. `Part` comes without a demand.
    pub fn governing(clues: &Clues) -> Self {
        let rules = clues.rules();
        let has_choice =
            !rules.is_strict() && !rules.repeats() && rules.symbol_count() >= rules.places() + 2;
        match (clues.turns(), clues.fit().len()) {
            ([first], _) if has_choice && first.clue.right() + 1 == rules.places() => Self::SwapTwo,
            (_, 3..=FEW_SECRETS) => Self::Part(Parting::default()),
            ([_, _, ..], count) if count > FEW_SECRETS && IN_CASES.contains(&count) => {
                Self::LargestCase
            }
            _ => Self::Fit,
        }
    }

    /// The maxims that might have improved on a guess, the most useful first. A guess that breaks a
    /// clue needs the plainer advice. After a few clues, a guess that fits is hard to find without
    /// the cases.
    pub(super) fn remedies(clues: &Clues, played: Code) -> Vec<Self> {
        let (governing, fit) = (Self::governing(clues), clues.fit());
        let needs_cases = clues.turns().len() >= 3 && IN_CASES.contains(&fit.len());
        let breaks_clue = governing != Self::SwapTwo && !fit.contains(&played);
        let own = match governing {
            Self::Part(_) => Self::Part(Parting::of(played, fit).just_better()),
            other => other,
        };
        let by_cases = if fit.len() > FEW_SECRETS { Self::LargestCase } else { Self::AnyCase };
        let plainer = [needs_cases.then_some(by_cases), Some(Self::Fit)];
        let mut all: Vec<_> = plainer.into_iter().flatten().filter(|_| breaks_clue).collect();
        all.extend(Some(own).filter(|own| !all.contains(own) && !own.is_obeyed_by(played, clues)));
        all
    }

    /// Whether every guess that obeys it could be the secret.
    pub fn needs_fit(self) -> bool {
        matches!(self, Self::Fit | Self::AnyCase | Self::LargestCase)
    }

    pub fn is_obeyed_by(self, guess: Code, clues: &Clues) -> bool {
        self.test(clues)(guess)
    }

    /// The same for many guesses.
    pub fn test(self, clues: &Clues) -> impl Fn(Code) -> bool {
        let cases = (self == Self::LargestCase).then(|| Cases::of(clues)).flatten();
        let largest = cases.map(|cases| cases.largest().concat()).unwrap_or_default();
        move |guess| match self {
            Self::Fit | Self::AnyCase => clues.turns().iter().all(|turn| turn.allows(guess)),
            Self::LargestCase => largest.contains(&guess),
            Self::SwapTwo => clues.turns().first().is_some_and(|first| {
                let likeness = guess.clue(first.guess);
                likeness.right() + 1 == first.clue.right()
                    && likeness.bulls == first.clue.bulls.min(1)
            }),
            Self::Part(least) => Parting::of(guess, clues.fit()) >= least,
        }
    }
}
