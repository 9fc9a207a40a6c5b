//! The way through one lesson, and what is saved of it.

use rand::RngExt;

use super::lessons::{Ask, Task};
use crate::{
    app::{
        base::{
            choices::{Choice, Lesson},
            typed,
        },
        store::{LESSON, Store},
    },
    engine::{Dice, dice, nim::Move},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    IsWon(bool),
    Move(Move),
}

#[derive(Clone, Debug)]
pub struct LessonRun {
    pub lesson: Lesson,
    guided: Vec<Task>,
    /// Guided tasks done, and after them right answers in a row.
    progress: usize,
    /// The drawn tasks so far. The last is the current one.
    drawn: Vec<Task>,
    reply: Option<Reply>,
    dice: Dice,
}

impl Lesson {
    pub fn is_done(self, store: &Store) -> bool {
        store.contains(&[LESSON, self.name()].concat())
    }

    fn place_setting(self) -> String {
        [LessonRun::PLACE_SETTING, self.name()].concat()
    }
}

impl LessonRun {
    /// The right answers in a row, on new positions, that finish a lesson.
    pub const CHECKS: usize = 3;
    /// With a lesson's name, the setting that holds how far the player has got in it.
    pub const PLACE_SETTING: &str = "place-in-";

    pub fn resume(lesson: Lesson, seed: u64, store: &mut Store) -> Self {
        let guided = lesson.guided();
        let place =
            store.text_setting(&lesson.place_setting()).and_then(|text| typed::number(&text));
        let progress = (place.unwrap_or(0) as usize).min(guided.len() + Self::CHECKS - 1);
        let mut run =
            Self { lesson, guided, progress, drawn: Vec::new(), reply: None, dice: dice(seed) };
        run.draw();
        run
    }

    /// `None` once the lesson is finished.
    pub fn task(&self) -> Option<&Task> {
        (self.progress < self.length()).then(|| self.latest_task())
    }

    /// The current task, or one past the last once the lesson is finished.
    pub(super) fn latest_task(&self) -> &Task {
        self.guided.get(self.progress).or(self.drawn.last()).expect("one is drawn after the guided")
    }

    pub fn progress(&self) -> usize {
        self.progress
    }

    pub fn length(&self) -> usize {
        self.guided.len() + Self::CHECKS
    }

    pub fn is_guided(&self) -> bool {
        self.progress < self.guided.len()
    }

    pub fn reply(&self) -> Option<Reply> {
        self.reply
    }

    /// The first reply to a task stands, and is saved at once: the player may leave before going on.
    pub fn answer(&mut self, reply: Reply, store: &mut Store) {
        self.reply.get_or_insert(reply);
        let Some(next) = self.next_place() else { return };
        if next == self.length() {
            store.write(&[LESSON, self.lesson.name()].concat(), &true);
        }
        store.set_setting(&self.lesson.place_setting(), &(next % self.length()).to_string());
    }

    /// `None` until the task is answered.
    fn next_place(&self) -> Option<usize> {
        let goes_on = self.is_right()? || self.is_guided();
        Some(if goes_on { self.progress + 1 } else { self.guided.len() })
    }

    pub fn is_right(&self) -> Option<bool> {
        let position = self.task()?.game.position();
        Some(match self.reply? {
            Reply::IsWon(is_won) => is_won == position.is_won(),
            Reply::Move(step) => position.winning_moves().contains(&step),
        })
    }

    /// Goes on from an answered task.
    pub fn advance(&mut self) {
        if let Some(next) = self.next_place() {
            (self.progress, self.reply) = (next, None);
            self.draw();
        }
    }

    fn draw(&mut self) {
        let Some(check) = self.progress.checked_sub(self.guided.len()) else { return };
        let ask =
            if check == 0 || self.lesson == Lesson::Backwards { Ask::Judge } else { Ask::Move };
        // Most positions are won, so saying so every time would pass without this.
        let wants_won = ask == Ask::Move || self.dice.random_range(0..2u32) == 0;
        for tries in 0.. {
            let Some(task) = self.lesson.draw(ask, &mut self.dice) else { continue };
            let is_new =
                !self.drawn.iter().any(|seen| seen.game.position() == task.game.position());
            // After many slips a lesson runs out of positions: first of the wanted kind, then of new ones.
            if (is_new || tries > 600)
                && (task.game.position().is_won() == wants_won || tries > 300)
            {
                return self.drawn.push(task);
            }
        }
    }
}
