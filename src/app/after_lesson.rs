//! What a finished lesson leads on to.

use super::{
    base::choices::{Habit, Lesson, Page},
    home::Offer,
    routes::Route,
    text as t,
};

impl Offer {
    pub fn after_lesson(lesson: Lesson) -> Self {
        match lesson.next() {
            Some(next) => Self { label: t::next_lesson(next.title()), route: Route::Lesson(next) },
            None => Self { label: t::try_the_sprint(), route: Route::Page(Page::Sprint) },
        }
    }

    pub fn after_habit(habit: Habit) -> Self {
        match habit.next() {
            Some(next) => Self { label: t::next_lesson(next.title()), route: Route::Habit(next) },
            None => Self { label: t::crack_the_lock(), route: Route::Page(Page::Lock) },
        }
    }
}
