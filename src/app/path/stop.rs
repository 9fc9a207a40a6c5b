//! One stop on a path.

use crate::{
    app::{
        base::{
            choices::{Choice, Habit, Lesson, Page},
            typed::joined,
        },
        bulls::{Lock, LockSetup},
        lesson_place::LessonPlace,
        motif::Motif,
        nim::{Idea, Stage, values::table_offers},
        routes::Route,
        store::Store,
        text as t,
    },
    engine::bulls::{Length, lock::Level},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Stage(&'static Stage),
    /// It tells a stage's trick.
    Lesson(Lesson),
    Habit(Habit),
    /// The numbered locks of one length and level. Opening one of them finishes the stop.
    Locks(Length, Level),
    /// The tables of values for every rule. Filling one in finishes the stop.
    Tables,
}

/// What is shown of a stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signpost {
    pub route: Route,
    pub motif: Motif,
    pub title: String,
    /// What the player has found there, and until then what awaits them.
    pub caption: String,
    pub is_done: bool,
}

impl Stop {
    pub fn is_done(self, store: &mut Store) -> bool {
        match self {
            Self::Stage(stage) => stage.is_passed(store),
            Self::Lesson(lesson) => lesson.is_done(store),
            Self::Habit(habit) => habit.is_learnt(store),
            Self::Locks(length, level) => Lock::opened(length, level, store) > 0,
            Self::Tables => table_offers(store).iter().any(|table| table.is_finished),
        }
    }

    /// Whether it lies beside the path, which never sends a player there.
    pub fn is_aside(self) -> bool {
        matches!(self, Self::Lesson(_) | Self::Tables)
    }

    /// Whether this is the key of the stop's record. A lesson of Nim counts for its stage. A lock is
    /// played in passing, and does not change where on the paths a player is.
    pub(super) fn is_finished_by(self, key: &str) -> bool {
        match self {
            Self::Stage(stage) => {
                key == stage.key()
                    || stage.lesson.is_some_and(|lesson| key == LessonPlace::key(lesson.name()))
            }
            Self::Habit(habit) => habit.names().any(|name| key == LessonPlace::key(name)),
            Self::Lesson(_) | Self::Locks(..) | Self::Tables => false,
        }
    }

    pub fn signpost(self, store: &mut Store) -> Signpost {
        let is_done = self.is_done(store);
        let (route, title) = match self {
            Self::Stage(stage) => (Route::Stage(stage.name.to_owned()), stage.title()),
            Self::Lesson(lesson) => (Route::Lesson(lesson), t::lesson_on(lesson.title())),
            Self::Habit(habit) => (Route::Habit(habit), habit.title()),
            Self::Locks(length, level) => {
                let next = Lock::next_shut(LockSetup::numbered(length, level, 1), store);
                (Route::Lock(next), t::lock_of_level(level.index() + 1))
            }
            Self::Tables => (Route::Page(Page::Values), t::work_out_values()),
        };
        let caption = match (self, is_done) {
            (Self::Stage(stage), true) => t::you_found(stage.trick()),
            (Self::Stage(_), false) => t::can_you_find_the_trick(),
            // It works with a limit of 3, where its stage has a limit of 2.
            (Self::Lesson(Lesson::Backwards), true) => t::the_idea(t::idea_multiples(4)),
            (Self::Lesson(lesson), true) => Stage::taught_in(lesson).idea_name(),
            (Self::Lesson(_), false) => t::shows_the_trick(),
            (Self::Habit(habit), true) => t::you_found(habit.finding()),
            (Self::Habit(habit), false) => habit.gain(),
            (Self::Locks(length, level), _) => Lock::caption(length, level, store),
            (Self::Tables, _) => t::work_out_values_caption(),
        };
        let motif = self.found_numbers().filter(|_| is_done).unwrap_or_else(|| Motif::of(&route));
        Signpost { route, motif, title, caption, is_done }
    }

    /// The first safe numbers, where they are evenly spaced.
    fn found_numbers(self) -> Option<Motif> {
        let Self::Stage(stage) = self else { return None };
        let (first, period) = match stage.idea {
            Idea::Multiples(period) => (period, period),
            Idea::OneMore(period) => (1, period),
            _ => return None,
        };
        Some(Motif::Numbers(joined([0, 1, 2].map(|steps| first + steps * period), "·")))
    }
}
