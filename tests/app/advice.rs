//! The coach's advice over simulated rounds: it never contradicts itself, and its rules lead to good
//! guesses. `cargo test --test app advice:: -- --nocapture` prints the tables in docs/coach.md.

use std::collections::BTreeMap;

use knobel::{
    app::{
        base::choices::{Habit, Lang, Notation},
        bulls::{KeyMoment, SolverQueue, SolverRequest, SolverResponse, Verdict},
        display::Tone,
        text::speak,
    },
    engine::{
        bulls::{
            Code, Game, Length, Rules, Turn,
            advice::{FINE, Maxim},
            candidates,
            reasoning::Clues,
            solver::{Solver, table},
        },
        dice,
    },
};
use rand::{RngExt, seq::IndexedRandom};

use crate::clue_text::sheet;

/// A round in which three guesses in four could be the secret, or all under strict rules.
fn round(rules: Rules, seed: u64) -> Game {
    let dice = &mut dice(seed);
    let mut game = Game::under(rules, Code::draw(rules, dice)).unwrap();
    while game.outcome().is_none() {
        let fitting = *candidates(rules, game.turns()).choose(dice).unwrap();
        _ = game.guess(if dice.random_ratio(1, 4) { Code::draw(rules, dice) } else { fitting });
    }
    game
}

fn answer(queue: &mut SolverQueue, request: &SolverRequest) -> SolverResponse {
    queue.ask(request, table::text(request.rules.parse().unwrap()));
    std::iter::from_fn(|| queue.is_busy().then(|| queue.work())).flatten().last().unwrap()
}

fn cost(solver: &mut Solver, clues: &Clues, guess: Code) -> f64 {
    solver.price(clues.turns(), Turn { guess, clue: clues.fit()[0].clue(guess) }).unwrap().cost()
}

#[test]
fn the_advised_guess_obeys_its_rule_the_played_one_does_not_and_a_best_one_gets_no_lesson() {
    speak(Lang::En);
    for (name, rounds) in [
        ("3", 200),
        ("4", 100),
        ("4-of-1-6-repeats", 50),
        ("3-of-1-9-strict", 30),
        ("3-no-leading-zero", 30),
    ] {
        let rules: Rules = name.parse().unwrap();
        let (mut queue, mut solver, mut counts) =
            (SolverQueue::default(), Solver::new(rules), BTreeMap::new());
        for game in (0..rounds).map(|seed| round(rules, seed)) {
            let costs = answer(&mut queue, &SolverRequest::review(&game)).prices;
            for (index, own) in costs.iter().enumerate().skip(1).filter(|(_, it)| it.exact) {
                let (clues, played) =
                    (Clues::new(rules, &game.turns()[..index]).unwrap(), game.turns()[index].guess);
                let said = match &own.lesson {
                    Some(lesson) => {
                        let advised = lesson.guess().unwrap();
                        assert!(lesson.maxim.is_obeyed_by(advised, &clues), "{game:?}");
                        assert!(!lesson.maxim.is_obeyed_by(played, &clues), "{game:?}");
                        assert!(
                            own.guesses() >= FINE && game.rewound(index).check(advised).is_ok()
                        );
                        // So the advised guess would get no lesson itself.
                        let left = cost(&mut solver, &clues, advised);
                        assert!(left < FINE && 2.0 * left <= own.guesses() + 1e-4, "{game:?}");
                        "a rule"
                    }
                    None if own.cost == 0 => "best",
                    None if Verdict::of(own) == Verdict::Good => "fine",
                    None => "no rule",
                };
                *counts.entry(said).or_insert(0) += 1;
            }
            let Some(moment) = KeyMoment::of(&game, &costs) else { continue };
            assert!(
                moment.verdict != Verdict::Best
                    || moment.better.is_none() && moment.habit().is_none()
            );
            if let Some((better, _)) = &moment.better {
                let (_, request) = moment.attempt(better.guess, Notation::BullsCows).unwrap();
                let tried = &answer(&mut queue, &request).prices[0];
                assert_eq!(moment.judge(better.guess, tried).tone, Tone::Good);
                let again = moment.judge(moment.played.guess, &costs[moment.index]);
                assert_eq!(again.tone, Tone::Bad, "{game:?}");
            }
        }
        println!("{name}: {counts:?}");
        assert!(counts["a rule"] > 4 * counts.get("no rule").unwrap_or(&0), "{name}: {counts:?}");
    }
}

#[test]
fn in_new_positions_each_rule_leads_to_a_good_guess() {
    const POSITIONS: usize = 50;
    const GUESSES: usize = 6;
    let (mut solver, dice) = (Solver::new(Length::Four), &mut dice(7));
    let all = candidates(Length::Four, &[]);
    for habit in [Habit::Fit, Habit::Cases, Habit::Second, Habit::Probe] {
        let (mut obeying, mut others) = (Vec::new(), Vec::new());
        for _ in 0..POSITIONS {
            let question =
                habit.draw(if habit == Habit::Cases { 1 } else { 2 }, Length::Four, dice, |_| true);
            let (maxim, clues) = (question.maxim().unwrap(), &question.clues);
            let obeys = maxim.test(clues);
            // A player who has not got the rule still has the earlier ones.
            let before = if maxim == Maxim::Fit { &all } else { clues.fit() };
            let own: Vec<_> = all.iter().copied().filter(|&guess| obeys(guess)).collect();
            for _ in 0..GUESSES {
                obeying.push(cost(&mut solver, clues, *own.choose(dice).unwrap()));
                others.push(cost(&mut solver, clues, *before.choose(dice).unwrap()));
            }
        }
        let good = 100 * obeying.iter().filter(|&&cost| cost < 0.25).count() / obeying.len();
        let [with, without] = [obeying, others].map(|it| it.iter().sum::<f64>() / it.len() as f64);
        println!(
            "{habit:?}: {good}% good; mean cost {with:.3} with the rule, {without:.3} without"
        );
        assert!(with < without && good >= 80, "{habit:?}");
    }
}

#[test]
fn the_next_guess_is_a_best_one_and_is_told_by_its_shape_and_purpose() {
    speak(Lang::En);
    let mut queue = SolverQueue::default();
    for (text, words) in [
        (
            "1234:3-0",
            "0135. Start from 1234: keep one in place, move one, and bring in two other digits. It can get 7 different answers, and leaves at most 9 of the 24 secrets. It cannot win itself.",
        ),
        (
            "012:2-0,013:2-0",
            "456. It tries 4, 5 and 6 in one go, and the secrets differ in those. It can get 3 different answers, and leaves at most 3 of the 6 secrets. It cannot win itself.",
        ),
        (
            "012:0-2,345:0-0,016:0-1,207:1-1",
            "280. Start from 207: keep one in place, move one, and bring in one other digit. Each secret would answer it differently. It could win at once.",
        ),
    ] {
        let (findings, clues) = (sheet(text).answer().unwrap(), sheet(text).clues().unwrap());
        let response = answer(&mut queue, findings.request.as_ref().unwrap());
        assert_eq!(cost(&mut Solver::new(clues.rules()), &clues, response.guesses()[0]), 0.0);
        assert_eq!(
            findings.advice(Some(&response)).spoken(),
            format!("The best next guess is {words}")
        );
    }
}
