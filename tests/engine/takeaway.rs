//! Each take-away rule against a search that shares no code with it, and against known values.

use std::collections::HashMap;

use knobel::engine::{
    dice,
    nim::{Last, Level, Seat},
    takeaway::{AnyRule, Game, Kind, Move, Position, Proof, Repeat, Source, Terms},
};

fn rule(name: &str, counts: &[u32], last: Last) -> AnyRule {
    Kind::named(name).unwrap().rule(Terms { counts: counts.to_vec(), max: None, last }).unwrap()
}

fn written(moves: impl IntoIterator<Item = Move>) -> Vec<String> {
    let write = |Move { from, count }| match from {
        Source::Heap(heap) => format!("{}-{count}", heap + 1),
        Source::Both => format!("both-{count}"),
        Source::Row { .. } => panic!("rows have tests of their own"),
    };
    moves.into_iter().map(write).collect()
}

/// The heaps, and what the move before took.
type State = (Vec<u32>, u32);

struct Search {
    name: &'static str,
    counts: Vec<u32>,
    last: Last,
    known: HashMap<State, bool>,
}

impl Search {
    fn moves(&self, (heaps, latest): &State) -> Vec<(String, State)> {
        let mut moves = Vec::new();
        for (heap, &stones) in heaps.iter().enumerate() {
            for count in 1..=stones {
                let is_legal = match self.name {
                    "set" => self.counts.contains(&count),
                    "fibonacci" if *latest == 0 => count < stones,
                    "fibonacci" => count <= 2 * latest,
                    _ => true,
                };
                let mut left = heaps.clone();
                left[heap] -= count;
                let latest = if self.name == "fibonacci" { count } else { 0 };
                moves.extend(is_legal.then(|| (format!("{}-{count}", heap + 1), (left, latest))));
            }
        }
        if let ("wythoff", &[one, other]) = (self.name, &heaps[..]) {
            let both = |count| (format!("both-{count}"), (vec![one - count, other - count], 0));
            moves.extend((1..=one.min(other)).map(both));
        }
        moves
    }

    fn is_won(&mut self, state: &State) -> bool {
        if let Some(&known) = self.known.get(state) {
            return known;
        }
        let moves = self.moves(state);
        let is_won = moves.is_empty() && self.last == Last::Loses
            || moves.iter().any(|(_, next)| !self.is_won(next));
        self.known.insert(state.clone(), is_won);
        is_won
    }

    fn check(&mut self, position: &Position, state: &State) {
        let moves = self.moves(state);
        let legal: Vec<_> = moves.iter().map(|(name, _)| name.clone()).collect();
        let wins: Vec<_> = moves
            .into_iter()
            .filter(|(_, next)| !self.is_won(next))
            .map(|(name, _)| name)
            .collect();
        assert_eq!(
            (written(position.moves()), written(position.winning_moves()), position.is_won()),
            (legal, wins, self.is_won(state)),
            "{position:?}"
        );
    }
}

/// Checks every start up to these heaps, and every position that is one move away.
fn agrees_with_search(name: &'static str, counts: &[u32], last: Last, largest: &[u32]) {
    let mut search = Search { name, counts: counts.to_vec(), last, known: HashMap::new() };
    let starts = largest.iter().fold(vec![Vec::new()], |starts, &most| {
        let longer = |start: &Vec<u32>| {
            (0..=most).map(|heap| [&start[..], &[heap]].concat()).collect::<Vec<_>>()
        };
        starts.iter().flat_map(longer).collect()
    });
    let rule = rule(name, counts, last);
    for heaps in starts {
        let (start, state) = (Position::new(heaps.clone(), rule.clone()), (heaps, 0));
        let next = search.moves(&state);
        assert_eq!(start.is_ok(), !next.is_empty(), "{state:?}");
        if let Ok(start) = start {
            search.check(&start, &state);
            for (step, (_, next)) in start.moves().zip(next) {
                search.check(&start.after(step).unwrap(), &next);
            }
        }
    }
}

#[test]
fn every_set_of_small_counts_agrees_with_the_search() {
    for members in 1..1 << 7 {
        let counts: Vec<_> = (1..=7).filter(|count| members >> (count - 1) & 1 == 1).collect();
        for last in [Last::Wins, Last::Loses] {
            agrees_with_search("set", &counts, last, &[60]);
            agrees_with_search("set", &counts, last, &[9, 8]);
        }
    }
}

#[test]
fn sets_agree_with_the_search_at_their_limits() {
    let widest: Vec<_> = (1..=20).map(|step| step * step / 4 + u32::from(step < 2)).collect();
    for last in [Last::Wins, Last::Loses] {
        agrees_with_search("set", &widest, last, &[1000]);
        agrees_with_search("set", &[1, 3, 4], last, &[4, 5, 3, 6]);
        agrees_with_search("set", &[2, 7, 20], last, &[2, 20, 2, 20]);
    }
}

#[test]
fn fibonacci_nim_agrees_with_the_search() {
    agrees_with_search("fibonacci", &[], Last::Wins, &[100]);
}

#[test]
fn wythoffs_game_agrees_with_the_search() {
    for last in [Last::Wins, Last::Loses] {
        agrees_with_search("wythoff", &[], last, &[22, 22]);
    }
}

#[test]
fn wythoffs_largest_pairs_follow_the_golden_ratio() {
    let corner = Position::new(vec![1000, 1000], rule("wythoff", &[], Last::Wins)).unwrap();
    let Proof::Grid(mut pairs) = corner.proof() else { panic!() };
    pairs.retain(|[one, other]| one <= other);
    let smaller = |gap: u32| (gap + (5 * gap * gap).isqrt()) / 2;
    assert_eq!(pairs, (0..=382).map(|gap| [smaller(gap), smaller(gap) + gap]).collect::<Vec<_>>());
}

#[test]
fn the_known_winning_moves_match() {
    let numbers =
        |text: &str| text.split(',').filter_map(|number| number.parse().ok()).collect::<Vec<_>>();
    let rows: Vec<_> = include_str!("../data/takeaway.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 60);
    for row in rows {
        let [name, counts, heaps, last, wins] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!()
        };
        let last = if last == "loses" { Last::Loses } else { Last::Wins };
        let start = Position::new(numbers(heaps), rule(name, &numbers(counts), last)).unwrap();
        assert_eq!(written(start.winning_moves()).join(","), wins.replace("none", ""), "{row}");
    }
}

#[test]
fn a_strip_has_the_known_lost_numbers_and_their_repeat() {
    let squares = [1, 4, 9, 16, 25, 36, 49];
    for (counts, last, known, period) in [
        (&[1, 2, 4][..], Last::Wins, &[0, 3, 6, 9][..], Some(3)),
        (&[1, 3, 5], Last::Wins, &[0, 2, 4, 6], Some(2)),
        (&[1, 3, 4], Last::Wins, &[0, 2, 7, 9, 14, 16], Some(7)),
        (&[1, 3, 4], Last::Loses, &[1, 3, 8, 10], Some(7)),
        (&[2, 3, 7], Last::Wins, &[0, 1, 5, 6, 10, 11], Some(5)),
        (&[2, 3, 7], Last::Loses, &[2, 3, 7, 8], Some(5)),
        (&squares, Last::Wins, &[0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39, 44, 52], None),
    ] {
        let start = Position::new(vec![60], rule("set", counts, last)).unwrap();
        let Proof::Strip { lost, repeat } = start.proof() else { panic!() };
        let lost: Vec<_> = (0..).filter(|&stones| lost[stones]).take(known.len()).collect();
        assert_eq!(
            (&lost[..], repeat),
            (known, period.map(|period| Repeat { from: 0, period })),
            "{counts:?}"
        );
    }
}

#[test]
fn hard_wins_every_won_start_and_each_level_beats_the_one_below() {
    for rule in [
        rule("set", &[1, 3, 4], Last::Wins),
        rule("set", &[2, 3, 7], Last::Loses),
        rule("fibonacci", &[], Last::Wins),
        rule("wythoff", &[], Last::Wins),
        rule("wythoff", &[], Last::Loses),
    ] {
        let dice = &mut dice(1);
        let mut wins = |stronger: Level, weaker: Level| {
            let mut wins = 0;
            for seat in [Seat::First, Seat::Second].repeat(150) {
                let mut game = Game::new(Position::new(rule.draw(dice), rule.clone()).unwrap());
                while let Some(step) = game
                    .position()
                    .choice(if game.turn() == seat { stronger } else { weaker }, dice)
                {
                    game.play(step).unwrap();
                }
                let has_won = game.winner() == Some(seat);
                assert!(has_won || stronger != Level::Hard || !game.leaders().contains(&seat));
                wins += u32::from(has_won);
            }
            wins
        };
        let of_300 = [wins(Level::Hard, Level::Medium), wins(Level::Medium, Level::Easy)];
        assert!(of_300.iter().all(|&wins| wins > 180), "{rule:?}: {of_300:?}");
    }
}

#[test]
fn the_safe_positions_of_a_search_are_lost_and_within_the_heaps() {
    let rule = rule("set", &[1, 3, 4], Last::Loses);
    let Proof::Searched(safe) = Position::new(vec![2, 9, 5], rule.clone()).unwrap().proof() else {
        panic!()
    };
    assert_eq!(safe.len(), 6);
    for heaps in safe {
        assert!(heaps.iter().zip([2, 9, 5]).all(|(&heap, most)| heap <= most), "{heaps:?}");
        assert!(!Position::new(heaps, rule.clone()).unwrap().is_won());
    }
}
