//! The order of the stages, and which of them has a game's trick.

use super::{stage::Stage, stages};
use crate::{
    app::{
        base::choices::{Lesson, Look},
        store::Store,
    },
    engine::{
        nim::Last,
        takeaway::{Position, Terms},
    },
};

impl Stage {
    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        use stages::{FAMOUS_GAMES, GAPS, MORE_HEAPS, ONE_HEAP, SEVERAL_HEAPS, STRANGER_RULES};
        [ONE_HEAP, GAPS, SEVERAL_HEAPS, MORE_HEAPS, STRANGER_RULES, FAMOUS_GAMES]
            .into_iter()
            .flatten()
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|stage| stage.name == name)
    }

    /// The stage that finishing this lesson passes.
    pub fn taught_in(lesson: Lesson) -> &'static Self {
        Self::all()
            .find(|stage| stage.lesson == Some(lesson))
            .expect("a test finds every lesson's stage")
    }

    /// The first stage that is not passed yet, searching from this one and wrapping around.
    pub fn next_open(&self, store: &mut Store) -> Option<&'static Self> {
        let from_here = Self::all().skip_while(|&stage| stage != self);
        from_here.chain(Self::all()).find(|stage| !stage.is_passed(store))
    }

    /// The stage in which a player finds the trick of a game with this start. One heap with no limit
    /// has no trick.
    pub fn behind(start: &Position, look: Look) -> Option<&'static Self> {
        let (rule, heaps) = (start.rule(), start.heaps().len());
        let Terms { counts, max, last } = rule.terms();
        let is_misere = last == Last::Loses;
        Self::named(match (heaps, max) {
            _ if rule.takes_from_both() && is_misere => "queen-misere",
            _ if rule.takes_from_both() => "queen",
            // Counts that have no stage of their own are worked out backwards, as the squares are.
            (1, _) if !counts.is_empty() => {
                let own =
                    stages::GAPS.iter().find(|stage| stage.setup().rule.as_ref() == Some(rule));
                own.map_or("squares", |stage| stage.name)
            }
            _ if !counts.is_empty() => "heaps-with-gaps",
            _ if !rule.is_classic() => "doubling",
            (1, None) => return None,
            (1, _) if is_misere => "last-loses",
            (1, _) if look == Look::Count => "counting",
            (1, Some(2)) => "one-or-two",
            (1, Some(3)) => "up-to-three",
            (1, _) => "any-limit",
            _ if is_misere => "heaps-misere",
            (2, None) => "two-heaps",
            (2, Some(_)) => "two-heaps-limit",
            _ => "three-heaps",
        })
    }
}
