//! The facts found so far, together with their obvious consequences. A digit that is out has no
//! place. A digit whose place is known is in. Unless digits may repeat, it is in no other
//! place.

use super::{Claim, Digits, Facts};
use crate::engine::bulls::{Code, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Knowledge {
    rules: Rules,
    facts: Facts,
}

impl Knowledge {
    /// What is known before any clue.
    pub fn of_rules(rules: Rules) -> Self {
        Self { rules, facts: Facts::given_by(rules) }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn facts(&self) -> Facts {
        self.facts
    }

    #[must_use]
    pub fn with(&self, new: Facts) -> Self {
        let mut facts = self.facts | new | new.implied_places(self.rules);
        facts[Claim::In] = facts[Claim::In] | new.placed();
        Self { facts, ..*self }
    }

    /// Those of the facts that are not known yet. Places that the facts obviously rule out are left
    /// out.
    pub fn news(&self, facts: Facts) -> Facts {
        self.with(facts).facts - self.facts - facts.implied_places(self.rules)
    }

    pub fn digits(&self, claim: Claim) -> Digits {
        self.facts[claim]
    }

    /// The digits that may be in or out.
    pub fn open(&self) -> Digits {
        Digits::ALL - self.facts[Claim::In] - self.facts[Claim::Out]
    }

    pub fn possible_at(&self, place: usize) -> Digits {
        Digits::ALL - self.facts[Claim::NotAt(place)]
    }

    /// The digits that have at least one possible place, and those that have at least two.
    pub(super) fn with_room(&self) -> (Digits, Digits) {
        (0..self.rules.places()).fold(Default::default(), |(one, two), place| {
            (one | self.possible_at(place), two | (one & self.possible_at(place)))
        })
    }

    pub fn allows(&self, secret: Code) -> bool {
        let mut places = secret.digits().iter().enumerate();
        places.all(|(place, &digit)| self.possible_at(place).contains(digit))
            && (self.facts[Claim::In] - Digits::of(secret)).is_empty()
    }

    /// Whether every place has its digit.
    pub fn is_solved(&self) -> bool {
        (0..self.rules.places()).all(|place| !self.facts[Claim::At(place)].is_empty())
    }
}
