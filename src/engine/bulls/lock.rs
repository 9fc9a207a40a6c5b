//! Lock puzzles: a few given clues that one secret fits.

use super::{
    Code, Rules, Turn,
    fitting::first_candidates,
    reasoning::{Claim, Clues, Effort, Facts, Knowledge, Step, Supposition},
};
use crate::engine::{Dice, dice};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    /// One clue at a time is enough.
    #[default]
    Easy,
    /// Clues must be added up or compared.
    Medium,
    /// Something must be supposed.
    Hard,
}

/// Rules with more places or more secrets have no numbered locks, since drawing one would take too
/// long.
pub const MOST_PLACES: usize = 5;
pub const MOST_SECRETS: u32 = 32_768;
/// Under some rules, locks of a level are too rare to find or do not exist.
const MOST_ATTEMPTS: usize = 2_000;
/// A hard lock needs no supposition with more inferences than this.
const MOST_LINKS: usize = 2;

pub fn is_too_large(rules: Rules) -> bool {
    rules.places() > MOST_PLACES || rules.secrets() > MOST_SECRETS
}

/// The lock of this kind with this number. Links rely on it, so it never changes. `None` if the rules
/// are [too large](is_too_large), or no lock of this level turns up.
pub fn numbered(rules: impl Into<Rules>, level: Level, number: u32) -> Option<Clues> {
    let rules = Some(rules.into()).filter(|&rules| !is_too_large(rules))?;
    let kind = rules.places() as u64 * 4 + level as u64;
    let mut dice = dice(kind << 32 | u64::from(number));
    (0..MOST_ATTEMPTS).find_map(|_| attempt(rules, level, Code::draw(rules, &mut dice), &mut dice))
}

/// The lock's level, judged by the reasoning that it needs. `None` unless exactly one secret fits.
pub fn level(lock: &Clues) -> Option<Level> {
    let is_enough = |&level: &Level| is_solvable(lock, level);
    let easier = || [Level::Easy, Level::Medium].into_iter().find(is_enough);
    (lock.fit().len() == 1).then(|| easier().unwrap_or(Level::Hard))
}

/// Whether the reasoning of this level finds the lock's secret. Which lock a number opens depends on
/// it, so it stays as it is when the coach's explanations change.
fn is_solvable(lock: &Clues, level: Level) -> bool {
    let most = if level == Level::Easy { Effort::OneClue } else { Effort::SeveralClues };
    let mut known = Knowledge::of_rules(lock.rules());
    while !known.is_solved() {
        let named = Step::by_rule(lock.turns(), &known, most).map(|step| step.facts);
        match named.or_else(|| (level == Level::Hard).then(|| supposed(lock, &known))?) {
            Some(facts) => known = known.with(facts),
            None => return false,
        }
    }
    true
}

/// What the shortest supposition proves. Ruling out a place hardly helps if the digit will turn out
/// to be out, so only the longest ones are used for that.
fn supposed(lock: &Clues, known: &Knowledge) -> Option<Facts> {
    let all = lock.truth() - known.facts();
    let places = 0..lock.rules().places();
    let idle = places.map(|place| Facts::of(Claim::NotAt(place), all[Claim::Out])).collect();
    (0..=MOST_LINKS).find_map(|links| {
        let wanted = if links < MOST_LINKS { all - idle } else { all };
        let found = Supposition::find(lock.turns(), known, wanted, links, |_| true)?;
        Some(known.news(found.proves()))
    })
}

fn attempt(rules: Rules, wanted: Level, secret: Code, dice: &mut Dice) -> Option<Clues> {
    let lock = |turns: &[Turn]| Clues::fitted_by(vec![secret], rules, turns);
    let is_solvable = |turns: &[Turn]| is_solvable(&lock(turns), wanted);
    let is_unique = |turns: &[Turn]| first_candidates(rules, turns, 2, |_, _| true).len() == 1;
    let mut turns = Vec::new();
    while !is_unique(&turns) || wanted == Level::Easy && !is_solvable(&turns) {
        if turns.len() == rules.places() + 3 {
            return None;
        }
        turns.push(draw_clue(rules, secret, &turns, dice));
    }
    for index in (0..turns.len()).rev() {
        let others = [&turns[..index], &turns[index + 1..]].concat();
        let is_redundant =
            if wanted == Level::Easy { is_solvable(&others) } else { is_unique(&others) };
        if is_redundant {
            turns = others;
        }
    }
    let is_as_wanted = level(&lock(&turns)) == Some(wanted) && is_solvable(&turns);
    (turns.len() >= rules.places() && is_as_wanted).then(|| lock(&turns))
}

/// Draws a new clue. It does not have all the right digits, because that would give the lock away,
/// unless every code has them.
fn draw_clue(rules: Rules, secret: Code, earlier: &[Turn], dice: &mut Dice) -> Turn {
    let uses_all_symbols = !rules.repeats() && rules.symbol_count() == rules.places();
    loop {
        let guess = Code::draw(rules, dice);
        let clue = secret.clue(guess);
        let is_new = guess != secret && earlier.iter().all(|turn| turn.guess != guess);
        if is_new && (clue.right() < rules.places() || uses_all_symbols) {
            return Turn { guess, clue };
        }
    }
}
