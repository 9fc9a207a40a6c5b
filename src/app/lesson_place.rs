//! How far a player has got in a lesson of either game. A lesson has guided questions, and then
//! drawn ones.

use super::{
    base::typed,
    store::{LESSON, LESSON_PLACE, Store},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LessonPlace {
    lesson: &'static str,
    guided: usize,
    /// The guided questions done, plus the right answers in a row after them.
    pub done: usize,
}

impl LessonPlace {
    /// The right answers in a row, on new positions, that finish a lesson.
    pub const CHECKS: usize = 3;

    /// Of the record which says that the lesson is finished.
    pub fn key(lesson: &str) -> String {
        format!("{LESSON}{lesson}")
    }

    pub fn is_passed(lesson: &str, store: &Store) -> bool {
        store.contains(&Self::key(lesson))
    }

    pub fn resume(lesson: &'static str, guided: usize, store: &mut Store) -> Self {
        let saved = store.read::<String>(&format!("{LESSON_PLACE}{lesson}"));
        let done = saved.and_then(|text| typed::number(&text)).unwrap_or(0) as usize;
        Self { lesson, guided, done: done.min(guided + Self::CHECKS - 1) }
    }

    pub fn length(self) -> usize {
        self.guided + Self::CHECKS
    }

    pub fn is_finished(self) -> bool {
        self.done == self.length()
    }

    /// The number of the current drawn question, from zero. `None` during the guided ones.
    pub fn check(self) -> Option<usize> {
        self.done.checked_sub(self.guided)
    }

    /// The place after an answer. A wrong answer to a drawn question starts the drawn questions
    /// again.
    #[must_use]
    pub fn after(self, is_right: bool) -> Self {
        let goes_on = is_right || self.check().is_none();
        Self { done: if goes_on { self.done + 1 } else { self.guided }, ..self }
    }

    pub fn save(self, store: &mut Store) {
        if self.is_finished() {
            store.finish_stop(&Self::key(self.lesson));
        }
        let place = (self.done % self.length()).to_string();
        store.write(&format!("{LESSON_PLACE}{}", self.lesson), &place);
    }
}
