//! A sitting of the training: the mistakes that are due, filled up with drawn positions.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{
    base::{choices::Habit, form::Form, seed::Seed},
    bulls::{HabitQuestion, PastRound, latest_rules, weakest_habit},
    drills::{DAY, Drill, Slip},
    nim::{self, Attempt},
    store::{SITTING, Store},
    text as t,
};
use crate::{
    engine::{Dice, bulls::Length, dice},
    online::Millis,
};

pub const QUESTIONS: usize = 5;
/// The habits that decide what to play. Without a weakest habit, these take turns.
const PLAYING_HABITS: [Habit; 4] = [Habit::Fit, Habit::Cases, Habit::Second, Habit::Probe];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sitting {
    day: String,
    seed: u32,
    /// The keys of the drills with which it begins.
    drills: Vec<String>,
    /// Whether each question so far was answered rightly at the first try.
    pub answers: Vec<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrainingQuestion {
    /// Where the question comes from.
    pub origin: String,
    pub is_own: bool,
    pub posed: Posed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Posed {
    Nim(Attempt),
    Bulls(Form, HabitQuestion),
}

impl Sitting {
    /// Today's unfinished sitting, or else a new one.
    pub fn open(seed: Seed, store: &mut Store) -> Self {
        let day = seed.today.to_string();
        let begun = store.read::<Self>(SITTING).filter(|it| it.day == day && !it.is_finished());
        let mut drills = Drill::due(seed.now, store);
        drills.truncate(QUESTIONS);
        // One that has no answer yet gives way when mistakes have fallen due since.
        let begun = begun.filter(|it| !it.answers.is_empty() || it.drills == drills);
        let sitting =
            begun.unwrap_or(Self { day, seed: seed.random as u32, drills, answers: Vec::new() });
        store.write(SITTING, &sitting);
        sitting
    }

    pub fn is_finished(&self) -> bool {
        self.answers.len() >= QUESTIONS
    }

    /// The question with this index. It is the same after a reload.
    pub fn question(&self, index: usize, store: &mut Store) -> TrainingQuestion {
        let dice = &mut dice(u64::from(self.seed) << 8 | index as u64);
        let own = self.drills.get(index).and_then(|key| store.read::<Drill>(key));
        match own.and_then(|drill| Posed::of(&drill.slip, dice, store)) {
            Some(posed) => TrainingQuestion { origin: t::drill_is_own(), is_own: true, posed },
            None => drawn(index, dice, store),
        }
    }

    /// Only the first answer to a question counts, in whichever tab it is given.
    pub fn answer(&mut self, index: usize, is_right: bool, now: Millis, store: &mut Store) {
        if let Some(saved) = store.read::<Self>(SITTING).filter(|saved| saved.seed == self.seed) {
            *self = saved;
        }
        if index != self.answers.len() {
            return;
        }
        self.answers.push(is_right);
        store.write(SITTING, self);
        if let Some(key) = self.drills.get(index)
            && let Some(drill) =
                store.read::<Drill>(key).filter(|it| it.due_at().is_some_and(|at| at <= now))
        {
            store.write(key, &drill.answered(is_right, now));
        }
    }

    pub fn score(&self) -> String {
        t::sitting_score(self.answers.iter().filter(|&&is_right| is_right).count(), QUESTIONS)
    }
}

/// When the next mistakes come back.
pub fn outlook(now: Millis, store: &mut Store) -> String {
    let next = Drill::all(store).iter().filter_map(|(_, drill)| drill.due_at()).min();
    match (Drill::due(now, store).len(), next) {
        (0, None) => t::no_drills_wait(),
        (0, Some(at)) => t::next_drill_in((at - now).div_ceil(DAY) as usize),
        (due, _) => t::more_drills_wait(due),
    }
}

impl Posed {
    /// The position of a mistake, in disguise. `None` if its record makes no sense.
    fn of(slip: &Slip, dice: &mut Dice, store: &mut Store) -> Option<Self> {
        Some(match slip {
            Slip::Nim { link } => Self::Nim(nim::drill::again(link, dice, store)?),
            Slip::Bulls { form, clues, maxim, guess } => {
                let form: Form = form.parse().ok()?;
                Self::Bulls(form, HabitQuestion::again(form.rules(), clues, *maxim, guess, dice)?)
            }
        })
    }
}

/// A position for the weakest habit. Whoever has only made mistakes in Nim gets a position under the
/// rule of their latest one.
fn drawn(index: usize, dice: &mut Dice, store: &mut Store) -> TrainingQuestion {
    let rounds = PastRound::all(store);
    let weakest = weakest_habit(rounds.iter()).map(|(habit, _)| habit);
    if rounds.is_empty()
        && let Some((_, Drill { slip: Slip::Nim { link }, .. })) = Drill::all(store).pop()
        && let Some(attempt) = nim::drill::another(&link, dice, store)
    {
        return TrainingQuestion {
            origin: t::drill_is_drawn(),
            is_own: false,
            posed: Posed::Nim(attempt),
        };
    }
    let habit = weakest.unwrap_or(PLAYING_HABITS[index % PLAYING_HABITS.len()]);
    let plays_three =
        latest_rules(store.results()).is_some_and(|rules| rules.length() == Length::Three);
    let length = if plays_three { Length::Three } else { Length::Four };
    let question = habit.draw(dice.random_range(0..3u32) as usize, length, dice, |_| true);
    TrainingQuestion {
        origin: t::drill_is_for(habit.title()),
        is_own: false,
        posed: Posed::Bulls(length.into(), question),
    }
}
