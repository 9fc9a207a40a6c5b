//! What hints, discoveries, lessons and reviews say of a position, against a search of the game.

use std::collections::{BTreeSet, HashMap};

use knobel::{
    app::{
        base::choices::{Ask, Choice, Lang, Lesson, Look},
        nim::{
            Idea, LessonAnswer, LessonRun, Stage, StageRound,
            theory::{self, ExplanationPart, RowCell},
        },
        round::Round,
        text::{self as t, speak},
    },
    engine::{
        dice,
        nim::Last,
        takeaway::{Position, Terms},
    },
};

use crate::device::*;

/// It reads a rule's name and terms, and shares no theory with the engine.
struct Search {
    rule: &'static str,
    terms: Terms,
    known: HashMap<(Vec<u32>, u32), bool>,
}

impl Search {
    fn under(start: &Position) -> Self {
        Self { rule: start.rule().name(), terms: start.rule().terms(), known: HashMap::new() }
    }

    /// Whether a player wins who leaves these heaps by taking so many.
    fn is_safe_after(&mut self, heaps: &[u32], taken: u32) -> bool {
        let limit =
            if self.rule == "fibonacci" { 2 * taken } else { self.terms.max.unwrap_or(999) };
        let has_rows = matches!(self.rule, "sticks" | "kayles");
        let limit = if self.rule == "kayles" { 2 } else { limit };
        let mut heaps = heaps.to_vec();
        heaps.retain(|&heap| heap > 0 || !has_rows);
        heaps.sort_unstable();
        if let Some(&is_safe) = self.known.get(&(heaps.clone(), limit)) {
            return is_safe;
        }
        let mut replies = Vec::new();
        for (index, &stones) in heaps.iter().enumerate() {
            let allows = |count: &u32| self.rule != "set" || self.terms.counts.contains(count);
            for count in (1..=stones.min(limit)).filter(allows) {
                let mut left = heaps.clone();
                left[index] -= count;
                for apart in (1..=left[index] / 2).filter(|_| has_rows) {
                    let mut split = [&left[..], &[apart]].concat();
                    split[index] -= apart;
                    replies.push((split, count));
                }
                replies.push((left, count));
            }
        }
        if self.rule == "wythoff" {
            replies.extend((1..=heaps[0]).map(|by| (vec![heaps[0] - by, heaps[1] - by], by)));
        }
        let is_safe = match replies.is_empty() {
            true => self.terms.last == Last::Wins,
            false => replies.iter().all(|(left, count)| !self.is_safe_after(left, *count)),
        };
        self.known.insert((heaps, limit), is_safe);
        is_safe
    }

    fn is_safe(&mut self, heaps: &[u32]) -> bool {
        self.is_safe_after(heaps, 1)
    }
}

fn numbers(text: &str) -> Vec<u32> {
    text.split(|letter: char| !letter.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect()
}

/// The positions in a list such as "1 · 2; 3 · 5".
fn listed(text: &str) -> Vec<Vec<u32>> {
    text.split(';').map(numbers).collect()
}

fn prose(reasons: &[ExplanationPart]) -> String {
    let words = reasons.iter().map(|reason| match reason {
        ExplanationPart::Words(text)
        | ExplanationPart::Strip(_, text)
        | ExplanationPart::Grid(_, text)
        | ExplanationPart::Rows { caption: text, .. }
        | ExplanationPart::Sum { caption: text, .. } => text.as_str(),
        ExplanationPart::Columns(note, _) => note.as_deref().unwrap_or_default(),
    });
    words.collect::<Vec<_>>().join(" ").replace('\u{a0}', "")
}

/// Fresh games of the stage, which are enough to meet each limit that it may draw.
fn rounds(stage: &'static Stage) -> Vec<StageRound> {
    let tab = &mut Device::default().tab();
    let mut seed = seed();
    let mut round = |random| {
        seed.random = random;
        StageRound::start(&stage, seed, tab)
    };
    (0..if stage.idea == Idea::LimitPlusOne { 30 } else { 3 }).map(&mut round).collect()
}

fn start_of(round: &StageRound) -> &Position {
    round.seated().game.start()
}

fn position(query: &str) -> (Position, Position) {
    speak(Lang::En);
    let game = nim_setup(query).game(true, &mut dice(0));
    (game.start().clone(), game.position().clone())
}

#[test]
fn all_that_a_last_hint_names_is_safe_in_every_language() {
    for round in Stage::all().flat_map(rounds) {
        let (stage, start) = (round.setup(), start_of(&round));
        let (search, mut named) = (&mut Search::under(start), Vec::new());
        let all = stage.smallest_safe(start);
        assert_eq!(all.len(), 3, "{}", stage.name);
        for safe in all {
            let most = safe.most_taken.unwrap_or(50);
            assert!((1..=most).all(|taken| search.is_safe_after(&safe.heaps, taken)), "{safe:?}");
            assert_eq!(search.is_safe_after(&safe.heaps, most + 1), safe.most_taken.is_none());
            match stage.look() {
                Look::Count => named.push(start.heaps()[0] - safe.heaps[0]),
                _ => named.extend(safe.heaps.into_iter().chain(safe.most_taken)),
            }
        }
        for &lang in Lang::ALL {
            speak(lang);
            assert_eq!(numbers(&round.hint(2).detail), named, "{} {lang:?}", stage.name);
        }
    }
}

#[test]
fn a_fibonacci_hint_says_how_many_may_be_taken() {
    speak(Lang::En);
    for name in ["doubling", "long-doubling"] {
        let hint = rounds(Stage::named(name).unwrap())[0].hint(2).detail;
        let safe = "3 if you take at most 1; 5 if you take at most 2; 8 if you take at most 3.";
        assert!(hint.contains(&format!(": {safe}")), "{hint}");
    }
}

#[test]
fn a_hint_names_only_what_the_notes_can_mark() {
    speak(Lang::En);
    for round in Stage::all().flat_map(rounds) {
        let (stage, start) = (round.setup(), start_of(&round));
        let [first, last] = [0, 2].map(|index| round.hint(index).detail);
        assert!(!first.contains(&t::experiment()), "{first}");
        if stage.look() == Look::Count {
            assert!(first.contains("stop on") && !first.contains("leave"), "{first}");
            assert_eq!(numbers(&first), start.heaps());
        } else if start.heaps().len() > 1 && !start.rule().has_rows() {
            assert!(listed(&last).iter().all(|heaps| heaps.len() == start.heaps().len()), "{last}");
        }
    }
}

/// What the idea's words say of these heaps. `None` where they say nothing.
fn is_called_safe(stage: &Stage, heaps: &[u32], terms: &Terms) -> Option<bool> {
    let has_even_columns = heaps.iter().fold(0, |sum, heap| sum ^ heap) == 0;
    let is_example = stage.examples.contains(&heaps);
    Some(match (stage.idea, heaps) {
        (Idea::Multiples(period) | Idea::CountDown(period), [left]) => left % period == 0,
        (Idea::OneMore(period) | Idea::CountShort(period), [left]) => left % period == 1,
        (Idea::Remainders { period, safe }, [left]) => safe.contains(&(left % period)),
        (Idea::LimitPlusOne, [left]) => left % (terms.max.unwrap() + 1) == 0,
        (Idea::WorkBackwards, &[left]) if (1..=34).contains(&left) => is_example || left == 34,
        (Idea::EqualHeaps, [one, other]) => one == other,
        (Idea::EqualRemainders, [one, other]) => one % 4 == other % 4,
        (Idea::EqualValues, &[one, other]) => {
            // "Heaps of 0 to 6 play like plain heaps of …, and from 7 on that repeats."
            let said = numbers(&t::why_heaps_with_gaps());
            let value = |heap: u32| said[2 + (heap % said[9]) as usize];
            value(one) == value(other)
        }
        (Idea::LoneStone, &[1, even, next]) => even % 2 == 0 && next == even + 1,
        (Idea::Mirror | Idea::EqualRows, [one, other]) if one == other => true,
        (Idea::EqualRowValues | Idea::EvenValues, _) => {
            // As the player's table has them.
            let values = stage.table().unwrap().solution(Ask::Values, 12);
            let value = |&row: &u32| values[row as usize].sign().parse::<u32>().unwrap();
            heaps.iter().map(value).fold(0, |sum, value| sum ^ value) == 0
        }
        (Idea::PairedParts | Idea::EvenColumns | Idea::RunsAsHeaps, _) => has_even_columns,
        (Idea::EvenColumnsUntilOnes, _) => has_even_columns != heaps.iter().all(|&heap| heap <= 1),
        (Idea::SafePairs, &[1..=8, _]) => is_example,
        (Idea::ChangedPairs, &[0..=3, _]) => is_example,
        _ => return None,
    })
}

/// Each position that the start can lead to, with its smallest heap or run first.
fn positions_within(start: &Position) -> BTreeSet<Vec<u32>> {
    if start.rule().has_rows() {
        let (mut all, mut open) = (BTreeSet::new(), vec![start.clone()]);
        while let Some(position) = open.pop() {
            let mut runs = position.parts();
            runs.sort_unstable();
            if all.insert(runs) {
                open.extend(position.moves().map(|step| position.after(step).unwrap()));
            }
        }
        return all;
    }
    start.heaps().iter().fold(BTreeSet::from([Vec::new()]), |all, &most| {
        let longer = |heaps: Vec<u32>| {
            (0..=most).map(move |size| {
                let mut heaps = [&heaps[..], &[size]].concat();
                heaps.sort_unstable();
                heaps
            })
        };
        all.into_iter().flat_map(longer).collect()
    })
}

#[test]
fn each_idea_tells_the_safe_positions_of_its_stage_from_the_others() {
    speak(Lang::En);
    let mut checked = BTreeSet::new();
    for round in Stage::all().flat_map(rounds) {
        let (stage, start) = (round.setup(), start_of(&round));
        let search = &mut Search::under(start);
        for heaps in positions_within(start) {
            if let Some(is_safe) = is_called_safe(stage, &heaps, &start.rule().terms()) {
                assert_eq!(search.is_safe(&heaps), is_safe, "{}: {heaps:?}", stage.name);
                checked.insert(stage.name);
            }
        }
    }
    let others: Vec<_> =
        Stage::all().map(|stage| stage.name).filter(|name| !checked.contains(name)).collect();
    assert_eq!(others, ["doubling", "long-doubling"], "they have tests of their own");
}

#[test]
fn the_mirror_that_a_discovery_shows_is_a_legal_move_to_twins() {
    speak(Lang::En);
    for stage in ["one-row", "two-rows"].map(|name| Stage::named(name).unwrap()) {
        for seed in 0..30 {
            let start = stage.draw(true, &[], &mut dice(seed));
            let ExplanationPart::Rows { rows, .. } = &stage.discovery(&start).1[1] else {
                panic!()
            };
            let runs = rows.iter().flat_map(|row| row.split(|&cell| cell != RowCell::Standing));
            let runs: Vec<_> = runs.map(|run| run.len() as u32).filter(|&run| run > 0).collect();
            let taken = start.heaps().iter().sum::<u32>() - runs.iter().sum::<u32>();
            assert!(runs.len() == 2 && runs[0] == runs[1] && taken <= 2, "{start:?}: {runs:?}");
        }
    }
}

#[test]
fn a_discoverys_reason_speaks_of_its_ideas_period() {
    speak(Lang::En);
    for stage in Stage::all().filter(|stage| stage.examples.is_empty()) {
        if let Idea::Multiples(period) | Idea::OneMore(period) | Idea::CountDown(period) =
            stage.idea
        {
            let (_, why) = stage.discovery(&stage.draw(true, &[], &mut dice(0)));
            assert!(numbers(&prose(&why[..1])).contains(&period), "{}", stage.name);
        }
    }
}

#[test]
fn a_fibonacci_example_is_safe_after_a_move_of_less_than_half_of_it() {
    let round = &rounds(Stage::named("doubling").unwrap())[0];
    let search = &mut Search::under(start_of(round));
    speak(Lang::En);
    for left in numbers(&round.setup().discovery(start_of(round)).0) {
        assert!(search.is_safe(&[left]), "{left}");
        assert!((1..30).all(|taken| search.is_safe_after(&[left], taken) == (2 * taken < left)));
    }
}

#[test]
fn a_discoverys_examples_are_safe_and_named_in_every_language() {
    for round in Stage::all().flat_map(rounds) {
        let (stage, start) = (round.setup(), start_of(&round));
        let said = |lang| {
            speak(lang);
            let (idea, why) = stage.discovery(start);
            numbers(&format!("{idea} {} {}", prose(&why[..1]), round.hint(1).detail))
        };
        for &example in stage.examples {
            let left = match stage.look() {
                Look::Count => vec![stage.famous_start().unwrap().heaps()[0] - example[0]],
                _ => example.to_vec(),
            };
            assert!(Search::under(start).is_safe(&left), "{}: {example:?}", stage.name);
            for &lang in Lang::ALL {
                let is_named = said(lang).windows(example.len()).any(|it| it == example);
                assert!(is_named, "{} {lang:?}: {example:?}", stage.name);
            }
        }
        // Up to four, one language has a word where another has a digit.
        let large = |lang| BTreeSet::from_iter(said(lang).into_iter().filter(|&it| it > 4));
        for &lang in Lang::ALL {
            assert_eq!(large(lang), large(Lang::En), "{} {lang:?}", stage.name);
        }
    }
}

#[test]
fn a_famous_games_picture_shows_the_numbers_that_its_words_name() {
    speak(Lang::En);
    for name in ["sticks", "korea", "japan", "china", "classroom"] {
        let stage = Stage::named(name).unwrap();
        for seed in 0..5 {
            let (_, why) = stage.discovery(&stage.draw(false, &[], &mut dice(seed)));
            let ExplanationPart::Strip(cells, _) = &why[1] else { panic!() };
            let is_filled = |number| cells.iter().any(|cell| cell.number == number && cell.is_safe);
            assert!(stage.examples.iter().all(|example| is_filled(example[0])), "{name}");
        }
    }
}

#[test]
fn a_lessons_moral_names_safe_numbers_in_every_language() {
    for (lesson, named) in [
        (Lesson::Backwards, &[4, 8, 12, 16][..]),
        (Lesson::Misere, &[1, 5, 9, 13, 17, 21]),
        (Lesson::Counting, &[17, 13, 9, 5, 1]),
    ] {
        let start = lesson.guided()[0].game.start().clone();
        let left = |number| if lesson == Lesson::Counting { 21 - number } else { number };
        assert!(named.iter().all(|&number| Search::under(&start).is_safe(&[left(number)])));
        for &lang in Lang::ALL {
            speak(lang);
            let said = numbers(&lesson.moral());
            assert!(said.windows(named.len()).any(|it| it == named), "{lesson:?} {lang:?}");
        }
    }
}

#[test]
fn a_lesson_judges_each_task_as_the_search_does() {
    speak(Lang::En);
    for &lesson in Lesson::ALL {
        let tab = &mut Device::default().tab();
        let mut run = LessonRun::resume(lesson, 1, tab);
        while let Some(position) = run.question().map(|question| question.game.position().clone()) {
            let search = &mut Search::under(&position);
            let is_won = !search.is_safe(position.heaps());
            run.answer(LessonAnswer::IsWon(is_won), tab);
            assert_eq!(run.is_right(), Some(true), "{position:?}");
            assert_eq!(run.status().detail.starts_with("It is won"), is_won);
            let left = run.board().shown.map(|win| position.after(win).unwrap());
            assert_eq!(left.is_some_and(|left| search.is_safe(left.heaps())), is_won);
            run.advance();
        }
    }
}

#[test]
fn a_fibonacci_sum_accounts_for_each_winning_move_and_the_limit() {
    let (start, _) = position("mode=fibonacci&heaps=17");
    assert_eq!(
        prose(&[theory::illustration(&start, Look::Stones)]),
        "17 = 13 + 3 + 1, and this move can be at most 16. A move of 1 wins: the next part is more \
         than twice that, and so out of reach. A move of 4 = 3 + 1 wins too, for the same reason."
    );
    let search = &mut Search::under(&start);
    for (stones, taken) in (2..=60).flat_map(|stones| (1..=12).map(move |by| (stones, by))) {
        let query = format!("mode=fibonacci&heaps={}&moves=1-{taken}", stones + taken);
        let (start, now) = position(&query);
        let wins: Vec<_> = (1..=stones.min(2 * taken))
            .filter(|&count| search.is_safe_after(&[stones - count], count))
            .collect();
        let ExplanationPart::Sum { parts, caption, .. } =
            theory::working(&start, &now, Look::Stones)
        else {
            panic!()
        };
        let aim = theory::aim(&start, &now, Look::Stones);
        assert!(aim.contains(&format!("the limit is {}.", 2 * taken)), "{aim}");
        assert_eq!(aim.contains("Several of the smallest parts"), wins.len() > 1, "{query}");
        if parts.len() > 1 {
            let claims = caption.split("A move of").skip(1).map(numbers).collect::<Vec<_>>();
            assert_eq!(claims.iter().map(|claim| claim[0]).collect::<Vec<_>>(), wins, "{caption}");
            assert!(caption.contains(&format!("at most {}", 2 * taken)), "{caption}");
            for claim in claims.iter().filter(|claim| claim.len() > 1) {
                assert_eq!(claim[0], claim[1..].iter().sum::<u32>(), "{caption}");
                assert!(parts[parts.len() - claim.len()] > 2 * claim[0], "{caption}");
            }
        }
    }
}

#[test]
fn the_safe_pairs_shown_hold_those_in_reach() {
    let round = nim("mode=wythoff&heaps=30,32&moves=1-30,2-32", &mut Device::default().tab());
    let game = &round.seated().game;
    speak(Lang::En);
    let said = prose(&theory::about_mistake(game.start(), &game.mistakes()[0], Look::Stones));
    assert!(said.contains("order: 3·5;") && said.ends_with("one move away: 3·5."), "{said}");
    for last in ["wins", "loses"] {
        let (start, _) = position(&format!("mode=wythoff&heaps=40,40&last={last}"));
        let search = &mut Search::under(&start);
        for heaps in positions_within(&start).into_iter().skip(1) {
            let now = Position::new(vec![heaps[1], heaps[0]], start.rule().clone()).unwrap();
            let aim = theory::aim(&now, &now, Look::Stones);
            let pairs = listed(&aim);
            assert!(pairs.iter().all(|pair| search.is_safe(pair)), "{aim}");
            for left in now.moves().map(|step| now.after(step).unwrap()) {
                let mut left = left.heaps().to_vec();
                left.sort_unstable();
                assert_eq!(pairs.contains(&left), search.is_safe(&left), "{heaps:?}: {aim}");
            }
        }
    }
}

#[test]
fn every_other_list_of_safe_positions_holds_the_one_in_reach() {
    for (query, words) in [
        ("heaps=100&max=3&look=count&moves=1-3,1-3,1-3,1-3,1-2", "stop on 16, 20, 24 … 100"),
        ("mode=set&take=2,99&heaps=301&look=count", ", 99. "),
        ("mode=set&take=1,20&heaps=20,6&last=loses", "one move away: "),
    ] {
        let (start, now) = position(query);
        let said = prose(&theory::about_position(&start, &now, nim_setup(query).look));
        assert!(now.is_won() && said.contains(words), "{query}: {said}");
    }
}

#[test]
fn a_hint_about_columns_says_when_they_are_those_of_the_remainders() {
    let aims = ["heaps=5,6&max=2", "heaps=1,2&max=2"].map(|query| {
        let (start, _) = position(query);
        theory::aim(&start, &start, Look::Stones).contains("remainder after dividing by 3")
    });
    assert_eq!(aims, [true, false]);
}
