//! The way through one habit's lesson.

use super::question::{Feedback, HabitAnswer, HabitQuestion};
use crate::{
    app::{
        base::choices::{Choice, Habit, Notation},
        display::{Status, sentences},
        lesson_place::LessonPlace,
        store::Store,
        text as t,
    },
    engine::{Dice, bulls::Length, dice},
};

#[derive(Clone, Debug)]
pub struct HabitRun {
    habit: Habit,
    pub place: LessonPlace,
    /// The guided questions, followed by those drawn so far.
    questions: Vec<HabitQuestion>,
    pub feedback: Option<Feedback>,
    dice: Dice,
}

impl Habit {
    pub fn is_learnt(self, store: &Store) -> bool {
        self.names().any(|name| LessonPlace::is_passed(name, store))
    }
}

impl HabitRun {
    pub fn resume(habit: Habit, seed: u64, store: &mut Store) -> Self {
        let questions = habit.guided();
        let place = LessonPlace::resume(habit.name(), questions.len(), store);
        let mut run = Self { habit, place, questions, feedback: None, dice: dice(seed) };
        run.draw();
        run
    }

    /// The current question. `None` once the lesson is finished.
    pub fn question(&self) -> Option<&HabitQuestion> {
        match self.place.check() {
            None => self.questions.get(self.place.done),
            Some(_) => self.questions.last().filter(|_| !self.place.is_finished()),
        }
    }

    /// Only the first answer to a question counts. It is saved at once, since the player may leave
    /// before going on.
    pub fn answer(&mut self, answer: HabitAnswer, notation: Notation, store: &mut Store) {
        if let Some(question) = self.question().filter(|_| self.feedback.is_none()) {
            let feedback = question.judge(answer, notation);
            self.place.after(feedback.is_right).save(store);
            self.feedback = Some(feedback);
        }
    }

    /// Goes on from an answered question.
    pub fn advance(&mut self) {
        if let Some(feedback) = self.feedback.take() {
            self.place = self.place.after(feedback.is_right);
            self.draw();
        }
    }

    pub fn progress(&self) -> String {
        format!("{} / {}", (self.place.done + 1).min(self.place.length()), self.place.length())
    }

    /// What stands above the question.
    pub fn lead(&self) -> Option<String> {
        let drawn = |check| t::lead_drawn(LessonPlace::CHECKS - check);
        self.question()?.lead.clone().or(self.place.check().map(drawn))
    }

    /// `None` until the question is answered.
    pub fn verdict(&self) -> Option<Status> {
        let feedback = self.feedback.as_ref()?;
        let starts_again = !feedback.is_right && self.place.check().is_some_and(|check| check > 0);
        let detail =
            sentences([Some(feedback.words.clone()), starts_again.then(t::row_starts_again)]);
        Some(Status { detail, ..feedback.verdict() })
    }

    fn draw(&mut self) {
        let Some(check) = self.place.check().filter(|_| !self.place.is_finished()) else { return };
        let length =
            if check == 0 && self.habit != Habit::Second { Length::Three } else { Length::Four };
        let is_new =
            |drawn: &HabitQuestion| self.questions.iter().all(|seen| seen.clues != drawn.clues);
        let question = self.habit.draw(check, length, &mut self.dice, is_new);
        self.questions.push(question);
    }
}
