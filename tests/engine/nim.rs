use std::collections::HashMap;

use knobel::engine::{dice, nim::*};

pub fn position(heaps: &[u32], max: Option<u32>, last: Last) -> Position {
    Position::new(heaps.to_vec(), Rules { max, last }).unwrap()
}

fn take(heap: usize, count: u32) -> Move {
    Move { heap: heap - 1, count }
}

/// Plays every line to its end, and knows nothing of remainders or columns.
struct Search {
    rules: Rules,
    won: HashMap<Vec<u32>, bool>,
}

impl Search {
    fn winning_moves(&mut self, heaps: &[u32]) -> Vec<Move> {
        let mut moves = Vec::new();
        for heap in 0..heaps.len() {
            for count in 1..=heaps[heap].min(self.rules.max.unwrap_or(u32::MAX)) {
                let mut next = heaps.to_vec();
                next[heap] -= count;
                if !self.is_won(&next) {
                    moves.push(Move { heap, count });
                }
            }
        }
        moves
    }

    fn is_won(&mut self, heaps: &[u32]) -> bool {
        if heaps.iter().all(|&heap| heap == 0) {
            return self.rules.last == Last::Loses;
        }
        if let Some(&won) = self.won.get(heaps) {
            return won;
        }
        let won = !self.winning_moves(heaps).is_empty();
        self.won.insert(heaps.to_vec(), won);
        won
    }
}

/// Every position of one to four heaps of up to 9, under all fourteen rules.
pub fn small_positions() -> impl Iterator<Item = Position> {
    let limits = (1..=6).map(Some).chain([None]);
    limits.flat_map(|max| [(max, Last::Wins), (max, Last::Loses)]).flat_map(|(max, last)| {
        (1..=4).flat_map(move |heaps| {
            (1..10u32.pow(heaps)).map(move |number| {
                let digits: Vec<_> = (0..heaps).map(|at| number / 10u32.pow(at) % 10).collect();
                position(&digits, max, last)
            })
        })
    })
}

#[test]
fn theory_agrees_with_exhaustive_search() {
    let mut searches = HashMap::new();
    let mut checked = 0;
    for position in small_positions() {
        let rules = position.rules();
        let search = searches.entry(rules).or_insert(Search { rules, won: HashMap::new() });
        assert_eq!(position.is_won(), search.is_won(position.heaps()), "{position:?}");
        assert_eq!(
            position.winning_moves(),
            search.winning_moves(position.heaps()),
            "{position:?}"
        );
        checked += 1;
    }
    assert_eq!(checked, 14 * (9 + 99 + 999 + 9999));
}

#[test]
fn winning_moves_match_the_listed_cases() {
    let rows: Vec<_> = include_str!("../data/nim.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 80);
    for row in rows {
        let cells: Vec<_> = row.split('\t').collect();
        let heaps: Vec<u32> = cells[0].split(',').map(|heap| heap.parse().unwrap()).collect();
        let last = if cells[2] == "wins" { Last::Wins } else { Last::Loses };
        let moves = position(&heaps, cells[1].parse().ok(), last).winning_moves();
        let written: Vec<_> = moves.iter().map(|m| format!("{}-{}", m.heap + 1, m.count)).collect();
        assert_eq!(written.join(","), cells[3].replace("none", ""), "{row}");
    }
}

#[test]
fn one_heap_is_lost_at_the_known_numbers() {
    let lost = |max, last| -> Vec<u32> {
        (1..=21).rev().filter(|&n| !position(&[n], Some(max), last).is_won()).collect()
    };
    assert_eq!(lost(3, Last::Wins), [20, 16, 12, 8, 4]);
    assert_eq!(lost(5, Last::Wins), [18, 12, 6]);
    assert_eq!(lost(3, Last::Loses), [21, 17, 13, 9, 5, 1]);
    assert_eq!(position(&[21], Some(3), Last::Wins).winning_moves(), [take(1, 1)]);
}

#[test]
fn several_heaps_have_the_known_winning_moves() {
    let wins = |heaps: &[u32], last| position(heaps, None, last).winning_moves();
    assert_eq!(wins(&[3, 5, 7], Last::Wins), [take(1, 1), take(2, 1), take(3, 1)]);
    assert!(position(&[1, 1, 1], None, Last::Wins).is_won());
    assert!(!position(&[1, 1, 1], None, Last::Loses).is_won());
    assert_eq!(wins(&[2, 1, 1], Last::Wins), [take(1, 2)]);
    assert_eq!(wins(&[2, 1, 1], Last::Loses), [take(1, 1)]);
    let columns = position(&[3, 5, 7], None, Last::Wins).columns();
    let counts: Vec<_> = columns.iter().map(|column| (column.value, column.marks)).collect();
    assert_eq!(counts, [(4, 2), (2, 2), (1, 3)]);
}

#[test]
fn a_game_can_tip_twice() {
    let moves = [take(3, 2), take(2, 1), take(1, 3), take(2, 3), take(3, 3)];
    let game = Game::replay(position(&[3, 4, 5], None, Last::Wins), &moves).unwrap();
    let mistakes = game.mistakes();
    let found: Vec<_> = mistakes.iter().map(|m| (m.ply, m.before.winning_moves())).collect();
    assert_eq!(found, [(0, vec![take(1, 2)]), (1, vec![take(2, 4)])]);
    assert_eq!(game.leaders()[..3], [Seat::First, Seat::Second, Seat::First]);
    assert_eq!(game.winner(), Some(Seat::First));
    assert_eq!(game.rewound(2).position().heaps(), [3, 3, 3]);
}

#[test]
fn a_game_from_a_lost_start_may_never_tip() {
    let game =
        Game::replay(position(&[4], Some(3), Last::Wins), &[take(1, 1), take(1, 3)]).unwrap();
    assert_eq!(game.mistakes(), []);
    assert_eq!(game.leaders(), [Seat::Second; 3]);
}

#[test]
fn misere_with_two_left_refuses_three_loses_two_and_wins_one() {
    let start = position(&[2], Some(3), Last::Loses);
    let winner = |moves: &[Move]| Game::replay(start.clone(), moves).map(|game| game.winner());
    assert_eq!(winner(&[take(1, 3)]), Err((0, MoveError::AtMost(2))));
    assert_eq!(winner(&[take(1, 2)]), Ok(Some(Seat::Second)));
    assert_eq!(winner(&[take(1, 1), take(1, 1)]), Ok(Some(Seat::First)));
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut game = Game::new(position(&[5, 0], Some(3), Last::Wins));
    let untouched = game.clone();
    assert_eq!(game.play(take(1, 0)), Err(MoveError::TakesNothing));
    assert_eq!(game.play(take(1, 4)), Err(MoveError::AtMost(3)));
    assert_eq!(game.play(take(2, 1)), Err(MoveError::AtMost(0)));
    assert_eq!(game.play(take(3, 1)), Err(MoveError::NoSuchHeap));
    assert_eq!(game, untouched);
}

#[test]
fn drawn_starts_are_won_or_lost_as_asked() {
    let mut dice = dice(1);
    for last in [Last::Wins, Last::Loses] {
        for won in [true, false].repeat(200) {
            let limit = Mode::Limit.draw(last, won, &mut dice).unwrap();
            assert_eq!((limit.is_won(), limit.heaps().len()), (won, 1));
            assert!((2..=7).contains(&limit.rules().max.unwrap()));
            let heaps = Mode::Heaps.draw(last, won, &mut dice).unwrap();
            assert_eq!((heaps.is_won(), heaps.rules().max), (won, None));
            assert!((3..=5).contains(&heaps.heaps().len()));
        }
    }
    assert_eq!(Mode::TwentyOne.draw(Last::Loses, true, &mut dice), None);
}
