//! The rules with rows that split, against a search that shares no code with them.

use std::collections::{HashMap, HashSet};

use knobel::engine::{
    Dice, dice,
    nim::{Last, Level, Seat},
    takeaway::{
        AnyRule, Game, Kind, MAX_SEARCHED_PIECES, Move, MoveError, Position, Row, SetupError, Terms,
    },
};
use rand::seq::IndexedRandom;

const BOTH: [Kind; 2] = [Kind::Sticks, Kind::Kayles];
const LASTS: [Last; 2] = [Last::Wins, Last::Loses];

fn rule(kind: Kind, last: Last) -> AnyRule {
    kind.rule(Terms { last, ..Terms::default() }).unwrap()
}

fn start(kind: Kind, last: Last, rows: &[u32]) -> Position {
    Position::new(rows.to_vec(), rule(kind, last)).unwrap()
}

/// The whole table as one text, with `|` for a piece, `.` for a gap, and a space between rows.
fn drawn(position: &Position) -> String {
    let row = |row: &Row| -> String {
        (0..row.places()).map(|place| if row.stands(place) { '|' } else { '.' }).collect()
    };
    position.rows().iter().map(row).collect::<Vec<_>>().join(" ")
}

struct Search {
    most: usize,
    last: Last,
    known: HashMap<Vec<usize>, bool>,
}

impl Search {
    fn new(kind: Kind, last: Last) -> Self {
        Self { most: if kind == Kind::Kayles { 2 } else { 99 }, last, known: HashMap::new() }
    }

    fn next(&self, table: &str) -> Vec<String> {
        let spans =
            (0..table.len()).flat_map(|at| (1..=self.most).map(move |count| at..at + count));
        let legal = spans.filter(|span| table.get(span.clone()) == Some(&"|".repeat(span.len())));
        legal
            .map(|span| {
                [&table[..span.start], &".".repeat(span.len()), &table[span.end..]].concat()
            })
            .collect()
    }

    fn is_won(&mut self, table: &str) -> bool {
        let mut key: Vec<_> = table.split(['.', ' ']).map(str::len).filter(|&it| it > 0).collect();
        key.sort_unstable();
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let next = self.next(table);
        let is_won =
            next.is_empty() && self.last == Last::Loses || next.iter().any(|it| !self.is_won(it));
        self.known.insert(key, is_won);
        is_won
    }

    fn check(&mut self, position: &Position) {
        let (table, after) = (drawn(position), |step| drawn(&position.after(step).unwrap()));
        let mut next = self.next(&table);
        assert_eq!(position.moves().map(after).collect::<Vec<_>>(), next, "{table}");
        next.retain(|next| !self.is_won(next));
        assert_eq!(
            position.winning_moves().into_iter().map(after).collect::<Vec<_>>(),
            next,
            "{table}"
        );
        assert_eq!(position.is_won(), self.is_won(&table), "{table}");
    }
}

#[test]
fn every_position_within_these_starts_agrees_with_the_search() {
    for (kind, last) in BOTH.into_iter().flat_map(|kind| LASTS.map(|last| (kind, last))) {
        let mut search = Search::new(kind, last);
        for rows in [&[12][..], &[5, 7], &[1, 2, 3, 4], &[3, 0, 3]] {
            let mut open = vec![start(kind, last, rows)];
            let mut seen = HashSet::new();
            while let Some(position) = open.pop() {
                search.check(&position);
                let next = position.moves().map(|step| position.after(step).unwrap());
                open.extend(next.filter(|next| seen.insert(drawn(next))));
            }
            assert_eq!(seen.len(), (1 << rows.iter().sum::<u32>()) - 1);
        }
    }
}

#[test]
fn games_at_the_limit_of_the_misere_search_agree_with_it() {
    let (mut search, dice) = (Search::new(Kind::Kayles, Last::Loses), &mut dice(1));
    for rows in [&[30][..], &[14, 16], &[9, 10, 11], &[1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4]] {
        let mut position = start(Kind::Kayles, Last::Loses, rows);
        while let Some(step) = position.choice(Level::Easy, dice) {
            search.check(&position);
            position = position.after(step).unwrap();
        }
    }
}

#[test]
fn the_known_winning_moves_match() {
    let cases: Vec<_> = include_str!("../data/rows.tsv").lines().skip(1).collect();
    assert_eq!(cases.len(), 48);
    for case in cases {
        let [name, rows, last, wins] = case.split('\t').collect::<Vec<_>>()[..] else { panic!() };
        let rows: Vec<_> = rows.split(',').map(|row| row.parse().unwrap()).collect();
        let last = if last == "loses" { Last::Loses } else { Last::Wins };
        let write = |step: Move| {
            let (row, places) = step.places().unwrap();
            format!("{}-{}@{}", row + 1, step.count, places.start + 1)
        };
        let mut found = start(Kind::named(name).unwrap(), last, &rows).winning_moves();
        found.sort_by_key(|step| (step.from.heap(), step.count));
        let found: Vec<_> = found.into_iter().map(write).collect();
        assert_eq!(found.join(","), wins.replace("none", ""), "{case}");
    }
}

/// OEIS A002186, in lines of its period.
#[test]
fn kayles_has_the_published_values() {
    let published = "012314321426 412714321467 412854721867 412314721827 412814721427 412814721867 412814721827";
    let published: Vec<_> = published.chars().filter_map(|digit| digit.to_digit(10)).collect();
    let values = rule(Kind::Kayles, Last::Wins).values(1000).unwrap();
    assert_eq!(values[..84], published);
    assert_eq!((0..=988).rfind(|&pins| values[pins] != values[pins + 12]), Some(70));
}

#[test]
fn misere_kayles_has_the_known_lost_rows() {
    let rule = rule(Kind::Kayles, Last::Loses);
    let lost: Vec<_> = (1..=MAX_SEARCHED_PIECES).filter(|&pins| rule.is_safe(&[pins])).collect();
    assert_eq!(lost, [1, 4, 9, 12, 20]);
}

#[test]
fn two_heaps_or_rows_are_safe_exactly_if_their_values_are_equal() {
    let terms = |counts: &[u32], max| Terms { counts: counts.to_vec(), max, last: Last::Wins };
    for (kind, terms) in [
        (Kind::Classic, terms(&[], None)),
        (Kind::Classic, terms(&[], Some(4))),
        (Kind::Set, terms(&[2, 3, 7], None)),
        (Kind::Sticks, Terms::default()),
        (Kind::Kayles, Terms::default()),
    ] {
        let rule = kind.rule(terms).unwrap();
        let values = rule.values(40).unwrap();
        for (one, other) in (1..=40).flat_map(|one| (0..=one).map(move |other| (one, other))) {
            let are_equal = values[one as usize] == values[other as usize];
            assert_eq!(rule.is_safe(&[one, other]), are_equal, "{rule:?}: {one}, {other}");
        }
    }
}

#[test]
fn a_refused_move_has_its_reason() {
    let gapped = |kind| start(kind, Last::Wins, &[2, 6]).after(Move::in_row(1, 3, 1)).unwrap();
    for (kind, step, error) in [
        (Kind::Sticks, Move::in_row(1, 2, 3), MoveError::JumpsGap),
        (Kind::Sticks, Move::in_row(1, 0, u32::MAX), MoveError::JumpsGap),
        (Kind::Sticks, Move::in_row(1, 2, 2), MoveError::AtMost(1)),
        (Kind::Sticks, Move::in_row(1, 4, 3), MoveError::AtMost(2)),
        (Kind::Sticks, Move::in_row(1, 3, 1), MoveError::EmptyPlace),
        (Kind::Sticks, Move::in_row(0, u32::MAX, 1), MoveError::EmptyPlace),
        (Kind::Sticks, Move::in_row(2, 0, 1), MoveError::NoSuchRow),
        (Kind::Sticks, Move::in_row(0, 0, 0), MoveError::TakesNothing),
        (Kind::Sticks, Move::new(0, 1), MoveError::NeedsPlace),
        (Kind::Kayles, Move::in_row(1, 0, 3), MoveError::AtMost(2)),
    ] {
        assert_eq!(gapped(kind).after(step), Err(error), "{step:?}");
    }
    let heaps = start(Kind::Wythoff, Last::Wins, &[2, 6]);
    assert_eq!(heaps.after(Move::in_row(0, 0, 1)), Err(MoveError::HasNoPlaces));
}

#[test]
fn a_start_past_the_limits_is_refused() {
    let refusal = |kind, last, rows: &[u32]| Position::new(rows.to_vec(), rule(kind, last)).err();
    for (kind, last) in
        [(Kind::Sticks, Last::Wins), (Kind::Sticks, Last::Loses), (Kind::Kayles, Last::Wins)]
    {
        assert_eq!(refusal(kind, last, &[40; 12]), None);
        for rows in [&[41][..], &[1; 13], &[u32::MAX; 2]] {
            assert_eq!(refusal(kind, last, rows), Some(SetupError::RowsTooLarge));
        }
        assert_eq!(refusal(kind, last, &[0, 0]), Some(SetupError::NoMove));
    }
    assert_eq!(
        refusal(Kind::Kayles, Last::Loses, &[15, 16]),
        Some(SetupError::RowsTooLargeToSearch)
    );
    assert_eq!(refusal(Kind::Kayles, Last::Loses, &[1; 13]), Some(SetupError::RowsTooLarge));
}

#[test]
fn hard_wins_a_won_game_on_the_largest_board() {
    for (kind, last) in
        [(Kind::Sticks, Last::Wins), (Kind::Sticks, Last::Loses), (Kind::Kayles, Last::Wins)]
    {
        let (mut rows, dice) = ([40; 12], &mut dice(2));
        rows[0] = 39;
        let mut game = Game::new(start(kind, last, &rows));
        let level = |seat| if seat == Seat::First { Level::Hard } else { Level::Easy };
        while let Some(step) = game.position().choice(level(game.turn()), dice) {
            game.play(step).unwrap();
        }
        assert_eq!((game.winner(), game.mistakes().len()), (Some(Seat::First), 0));
    }
}

/// Takes a win in one move and avoids offering one; otherwise plays at random. In misère play, a
/// win in one move leaves the last piece.
fn beginner(position: &Position, dice: &mut Dice) -> Move {
    let goal = u32::from(position.rule().terms().last == Last::Loses);
    let wins_at_once = |position: &Position| {
        position.moves().find(|step| position.heaps().iter().sum::<u32>() - step.count == goal)
    };
    let mut moves: Vec<_> = position.moves().collect();
    let is_safe = |step: &Move| {
        let next = position.after(*step).unwrap();
        !next.is_over() && wins_at_once(&next).is_none()
    };
    if moves.iter().any(is_safe) {
        moves.retain(is_safe);
    }
    wins_at_once(position).unwrap_or_else(|| *moves.choose(dice).unwrap())
}

/// The percentage of 1,000 games that `player` wins against `level`, opening from a won start.
fn wins(rule: &AnyRule, level: Level, player: fn(&Position, &mut Dice) -> Move) -> usize {
    let dice = &mut dice(5);
    let won = (0..1000).filter(|_| {
        let mut starts =
            std::iter::repeat_with(|| Position::new(rule.draw(dice), rule.clone()).unwrap());
        let mut game = Game::new(starts.find(Position::is_won).unwrap());
        while game.winner().is_none() {
            let step = match game.turn() {
                Seat::First => player(game.position(), dice),
                Seat::Second => game.position().choice(level, dice).unwrap(),
            };
            game.play(step).unwrap();
        }
        game.winner() == Some(Seat::First)
    });
    won.count() / 10
}

#[test]
fn levels_differ_clearly_and_a_beginner_beats_easy_often() {
    let medium = |at: &Position, dice: &mut Dice| at.choice(Level::Medium, dice).unwrap();
    for rule in BOTH.into_iter().flat_map(|kind| LASTS.map(|last| rule(kind, last))) {
        let levels = [Level::Easy, Level::Medium, Level::Hard];
        let by_beginner = levels.map(|level| wins(&rule, level, beginner));
        let by_medium = levels.map(|level| wins(&rule, level, medium));
        println!("{rule:?}: a beginner wins {by_beginner:?} %, Medium wins {by_medium:?} %");
        assert!(by_beginner[0] >= 45);
        assert!(by_beginner[0] >= by_beginner[1] + 20);
        assert!(by_medium[0] >= by_medium[1] + 20 && by_medium[1] >= by_medium[2] + 20);
    }
}
