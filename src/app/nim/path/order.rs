//! The order of the stages, and which of them has a game's trick.

use super::{stage::Stage, stages};
use crate::{
    app::{
        base::choices::{Lesson, Look},
        store::Store,
    },
    engine::{
        nim::Last,
        takeaway::{Kind, Position, Terms},
    },
};

impl Stage {
    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        use stages::{
            FAMOUS_COUNTING, FAMOUS_GAMES, GAPS, MORE_HEAPS, ONE_HEAP, ROWS, SEVERAL_HEAPS,
            STRANGER_RULES,
        };
        [
            ONE_HEAP,
            GAPS,
            SEVERAL_HEAPS,
            MORE_HEAPS,
            STRANGER_RULES,
            ROWS,
            FAMOUS_GAMES,
            FAMOUS_COUNTING,
        ]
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
        if rule.has_rows() {
            // Of the stages with this very rule, the last that has no more rows than the game.
            let own = Self::all().filter(|stage| stage.setup().rule.as_ref() == Some(rule));
            return own.reduce(|best, stage| if stage.heaps.len() <= heaps { stage } else { best });
        }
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
            _ if rule.kind() == Kind::Fibonacci => "doubling",
            _ if !rule.is_classic() => return None,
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
