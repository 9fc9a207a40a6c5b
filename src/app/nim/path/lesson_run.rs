//! The way through one lesson, and what is saved of it.

use rand::RngExt;

use super::lessons::{LessonQuestion, QuestionKind};
use crate::{
    app::{
        base::choices::{Choice, Lesson},
        lesson_place::LessonPlace,
        store::Store,
    },
    engine::{Dice, dice, takeaway::Move},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonAnswer {
    IsWon(bool),
    Move(Move),
}

#[derive(Clone, Debug)]
pub struct LessonRun {
    pub lesson: Lesson,
    guided: Vec<LessonQuestion>,
    place: LessonPlace,
    /// The questions drawn so far. The last is the current one.
    drawn: Vec<LessonQuestion>,
    reply: Option<LessonAnswer>,
    dice: Dice,
}

impl Lesson {
    pub fn is_done(self, store: &Store) -> bool {
        LessonPlace::is_passed(self.name(), store)
    }
}

impl LessonRun {
    pub fn resume(lesson: Lesson, seed: u64, store: &mut Store) -> Self {
        let guided = lesson.guided();
        let place = LessonPlace::resume(lesson.name(), guided.len(), store);
        let mut run =
            Self { lesson, guided, place, drawn: Vec::new(), reply: None, dice: dice(seed) };
        run.draw();
        run
    }

    /// The current question. `None` once the lesson is finished.
    pub fn question(&self) -> Option<&LessonQuestion> {
        (!self.place.is_finished()).then(|| self.latest_question())
    }

    /// The current question. Once the lesson is finished, this is a spare one that is never asked.
    pub fn latest_question(&self) -> &LessonQuestion {
        self.guided
            .get(self.place.done)
            .or(self.drawn.last())
            .expect("one is drawn after the guided")
    }

    pub fn progress(&self) -> usize {
        self.place.done
    }

    pub fn length(&self) -> usize {
        self.place.length()
    }

    pub fn is_guided(&self) -> bool {
        self.place.check().is_none()
    }

    pub fn given_answer(&self) -> Option<LessonAnswer> {
        self.reply
    }

    /// Only the first answer to a question counts. It is saved at once, since the player may leave
    /// before going on.
    pub fn answer(&mut self, reply: LessonAnswer, store: &mut Store) {
        self.reply.get_or_insert(reply);
        self.next_place().inspect(|next| next.save(store));
    }

    /// `None` until the question is answered.
    fn next_place(&self) -> Option<LessonPlace> {
        Some(self.place.after(self.is_right()?))
    }

    pub fn is_right(&self) -> Option<bool> {
        let position = self.question()?.game.position();
        Some(match self.reply? {
            LessonAnswer::IsWon(is_won) => is_won == position.is_won(),
            LessonAnswer::Move(step) => position.winning_moves().contains(&step),
        })
    }

    /// Goes on from an answered question.
    pub fn advance(&mut self) {
        if let Some(next) = self.next_place() {
            (self.place, self.reply) = (next, None);
            self.draw();
        }
    }

    fn draw(&mut self) {
        let Some(check) = self.place.check() else { return };
        let kind = if check == 0 || self.lesson == Lesson::Backwards {
            QuestionKind::Judge
        } else {
            QuestionKind::Move
        };
        // Most positions are won. Draw won and lost ones equally often, or always answering "won"
        // would pass.
        let wants_won = kind == QuestionKind::Move || self.dice.random_range(0..2u32) == 0;
        for tries in 0.. {
            let Some(question) = self.lesson.draw(kind, &mut self.dice) else { continue };
            let is_new =
                !self.drawn.iter().any(|seen| seen.game.position() == question.game.position());
            // After many wrong answers a lesson runs out of positions. Give up on the wanted
            // outcome first, and then on a new position.
            if (is_new || tries > 600)
                && (question.game.position().is_won() == wants_won || tries > 300)
            {
                return self.drawn.push(question);
            }
        }
    }
}
