//! A mistake of the player's as a question, in a disguise that keeps its answer from being remembered.

use rand::seq::SliceRandom;

use super::question::{HabitQuestion, QuestionKind};
use crate::{
    app::bulls::coach::request::read_turns,
    engine::{
        Dice,
        bulls::{
            Code, Rules, Turn,
            advice::{FEW_SECRETS, Maxim, example},
            reasoning::Clues,
        },
    },
};

/// So many disguises are tried for one under which the old answer is wrong.
const TRIES: usize = 20;

/// Other names for the digits, and another order of the places. Every clue stays the same.
struct Disguise {
    digits: [u8; 10],
    places: Vec<usize>,
}

impl Disguise {
    fn draw(rules: Rules, dice: &mut Dice) -> Self {
        // The rule against a leading 0 singles out that digit and that place.
        let fixed = usize::from(rules.bars_leading_zero());
        let (first, last) =
            (usize::from(*rules.symbols().start()), usize::from(*rules.symbols().end()));
        let (mut digits, mut places) =
            (std::array::from_fn(|digit| digit as u8), Vec::from_iter(0..rules.places()));
        digits[first + fixed..=last].shuffle(dice);
        places[fixed..].shuffle(dice);
        Self { digits, places }
    }

    fn of(&self, code: Code) -> Code {
        let digits =
            self.places.iter().map(|&place| self.digits[usize::from(code.digits()[place])]);
        Code::with_repeats(&Vec::from_iter(digits)).expect("it has as many digits as a code")
    }
}

impl HabitQuestion {
    /// `advised` is the guess that obeyed the maxim after these clues. `None` if they make no sense.
    pub fn again(
        rules: Rules,
        clues: &str,
        maxim: Maxim,
        advised: &str,
        dice: &mut Dice,
    ) -> Option<Self> {
        let (turns, advised) = (read_turns(clues, rules)?, rules.parse_code(advised).ok()?);
        if turns.is_empty() || turns.iter().any(|turn| turn.solves()) {
            return None;
        }
        let mut disguised = || {
            let disguise = Disguise::draw(rules, dice);
            let turns = turns.iter().map(|&turn| Turn { guess: disguise.of(turn.guess), ..turn });
            Some((Clues::new(rules, &Vec::from_iter(turns)).ok()?, disguise.of(advised)))
        };
        let mut found = disguised()?;
        if matches!(maxim, Maxim::Part(_)) && found.0.fit().len() > FEW_SECRETS {
            return None;
        }
        for _ in 1..TRIES {
            if !maxim.is_obeyed_by(advised, &found.0) {
                break;
            }
            found = disguised()?;
        }
        let (clues, answer) = found;
        // Of equally good questions, the cases may now take another.
        let answer = Some(answer)
            .filter(|&it| maxim.is_obeyed_by(it, &clues))
            .or_else(|| example(maxim, &clues))?;
        Some(Self { clues, kind: QuestionKind::Play(maxim, answer), lead: None })
    }
}
