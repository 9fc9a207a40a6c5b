//! What the articles state, checked against the engine.
//!
//! A claim is written `[text](claim:KIND?QUERY)`. The query describes a game as a link does, and
//! the test reads the numbers from the very text that the reader sees.

#![cfg(test)]

use knobel::{
    app::{
        base::choices::{Choice, Lang},
        bulls::{COURSE_AVERAGES, Lock},
        routes::{Link, Route},
        text::speak,
    },
    engine::{
        bulls::{self, Code, Turn, candidates, least_total, solver::Solver},
        dice,
        takeaway::{self, Position},
    },
};

const TOPICS: [[Article; 2]; 2] = [
    [
        Article { lang: "en", source: include_str!("../public/articles/nim.en.md") },
        Article { lang: "de", source: include_str!("../public/articles/nim.de.md") },
    ],
    [
        Article { lang: "en", source: include_str!("../public/articles/bulls.en.md") },
        Article { lang: "de", source: include_str!("../public/articles/bulls.de.md") },
    ],
];

#[derive(Clone, Copy)]
struct Article {
    lang: &'static str,
    source: &'static str,
}

impl Article {
    fn all() -> impl Iterator<Item = Self> {
        TOPICS.into_iter().flatten()
    }

    /// The text and the target of each link with this scheme.
    fn marked(self, scheme: &str) -> Vec<(&'static str, &'static str)> {
        let pieces: Vec<_> = self.source.split(&format!("]({scheme}:")).collect();
        let link = |pair: &[&'static str]| {
            (pair[0].rsplit('[').next().unwrap(), pair[1].split([')', ' ']).next().unwrap())
        };
        assert!(pieces.len() > 1, "an article has no {scheme}");
        pieces.windows(2).map(link).collect()
    }

    /// The numbers, codes and positions in a text, with decimals written as Rust writes them.
    fn values(self, text: &str) -> Vec<String> {
        let (thousands, decimal) = if self.lang == "de" { ('.', ',') } else { (',', '.') };
        text.split(' ')
            .map(|word| word.trim_matches(['`', ',']))
            .filter(|word| word.starts_with(|letter: char| letter.is_ascii_digit()))
            .map(|word| word.replace(thousands, "").replace(decimal, "."))
            .collect()
    }
}

fn nim_game(query: &str) -> takeaway::Game {
    let Ok(Route::Nim(setup)) = Link::parse(&format!("game=nim&{query}")).route else {
        panic!("{query} is no game of Nim");
    };
    takeaway::Game::replay(setup.draw_start(true, &mut dice(0)).unwrap(), &setup.moves).unwrap()
}

fn bulls_game(query: &str) -> bulls::Game {
    let Ok(Route::Bulls(setup)) = Link::parse(&format!("game=bulls&{query}")).route else {
        panic!("{query} is no round of Bulls and Cows");
    };
    setup.game(&mut dice(0)).unwrap()
}

fn strings<T: ToString>(values: impl IntoIterator<Item = T>) -> Vec<String> {
    values.into_iter().map(|value| value.to_string()).collect()
}

/// What a claim of this kind about Nim must list, given that it lists `stated`.
fn nim_values(kind: &str, query: &str, stated: &[String]) -> Option<Vec<String>> {
    let position = || nim_game(query).position().clone();
    Some(match kind {
        // Positions under the query's rules.
        "won" | "lost" => {
            let is_won = |heaps: &str| {
                nim_game(&format!("heaps={}&{query}", heaps.replace('–', ","))).position().is_won()
            };
            strings(stated.iter().filter(|heaps| is_won(heaps) == (kind == "won")))
        }
        // Every winning move, as the stones it takes or as the position it leaves.
        "take" => strings(position().winning_moves().iter().map(|step| step.count)),
        "leave" => {
            let leaves = |step| strings(position().after(step).unwrap().heaps()).join("–");
            position().winning_moves().into_iter().map(leaves).collect()
        }
        // Every number short of the target on which a counting player should stop.
        "say" => {
            let (target, rule) = (position().heaps()[0], position().rule().clone());
            let is_safe =
                |said: &u32| !Position::new(vec![target - said], rule.clone()).unwrap().is_won();
            strings((1..target).filter(is_safe))
        }
        // The value of each size up to the query's heap.
        "values" => strings(position().rule().values(position().heaps()[0]).unwrap()),
        "mistakes" => strings(nim_game(query).mistakes().iter().map(|mistake| mistake.ply + 1)),
        _ => return None,
    })
}

/// What a claim of this kind about the round so far must list.
fn bulls_values(kind: &str, query: &str, stated: &[String]) -> Vec<String> {
    let game = bulls_game(query);
    let left = candidates(game.rules(), game.turns());
    let digits_in = |secrets: usize| {
        let occurrences = |digit| left.iter().filter(|code| code.digits().contains(&digit)).count();
        strings((0..10).filter(|&digit| occurrences(digit) == secrets))
    };
    let decimals = stated[0].split_once('.').map_or(0, |(_, decimals)| decimals.len());
    let rounded = |value: f64| vec![format!("{value:.decimals$}")];
    let solver = || Solver::new(game.rules());
    // The solver's tests and its benchmark find the known totals from nothing.
    let known = least_total(game.rules()).filter(|_| game.turns().is_empty());
    let total = || known.unwrap_or_else(|| solver().advise(game.turns()).unwrap().total);
    match kind {
        "left" => strings([left.len()]),
        "fit" => strings(&left),
        "in" => digits_in(left.len()),
        "out" => digits_in(0),
        "total" => strings([total()]),
        "average" => rounded(f64::from(total()) / left.len() as f64),
        "smallest-first" => rounded(smallest_first_total(&left) as f64 / left.len() as f64),
        "cost" => {
            let (last, earlier) = game.turns().split_last().unwrap();
            rounded(solver().price(earlier, *last).unwrap().cost())
        }
        _ => panic!("{kind} is no kind of claim"),
    }
}

/// The guesses over all these secrets of a player who always tries the smallest that fits.
fn smallest_first_total(secrets: &[Code]) -> usize {
    let Some((&guess, others)) = secrets.split_first() else { return 0 };
    let further = |clue| {
        let turn = Turn { guess, clue };
        let left: Vec<_> = others.iter().copied().filter(|&code| turn.allows(code)).collect();
        smallest_first_total(&left)
    };
    secrets.len() + bulls::Clue::all(guess.length()).map(further).sum::<usize>()
}

fn read_clue(text: &str) -> bulls::Clue {
    let mut clue = bulls::Clue { bulls: 0, cows: 0 };
    for part in text.to_lowercase().split(", ") {
        match part.split_once(' ').unwrap_or(("", part)) {
            (count, "bull" | "bulls" | "treffer") => clue.bulls = count.parse().unwrap(),
            (count, "cow" | "cows" | "fast") => clue.cows = count.parse().unwrap(),
            ("", "miss" | "daneben") => {}
            _ => panic!("{text} is no clue"),
        }
    }
    clue
}

#[test]
fn every_claim_is_true() {
    for article in Article::all() {
        for (text, claim) in article.marked("claim") {
            let (kind, query) = claim.split_once('?').unwrap();
            let place = format!("[{text}](claim:{claim}) in {}", article.lang);
            if kind == "clue" {
                let given = bulls_game(query).turns().last().unwrap().clue;
                assert_eq!(read_clue(text), given, "{place}");
                continue;
            }
            let stated = article.values(text);
            assert!(!stated.is_empty(), "{place} states nothing");
            // The average after so many lessons of the course.
            let course = (kind == "course").then(|| {
                vec![format!(
                    "{:.2}",
                    f64::from(COURSE_AVERAGES[query.parse::<usize>().unwrap()]) / 100.0
                )]
            });
            let actual = course
                .or_else(|| nim_values(kind, query, &stated))
                .unwrap_or_else(|| bulls_values(kind, query, &stated));
            assert_eq!(stated, actual, "{place}");
        }
    }
}

#[test]
fn every_board_opens_and_every_puzzle_has_one_solution() {
    for (_, query) in Article::all().flat_map(|article| article.marked("board")) {
        let route = Link::parse(query).route;
        assert!(
            matches!(
                route,
                Ok(Route::Nim(_)
                    | Route::Table(_)
                    | Route::Bulls(_)
                    | Route::Lock(_)
                    | Route::Figure(_))
            ),
            "{query}: {route:?}"
        );
        if query.contains("puzzle=1") {
            assert_eq!(nim_game(query).position().winning_moves().len(), 1, "{query}");
        }
    }
}

#[test]
fn the_locks_are_as_hard_as_their_titles_say() {
    speak(Lang::En);
    let level = |(title, query)| match Link::parse(query).route {
        Ok(Route::Lock(setup)) => Some((title, Lock::new(&setup).unwrap().setup.level.name())),
        _ => None,
    };
    let locks: Vec<_> = TOPICS[1][0].marked("board").into_iter().filter_map(level).collect();
    assert_eq!(
        locks,
        [("An easy lock", "easy"), ("A medium lock", "medium"), ("A hard lock", "hard")]
    );
}

#[test]
fn the_reader_can_beat_the_hard_bot_on_every_board() {
    let boards = Article::all().flat_map(|article| article.marked("board"));
    for (_, query) in boards.filter(|(_, query)| query.contains("level=hard")) {
        assert_eq!(nim_game(query).position().is_won(), !query.contains("first=bot"), "{query}");
    }
}

#[test]
fn no_position_with_several_heaps_goes_unchecked() {
    for article in TOPICS[0] {
        let dashes = |text: &str| text.matches('–').count();
        let checked: usize = article.marked("claim").iter().map(|(text, _)| dashes(text)).sum();
        assert_eq!(dashes(article.source), checked, "{}", article.lang);
    }
}

#[test]
fn both_languages_have_the_same_boards_and_claims() {
    for translations in TOPICS {
        for scheme in ["board", "claim"] {
            let [english, german] = translations.map(|article| {
                Vec::from_iter(article.marked(scheme).into_iter().map(|(_, target)| target))
            });
            assert_eq!(english, german);
        }
    }
}
