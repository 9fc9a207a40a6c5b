//! The course, as simulated pupils who have only pencil and paper. None of them asks the solver.
//! `cargo test --test app each_lesson -- --nocapture` prints the table in docs/coach.md.

use knobel::{
    app::{
        base::choices::{Choice, Habit},
        bulls::COURSE_AVERAGES,
    },
    engine::{
        Dice,
        bulls::{
            Clue, Code, Length, Turn,
            advice::{FEW_SECRETS, Parting},
            candidates,
            reasoning::{Cases, Clues, Effort, Facts, Knowledge},
            review::wrong_clues,
        },
        dice,
    },
};
use rand::seq::IndexedRandom;

/// Each pupil plays every secret so many times, with other random choices.
const RUNS: u64 = 8;
/// So many ideas are checked against the clues before a pupil's patience ends.
const IDEAS: usize = 10;

/// The lessons that a pupil has had.
struct Pupil(&'static [Habit]);

/// What a pupil has written down.
#[derive(Clone)]
struct Paper {
    turns: Vec<Turn>,
    notes: Knowledge,
    /// The codes that the notes allow, and that were not tried.
    ideas: Vec<Code>,
}

fn code(text: &str) -> Code {
    text.parse().unwrap()
}

impl Pupil {
    fn knows(&self, habit: Habit) -> bool {
        self.0.contains(&habit)
    }

    fn guess(&self, paper: &mut Paper, dice: &mut Dice) -> Code {
        let Some(first) = paper.turns.first() else { return code("1234") };
        let (is_second, right) = (paper.turns.len() == 1, first.clue.right());
        if is_second && right < 4 && !self.knows(Habit::Fit) {
            return code("5678");
        }
        if is_second && right == 3 && self.knows(Habit::Second) {
            return code(if first.clue.bulls > 0 { "1025" } else { "0512" });
        }
        let clues = Clues::new(Length::Four, &paper.turns).unwrap();
        match self.knows(Habit::Cases).then(|| (clues.fit(), Cases::of(&clues))) {
            Some((&[secret], _)) => secret,
            Some((fit, Some(cases))) => self.guess_from(&cases, fit, dice),
            _ => self.guess_from_notes(paper, &clues, dice),
        }
    }

    fn guess_from_notes(&self, paper: &mut Paper, clues: &Clues, dice: &mut Dice) -> Code {
        let effort = if self.knows(Habit::Add) { Effort::SeveralClues } else { Effort::OneClue };
        let last = clues.steps_towards(Facts::NONE, paper.notes, effort).last();
        let Paper { turns, notes, ideas } = paper;
        *notes = last.map_or(*notes, |step| step.then());
        ideas.retain(|&idea| notes.allows(idea) && turns.iter().all(|turn| turn.guess != idea));
        let tried = (0..if self.knows(Habit::Fit) { IDEAS } else { 1 })
            .map(|_| *ideas.choose(dice).unwrap());
        tried.min_by_key(|&idea| wrong_clues(turns, idea).count()).unwrap()
    }

    fn guess_from(&self, cases: &Cases, fit: &[Code], dice: &mut Dice) -> Code {
        let mut pick = |secrets: &[Code]| *secrets.choose(dice).unwrap();
        let from_largest = pick(&cases.largest()[0]);
        if !self.knows(Habit::Probe) || fit.len() > FEW_SECRETS {
            return from_largest;
        }
        // One idea from each case is held against the few secrets.
        let ideas = cases.all().map(|case| pick(&case.secrets)).chain([from_largest]);
        ideas.max_by_key(|&idea| Parting::of(idea, fit)).unwrap()
    }

    /// The guesses that all these secrets take together. The choices depend only on the run and the
    /// clues, so that two pupils differ by their habits and not by their luck.
    fn total(&self, mut paper: Paper, secrets: &[Code], seed: u64) -> usize {
        let guess = self.guess(&mut paper, &mut dice(seed));
        let after = |(branch, clue): (u64, Clue)| {
            let turn = Turn { guess, clue };
            let left: Vec<_> = secrets.iter().copied().filter(|&it| turn.allows(it)).collect();
            (!left.is_empty() && !turn.solves()).then(|| {
                let turns = [&paper.turns[..], &[turn]].concat();
                self.total(
                    Paper { turns, ..paper.clone() },
                    &left,
                    seed.wrapping_mul(16).wrapping_add(branch),
                )
            })
        };
        secrets.len() + (1..).zip(Clue::all(Length::Four)).filter_map(after).sum::<usize>()
    }

    fn average(&self) -> f64 {
        let all = candidates(Length::Four, &[]);
        let blank = Paper {
            turns: Vec::new(),
            notes: Knowledge::of_rules(Length::Four.into()),
            ideas: all.clone(),
        };
        let total: usize = (1..=RUNS).map(|run| self.total(blank.clone(), &all, run)).sum();
        total as f64 / (RUNS as f64 * all.len() as f64)
    }
}

#[test]
fn each_lesson_lowers_the_average_by_what_it_says_and_the_course_reaches_5_40() {
    let averages: Vec<_> =
        (0..=Habit::ALL.len()).map(|had| Pupil(&Habit::ALL[..had]).average()).collect();
    println!("before the course, and after {:?}: {averages:.3?}", Habit::ALL);
    assert!(averages.is_sorted_by(|before, after| before > after));
    assert!(averages[Habit::ALL.len()] <= 5.40);
    assert_eq!(
        Vec::from_iter(averages.iter().map(|it| (it * 100.0).round() as u32)),
        COURSE_AVERAGES
    );
}
