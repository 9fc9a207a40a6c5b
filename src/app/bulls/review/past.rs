//! The latest finished rounds, which can be reopened, and how each of their guesses was graded.

use serde::{Deserialize, Serialize};

use super::{
    key_moment::KeyMoment,
    stats::BullsStats,
    verdict::{Verdict, skill},
};
use crate::{
    app::{
        base::{
            choices::{Choice, Habit},
            form::Form,
        },
        bulls::{
            coach::request::{GuessCost, GuessLesson, write_turns},
            form_words,
            round::state::Saved,
            words,
        },
        display::sentences,
        drills::{Drill, Slip},
        store::{GRADES, PAST, RoundResult, Store, from_json},
        text as t,
    },
    engine::bulls::{Game, Outcome},
    online::Millis,
};

pub const KEPT_ROUNDS: usize = 200;
/// A lapse counts as repeated if it was made in so many rounds before.
const LATELY: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastRound {
    /// The part of its keys after the prefix: the time at which it ended, and its id.
    pub name: String,
    pub form: Form,
    pub game: Game,
    /// One for each guess, once the solver has been asked.
    pub grades: Option<Vec<Grade>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grade {
    /// In ten-thousandths of a guess.
    pub cost: u32,
    /// The name of the habit that would have avoided the cost.
    pub habit: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub estimated: bool,
    /// Only the first guess has this, and only under rules whose least total is not known: what the
    /// solver took the average of best play to be, in ten-thousandths of a guess.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub optimum: Option<u32>,
}

impl Grade {
    pub fn habit(&self) -> Option<Habit> {
        Habit::known_as(self.habit.as_deref()?)
    }
}

impl PastRound {
    pub fn decode(data: &str) -> Option<(Form, Game)> {
        from_json::<Saved>(data)?.game().filter(|(_, game)| game.outcome().is_some())
    }

    pub fn named(name: &str, store: &mut Store) -> Option<Self> {
        let (form, game) = store.read_with(&format!("{PAST}{name}"), Self::decode)?;
        let grades = store.read::<Vec<Grade>>(&format!("{GRADES}{name}"));
        let grades = grades.filter(|grades| grades.len() == game.turns().len());
        Some(Self { name: name.to_owned(), form, game, grades })
    }

    pub fn with_id(id: &str, store: &mut Store) -> Option<Self> {
        let key = store.keys(PAST).into_iter().rfind(|key| key.ends_with(id))?;
        Self::named(&key[PAST.len()..], store)
    }

    /// All kept rounds, the latest first.
    pub fn all(store: &mut Store) -> Vec<Self> {
        let keys = store.keys(PAST).into_iter().rev().take(KEPT_ROUNDS);
        keys.filter_map(|key| Self::named(&key[PAST.len()..], store)).collect()
    }

    /// The habits that this round lacked and that one of the few rounds before it lacked too.
    pub fn repeated_lapses(&self, store: &mut Store) -> Vec<Habit> {
        let names = store.keys(PAST).into_iter().rev().map(|key| key[PAST.len()..].to_owned());
        let before: Vec<_> = names.filter(|name| *name < self.name).take(LATELY).collect();
        let rounds = before.iter().filter_map(|name| Self::named(name, store));
        let earlier: Vec<_> = rounds.flat_map(|round| round.lapses()).collect();
        self.lapses().into_iter().filter(|habit| earlier.contains(habit)).collect()
    }

    /// The habits whose lack made a guess a mistake or inaccurate.
    fn lapses(&self) -> Vec<Habit> {
        let is_weak =
            |grade: &&Grade| !matches!(Verdict::of_cost(grade.cost), Verdict::Best | Verdict::Good);
        let weak = self.grades.iter().flatten().filter(is_weak);
        weak.filter_map(|grade| grade.habit()).collect()
    }

    pub fn keys(store: &Store) -> Vec<String> {
        [store.keys(GRADES), store.keys(PAST)].concat()
    }

    /// Of these keys, those that belong to rounds which are too old to keep.
    pub fn surplus(keys: &[String]) -> Vec<String> {
        let mut names: Vec<_> = keys.iter().filter_map(|key| key.strip_prefix(PAST)).collect();
        names.sort_unstable();
        names.dedup();
        let kept = &names[names.len().saturating_sub(KEPT_ROUNDS)..];
        let is_surplus = |key: &&String| {
            let name = key.strip_prefix(PAST).or(key.strip_prefix(GRADES));
            name.is_some_and(|name| kept.binary_search(&name).is_err())
        };
        keys.iter().filter(is_surplus).cloned().collect()
    }

    pub fn drop_oldest(store: &mut Store) {
        Self::surplus(&Self::keys(store)).iter().for_each(|key| store.remove(key));
    }

    /// Saves the grades, and puts the guesses that the review finds fault with into the training.
    pub fn grade(&self, costs: &[GuessCost], store: &mut Store) {
        let grade = |(index, cost): (usize, &GuessCost)| {
            let habit = cost.lesson.as_ref().map(|lesson| Habit::from(lesson.maxim));
            let is_unknown = index == 0 && BullsStats::optimum(self.game.rules()).is_none();
            Grade {
                cost: cost.cost,
                habit: habit.map(|habit| habit.name().to_owned()),
                estimated: !cost.exact,
                optimum: is_unknown.then_some(cost.best_average),
            }
        };
        let grades: Vec<_> = costs.iter().enumerate().map(grade).collect();
        store.write(&format!("{GRADES}{}", self.name), &grades);
        let key_moment = KeyMoment::of(&self.game, costs).map(|moment| moment.index);
        let is_faulted = |&(index, cost): &(usize, &GuessCost)| {
            key_moment == Some(index)
                || Verdict::of(cost) > Verdict::Good && !self.game.turns()[index].solves()
        };
        let faults = costs.iter().enumerate().filter(is_faulted);
        let lessons = faults.filter_map(|(index, cost)| Some((index, cost.lesson.clone()?)));
        for (index, GuessLesson { maxim, guess, .. }) in lessons {
            let (form, clues) = (self.form.to_string(), write_turns(&self.game.turns()[..index]));
            let made_at = self.ended_at().unwrap_or_default();
            Drill::add(Slip::Bulls { form, clues, maxim, guess }, made_at, store);
        }
    }

    pub fn ended_at(&self) -> Option<Millis> {
        Millis::from_str_radix(self.name.split_once('-')?.0, 16).ok()
    }

    /// Whether this round's result is among `results`. Of two tries at one daily puzzle, only one
    /// has its result there.
    pub fn is_counted(&self, results: &[RoundResult]) -> bool {
        let order = self.ended_at().zip(self.name.split_once('-').map(|(_, id)| id));
        order.is_some_and(|order| {
            results.binary_search_by(|result| result.order().cmp(&order)).is_ok()
        })
    }

    pub fn is_won(&self) -> bool {
        self.game.outcome() == Some(Outcome::Won)
    }

    pub fn skill(&self) -> Option<u32> {
        let grades = self.grades.as_ref().filter(|_| self.is_won())?;
        let optimum = BullsStats::optimum(self.game.rules()).or(grades.first()?.optimum)?;
        Some(skill(optimum, grades.iter().map(|grade| grade.cost)))
    }

    /// The form and the skill, as far as they are worth a mention in a list.
    pub fn details(&self) -> impl Iterator<Item = String> {
        let is_estimate = self.grades.iter().flatten().any(|grade| grade.estimated);
        let skill = self.skill().map(|skill| t::skill_of(words::roughly_if(is_estimate, skill)));
        (!self.form.is_basic()).then(|| form_words::name(self.form)).into_iter().chain(skill)
    }

    pub fn title(&self) -> String {
        let how = if self.is_won() { words::outcome(&self.game) } else { Some(t::gave_up()) };
        sentences([
            Some(self.form.symbols().during(|| words::code(self.game.secret())) + " ·"),
            how,
        ])
    }
}
