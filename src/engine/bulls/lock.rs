//! Lock puzzles: a few given clues that one secret fits.

use super::{
    Code, Length, Turn,
    reasoning::{Clues, Effort},
    review::wrong_clues,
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

/// The lock of this kind with this number. Links rely on it, so it never changes.
pub fn numbered(length: Length, level: Level, number: u32) -> Clues {
    let kind = length.digits() as u64 * 4 + level as u64;
    let mut dice = dice(kind << 32 | u64::from(number));
    let secrets: Vec<_> = Code::all(length).collect();
    loop {
        if let Some(lock) = attempt(&secrets, level, Code::draw(length, &mut dice), &mut dice) {
            return lock;
        }
    }
}

/// The lock's level, judged by the reasoning that it needs. `None` unless exactly one secret fits.
pub fn level(lock: &Clues) -> Option<Level> {
    let is_enough = |&level: &Level| lock.way_to_secret(effort_of(level)).is_some();
    let easier = || [Level::Easy, Level::Medium].into_iter().find(is_enough);
    (lock.fit().len() == 1).then(|| easier().unwrap_or(Level::Hard))
}

fn effort_of(level: Level) -> Effort {
    match level {
        Level::Easy => Effort::OneClue,
        Level::Medium => Effort::SeveralClues,
        Level::Hard => Effort::Suppose,
    }
}

fn attempt(secrets: &[Code], wanted: Level, secret: Code, dice: &mut Dice) -> Option<Clues> {
    let length = secret.length();
    let lock = |turns: &[Turn]| Clues::fitted_by(vec![secret], length, turns);
    let is_solvable = |turns: &[Turn]| lock(turns).way_to_secret(effort_of(wanted)).is_some();
    let (mut turns, mut fit) = (Vec::new(), secrets.to_vec());
    while fit.len() > 1 || wanted == Level::Easy && !is_solvable(&turns) {
        if turns.len() == length.digits() + 3 {
            return None;
        }
        let turn = draw_clue(secret, &turns, dice);
        fit.retain(|&code| turn.allows(code));
        turns.push(turn);
    }
    for index in (0..turns.len()).rev() {
        let others = [&turns[..index], &turns[index + 1..]].concat();
        let is_redundant = match wanted {
            Level::Easy => is_solvable(&others),
            _ => secrets
                .iter()
                .all(|&code| code == secret || wrong_clues(&others, code).next().is_some()),
        };
        if is_redundant {
            turns = others;
        }
    }
    let is_as_wanted = level(&lock(&turns)) == Some(wanted) && is_solvable(&turns);
    (turns.len() >= length.digits() && is_as_wanted).then(|| lock(&turns))
}

/// Draws a new clue. It never has all the right digits, because that would give the lock away.
fn draw_clue(secret: Code, earlier: &[Turn], dice: &mut Dice) -> Turn {
    loop {
        let guess = Code::draw(secret.length(), dice);
        let clue = secret.clue(guess);
        let is_new = earlier.iter().all(|turn| turn.guess != guess);
        if is_new && usize::from(clue.bulls + clue.cows) < secret.length().digits() {
            return Turn { guess, clue };
        }
    }
}
