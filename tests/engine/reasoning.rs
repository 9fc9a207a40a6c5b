//! Steps against a brute force that shares no code with them.

use std::collections::BTreeSet;

use knobel::engine::{
    bulls::{
        Clue, Code, CodeError, Length, Rules, Turn, candidates,
        reasoning::{
            Cases, Cited, Claim, Clues, CluesError, Digits, Disproof, Effort, Elimination, Facts,
            Knowledge, Reason, Rule, Step, TriedCase,
        },
    },
    dice,
};
use rand::RngExt;
use serde_json::{Value, json};

use crate::{cases::has_answer, rounds::simulated};

const LENGTHS: [Length; 2] = [Length::Three, Length::Four];

pub fn turns(text: &str) -> Vec<Turn> {
    let turn = |item: &str| {
        let [guess, bulls, cows] = item.split([':', '-']).collect::<Vec<_>>()[..] else { panic!() };
        let clue = Clue { bulls: bulls.parse().unwrap(), cows: cows.parse().unwrap() };
        Turn { guess: guess.parse().unwrap(), clue }
    };
    text.split(',').map(turn).collect()
}

fn clues(text: &str) -> Result<Clues, CluesError> {
    let turns = turns(text);
    Clues::new(turns[0].guess.length(), &turns)
}

fn holds((claim, digit): (Claim, u8), secret: Code) -> bool {
    match claim {
        Claim::Out => !secret.digits().contains(&digit),
        Claim::In => secret.digits().contains(&digit),
        Claim::NotAt(place) => secret.digits()[place] != digit,
        Claim::At(place) => secret.digits()[place] == digit,
    }
}

/// Each step follows from the clues that it cites and the facts that earlier steps have stated.
pub fn check(rules: impl Into<Rules>, turns: &[Turn], steps: &[Step]) {
    let (mut allowed, mut stated): (Vec<_>, Vec<_>) = (candidates(rules, &[]), Vec::new());
    for step in steps {
        assert!(step.clues.len() <= 3 && !step.facts.is_empty(), "{turns:?} {step:?}");
        match &step.reason {
            Reason::Suppose(supposed) => assert!(supposed.inferences.len() <= 1, "{step:?}"),
            Reason::Table(table) => check_table(table, turns, &allowed),
            Reason::Named(_) => {}
        }
        let fits = |secret: &&Code| step.clues.iter().all(|clue| turns[clue].allows(**secret));
        let left: Vec<_> = allowed.iter().filter(fits).copied().collect();
        for fact in step.facts.iter() {
            assert!(left.iter().all(|&secret| holds(fact, secret)), "{turns:?} {step:?}");
            assert!(!stated.contains(&fact), "{turns:?} {step:?}");
            stated.push(fact);
        }
        allowed.retain(|&secret| step.facts.iter().all(|fact| holds(fact, secret)));
    }
}

/// Every secret that the table's own clue allows has a row, and the clues beside a crossed-out row
/// rule all its secrets out, in the way that they say.
fn check_table(table: &Elimination, turns: &[Turn], allowed: &[Code]) {
    assert!((2..=12).contains(&table.rows.len()), "{table:?}");
    let fits = |clues: Cited, secret| clues.iter().all(|clue| turns[clue].allows(secret));
    for &secret in allowed.iter().filter(|&&secret| fits(table.source, secret)) {
        let is_own = |row: &&TriedCase| {
            row.pattern.matches(secret)
                && has_answer(secret, table.question, &Vec::from_iter(row.answer.iter()))
        };
        let [row] = table.rows.iter().filter(is_own).collect::<Vec<_>>()[..] else {
            panic!("{table:?}")
        };
        let Some(objection) = &row.objection else { continue };
        assert!(!fits(objection.clues, secret), "{table:?}");
        if let Some(Disproof::InParts(parts)) = &objection.proof {
            assert!(parts.rows.iter().all(|row| row.objection.is_some()), "{table:?}");
            check_table(parts, turns, &[secret]);
        }
        if let Some(Disproof::Miscount { kind, is_too_many }) = objection.proof {
            let turn = turns[objection.clues.iter().next().unwrap()];
            let [own, given] = [secret.clue(turn.guess), turn.clue]
                .map(|clue| [clue.bulls + clue.cows, clue.bulls, clue.cows][kind as usize]);
            assert!(if is_too_many { own > given } else { own < given }, "{table:?}");
        }
    }
}

fn true_facts(clues: &Clues) -> Vec<(Claim, u8)> {
    let places =
        (0..clues.rules().places()).flat_map(|place| [Claim::NotAt(place), Claim::At(place)]);
    let facts = places
        .chain([Claim::Out, Claim::In])
        .flat_map(|claim| (0..10).map(move |digit| (claim, digit)));
    facts.filter(|&fact| clues.fit().iter().all(|&secret| holds(fact, secret))).collect()
}

/// Once every place has its digit, it goes without saying that the others are out.
fn reached(steps: &[Step], rules: Rules) -> Knowledge {
    let known = steps.last().map_or(Knowledge::of_rules(rules), Step::then);
    let others = Facts::of(Claim::Out, Digits::ALL - known.facts().placed());
    if known.is_solved() { known.with(others) } else { known }
}

/// Checks the steps of every position of some rounds. Returns the positions, the main facts (in, out
/// or at a place) beyond the rules, those that steps prove, and the steps of each effort.
fn survey(rules: Rules, rounds: u64) -> (usize, usize, usize, [usize; 5]) {
    let (mut positions, mut facts, mut proved, mut efforts) = (0, 0, 0, [0; 5]);
    let given = Facts::given_by(rules);
    for round in (0..rounds).map(|seed| simulated(rules, seed)) {
        for turns in (1..=round.len()).map(|made| &round[..made]) {
            let clues = Clues::new(rules, turns).unwrap();
            let steps = clues.steps();
            check(rules, turns, &steps);
            let before = reached(&steps, rules);
            let last = Cases::of(&clues).and_then(|it| Step::about(it.question, turns, &before));
            last.into_iter().for_each(|last| check(rules, turns, &[&steps[..], &[last]].concat()));
            let known = reached(&steps, rules).facts();
            let mut all = true_facts(&clues);
            all.retain(|&(claim, digit)| {
                !matches!(claim, Claim::NotAt(_)) && !given[claim].contains(digit)
            });
            let told = all.iter().filter(|&&(claim, digit)| known[claim].contains(digit)).count();
            assert!(clues.fit().len() > 1 || turns.len() <= 2 || told == all.len(), "{turns:?}");
            (positions, facts, proved) = (positions + 1, facts + all.len(), proved + told);
            steps.iter().for_each(|step| efforts[step.effort() as usize] += 1);
        }
    }
    (positions, facts, proved, efforts)
}

/// `cargo test --test engine simulated -- --nocapture` prints the table in docs/coach.md.
#[test]
fn over_simulated_rounds_steps_are_right_reach_most_main_facts_and_are_mostly_plain() {
    for length in LENGTHS {
        let (positions, facts, proved, efforts) = survey(length.into(), 400);
        let percent = |part: usize, whole: usize| part as f64 * 100.0 / whole as f64;
        let steps = efforts.iter().sum();
        let (reach, shares) = (percent(proved, facts), efforts.map(|count| percent(count, steps)));
        println!(
            "{length:?}: {positions} positions, {reach:.1}% of {facts} facts; {steps} steps by effort {shares:.1?}%"
        );
        assert!(reach >= 90.0 && shares[Effort::HardTable as usize] <= 1.0);
    }
}

#[test]
fn under_other_rules_steps_are_right_and_reach_most_main_facts() {
    for (name, rounds) in [
        ("4-of-1-6-repeats", 150),
        ("3-repeats", 80),
        ("5-of-1-4-repeats", 60),
        ("6-of-0-3-repeats-no-leading-zero", 25),
        ("3-of-1-9", 40),
        ("4-no-leading-zero", 20),
        ("5-of-1-5", 40),
        ("6-of-1-7", 8),
        ("5", 4),
    ] {
        let (_, facts, proved, _) = survey(name.parse().unwrap(), rounds);
        println!("{name}: {proved} of {facts} facts");
        assert!(proved * 100 >= facts * 80, "{name}: {proved} of {facts}");
    }
}

#[test]
fn two_clues_take_at_most_six_steps() {
    for (name, first, every) in
        [("3", "123", 7), ("4", "1234", 41), ("4-of-1-6-repeats", "1123", 11)]
    {
        let rules: Rules = name.parse().unwrap();
        let all = candidates(rules, &[]);
        let guesses =
            all.iter().step_by(every).map(|&second| [rules.parse_code(first).unwrap(), second]);
        for guesses in guesses {
            let answers: BTreeSet<_> =
                all.iter().map(|secret| guesses.map(|it| secret.clue(it))).collect();
            for answers in answers {
                let turns = [0, 1].map(|at| Turn { guess: guesses[at], clue: answers[at] });
                let steps = Clues::new(rules, &turns).unwrap().steps();
                assert!(steps.len() <= 6, "{turns:?}");
                // Under the classic rules, six are enough for a sole secret too.
                let is_sole = rules.is_classic() && candidates(rules, &turns).len() == 1;
                assert!(!is_sole || steps.last().unwrap().then().is_solved(), "{turns:?}");
            }
        }
    }
}

#[test]
fn with_repeats_two_clues_add_up_to_the_whole_secret() {
    let turn = |digits: [u8; 4], bulls, cows| Turn {
        guess: Code::with_repeats(&digits).unwrap(),
        clue: Clue { bulls, cows },
    };
    let turns = [turn([1, 1, 2, 2], 1, 1), turn([3, 3, 4, 4], 1, 1)];
    let clues = Clues::new(Rules::with_repeats(Length::Four, 1..=6).unwrap(), &turns).unwrap();
    let step = clues.steps().remove(0);
    let out = Vec::from_iter(step.facts[Claim::Out].iter());
    assert_eq!((step.reason, out), (Reason::Named(Rule::AddsUp), vec![5, 6]));
}

#[test]
fn under_large_rules_a_conflict_has_no_idle_clue() {
    let conflict = clues("01234:0-1,56789:0-0,13579:1-1,02468:0-2,97531:0-3");
    let Err(CluesError::Conflict(named)) = conflict else { panic!("{conflict:?}") };
    assert_eq!(Vec::from_iter(named.iter()), [0, 1]);
}

#[test]
fn any_list_of_clues_gives_right_steps_or_a_smallest_conflict() {
    let mut conflicts = BTreeSet::new();
    for (seed, length) in (0..600).zip(LENGTHS.into_iter().cycle()) {
        let mut dice = dice(seed);
        let secret = Code::draw(length, &mut dice);
        let count = if seed % 20 < 2 { 50 } else { dice.random_range(0..9) };
        let turns: Vec<_> = (0..count)
            .map(|_| {
                let is_mistaken = dice.random_range(0..12) == 0;
                let [guess, other] = [(); 2].map(|()| Code::draw(length, &mut dice));
                Turn { guess, clue: if is_mistaken { other } else { secret }.clue(guess) }
            })
            .collect();
        let fits = |chosen: &[Turn]| {
            Code::all(length).any(|code| chosen.iter().all(|turn| turn.allows(code)))
        };
        match Clues::new(length, &turns) {
            Ok(clues) => check(length, &turns, &clues.steps()),
            Err(CluesError::Conflict(named)) => {
                assert!(!fits(&named.iter().map(|clue| turns[clue]).collect::<Vec<_>>()));
                conflicts.insert(named.len());
                let subsets = (0..1u32 << count.min(8))
                    .filter(|set| set.count_ones() as usize + 1 == named.len());
                for set in subsets {
                    let smaller =
                        (0..8).filter(|clue| set >> clue & 1 == 1).map(|clue| turns[clue]);
                    assert!(fits(&smaller.collect::<Vec<_>>()), "{turns:?}");
                }
            }
            Err(other) => panic!("{other}"),
        }
    }
    assert!(conflicts.len() >= 3, "conflicts of several sizes were drawn");
}

#[test]
fn steps_and_cases_hold_all_that_follows_from_the_listed_clues() {
    for line in include_str!("../data/clues.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let clues = match clues(case["clues"].as_str().unwrap()) {
            Err(CluesError::Conflict(_)) if case["fit"] == 0 => continue,
            clues => clues.unwrap(),
        };
        let known = reached(&clues.steps(), clues.rules());
        let known = Cases::of(&clues).map_or(known, |cases| {
            let mut shown = candidates(clues.rules(), &[]);
            shown.retain(|&code| {
                cases.all().any(|case| case.secrets.contains(&code) && case.pattern.matches(code))
            });
            known.with(Facts::shared_by(clues.rules(), shown))
        });
        let written =
            |digits: Digits| -> String { digits.iter().map(|digit| digit.to_string()).collect() };
        let places: Vec<_> =
            (0..clues.rules().places()).map(|place| written(known.possible_at(place))).collect();
        assert_eq!(
            json!([
                clues.fit().len(),
                written(known.digits(Claim::Out)),
                written(known.digits(Claim::In)),
                places
            ]),
            json!([case["fit"], case["out"], case["in"], case["places"]]),
            "{line}"
        );
    }
}

#[test]
fn the_newspaper_locks_open() {
    assert_eq!(clues("682:1-0,614:0-1").unwrap().fit().len(), 30);
    for (text, secret) in [
        ("682:1-0,614:0-1,206:0-2,738:0-0,780:0-1", "042"),
        ("682:1-0,614:0-1,206:0-2", "042"),
        ("147:0-1,189:1-0,964:0-2,523:0-0,286:0-1", "679"),
    ] {
        let clues = clues(text).unwrap();
        let steps = clues.steps();
        check(Length::Three, clues.turns(), &steps);
        let known = steps.last().unwrap().then();
        assert_eq!(
            Code::all(Length::Three).filter(|&code| known.allows(code)).collect::<Vec<_>>(),
            [secret.parse().unwrap()]
        );
    }
}

#[test]
fn the_plainest_step_comes_first_and_takes_all_its_facts() {
    let first = |text| {
        let step = clues(text).unwrap().steps().remove(0);
        (step.reason, step.clues.iter().collect::<Vec<_>>(), step.facts.iter().count())
    };
    assert_eq!(first("682:1-0,614:0-1,738:0-0"), (Reason::Named(Rule::Miss), vec![2], 3));
    assert_eq!(first("682:1-0,614:0-1"), (Reason::Named(Rule::NoBulls), vec![1], 3));
    assert_eq!(first("012:1-1,345:1-0"), (Reason::Named(Rule::AddsUp), vec![0, 1], 4));
    assert_eq!(first("012:1-1,016:1-0"), (Reason::Named(Rule::ChangedDigits), vec![0, 1], 2));
}

#[test]
fn too_many_clues_and_mixed_lengths_are_refused() {
    assert_eq!(clues(&["012:0-1"; 51].join(",")), Err(CluesError::TooMany));
    assert_eq!(clues("012:0-1,3456:0-1"), Err(CluesError::Guess(CodeError::Length)));
}
