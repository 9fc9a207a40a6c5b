//! Each sentence fits the state that it describes.

use knobel::{
    app::{
        base::{
            choices::{Choice, Lang, Lesson, Look, NimTab, Opponent},
            typed,
        },
        builder::Draft,
        bulls::{Names, Party, PartySetup},
        daily,
        display::Cell,
        nim::{
            Hints, LessonAnswer, LessonRun, NimResult, NimReview, NimRound, NimSetup, PickChange,
            Sprint, play,
            theory::{self, ExplanationPart},
        },
        round::Round,
        saved_rounds,
        stats::NimRecords,
        store::Store,
        text::{self as t, speak},
    },
    engine::{
        bulls::{Code, Length},
        nim::{Last, Mode},
    },
};

use crate::{bulls_screens::english_tab, device::*};

fn prose(reasons: Vec<ExplanationPart>) -> impl Iterator<Item = String> {
    reasons.into_iter().filter_map(|reason| match reason {
        ExplanationPart::Words(words) => Some(words),
        ExplanationPart::Columns(note, _) => note,
        ExplanationPart::Strip(_, caption)
        | ExplanationPart::Rows { caption, .. }
        | ExplanationPart::Sum { caption, .. }
        | ExplanationPart::Grid(_, caption) => Some(caption),
    })
}

/// All that is said during a game in which each move takes one, in its review, and in its retries.
fn all_that_is_said(mut round: NimRound) -> Vec<String> {
    let NimSetup { opponent, look, .. } = *round.setup();
    let mut said = vec![play::opponent(round.setup())];
    while !round.is_over() {
        let (board, mut hints) = (play::board(&round), Hints::default());
        said.extend([board.rule(), board.confirm_label(), play::status(&round).spoken()]);
        said.extend(picking(board.clone(), 0, 99).refusal());
        said.extend(prose(vec![theory::working(board.start(), board.position(), look)]));
        while hints.has_more(&board) {
            hints.ask(&board);
            said.extend(hints.latest(&board));
        }
        round.play(board.position().moves().next().unwrap()).unwrap();
        said.push(play::announcement(&round));
    }
    let result = NimResult::of(&round, &[], &visit()).unwrap();
    let review = NimReview::new(round.seated().clone(), opponent, look);
    said.extend([result.title, result.standing, review.graph_summary()]);
    said.extend((0..=review.moves()).map(|ply| review.caption(ply).spoken()));
    said.extend(prose(review.flawless().unwrap_or_default()));
    for card in review.cards() {
        let why = review.explanation(card.ply).unwrap();
        said.extend([card.title, why.what_happened]);
        said.extend(why.wins.into_iter().map(|(command, _)| command).chain(prose(why.reasons)));
    }
    for mut attempt in (0..).map_while(|number| review.retry(number)) {
        let mut next = attempt.position().moves().next();
        while let Some(step) = next {
            said.push(attempt.status().spoken());
            attempt.play(step);
            next = attempt.refutation();
        }
        said.push(attempt.status().spoken());
    }
    said
}

#[test]
fn no_sentence_speaks_of_another_rule_look_or_opponent() {
    let tab = &mut english_tab();
    let rules = [
        "heaps=9&max=3",
        "heaps=4",
        "heaps=8&max=3",
        "heaps=2,3,4",
        "heaps=5,6&max=2",
        "mode=set&take=1+3+4&heaps=12",
        "mode=set&take=2+3&heaps=13",
        "mode=set&take=1+4&heaps=5,7",
        "mode=fibonacci&heaps=12",
        "mode=wythoff&heaps=4,6",
    ];
    let mut games = 0;
    for (rule, last) in rules
        .iter()
        .flat_map(|rule| Last::ALL.iter().map(move |last| (rule, *last)))
        .filter(|(rule, last)| !rule.contains("fibonacci") || *last == Last::Wins)
    {
        for &look in Look::ALL.iter().filter(|&&look| look != Look::Count || !rule.contains(',')) {
            for opponent in [Opponent::Bot, Opponent::Friend, Opponent::ByLink] {
                let query = format!(
                    "{rule}&last={}&look={}&vs={}",
                    last.name(),
                    look.name(),
                    opponent.name()
                );
                let untrue: [(bool, &[&str]); 9] = [
                    (opponent != Opponent::Bot, &["the bot", "bot ·", "bot’s"]),
                    (opponent != Opponent::ByLink, &["friend"]),
                    (
                        opponent == Opponent::Friend,
                        &["you took", "you said", "you won", "you were", "you let"],
                    ),
                    (look == Look::Count, &["take", "took", "leave ", "leaving"]),
                    (look != Look::Count, &["say ", "said", "count on", "count right"]),
                    (look != Look::Stones, &["stone"]),
                    (last == Last::Wins, &["misère", "stone loses", "match loses", "coin loses"]),
                    (
                        last == Last::Loses,
                        &["stone wins", "match wins", "coin wins", "and that wins"],
                    ),
                    (!rule.contains(','), &["column", "from heap"]),
                ];
                let words =
                    untrue.iter().filter(|(applies, _)| *applies).flat_map(|(_, words)| *words);
                let said = all_that_is_said(nim(&query, tab)).join("\n").to_lowercase();
                for word in words {
                    let line = said.lines().find(|line| line.contains(word));
                    assert_eq!(line, None, "{query}: {word}");
                }
                games += 1;
            }
        }
    }
    assert_eq!(games, 204);
    assert!(t::nim_rules_counting().contains("loses in misère"));
}

#[test]
fn a_retry_opens_the_featured_cards_position_and_says_whose_move_it_was() {
    for (query, opponent, ply, heaps, words) in [
        (
            "heaps=3,5,7&moves=1-2,2-2,1-1,3-4,2-1,3-1,2-1,3-1,2-1,3-1",
            Opponent::Bot,
            2,
            &[1, 3, 7][..],
            "Move 3, where it was your turn.",
        ),
        ("heaps=2,2&moves=1-2,2-1,2-1", Opponent::Bot, 1, &[0, 2], "Move 2. The bot was to move"),
        (
            "heaps=2,2&moves=1-2,2-1,2-1",
            Opponent::Friend,
            1,
            &[0, 2],
            "Move 2. Player 2 was to move",
        ),
    ] {
        let review =
            NimReview::new(nim(query, &mut english_tab()).seated().clone(), opponent, Look::Stones);
        let featured: Vec<_> =
            review.cards().iter().filter(|card| card.is_featured).map(|card| card.ply).collect();
        let attempt = review.retry(0).unwrap();
        assert_eq!((featured, attempt.position().heaps()), (vec![ply], heaps));
        assert!(attempt.status().detail.starts_with(words), "{}", attempt.status().detail);
    }
}

#[test]
fn a_lesson_praises_the_move_that_was_made() {
    let tab = &mut english_tab();
    let with_a_choice = (0..).map(|seed| {
        tab.set_setting("place-in-columns", "5");
        LessonRun::resume(Lesson::Columns, seed, tab)
    });
    let wins = |run: &LessonRun| run.board().position().winning_moves();
    let mut run = with_a_choice.take(99).find(|run| wins(run).len() > 1).unwrap();
    let made = *wins(&run).last().unwrap();
    run.answer(LessonAnswer::Move(made), tab);
    assert!(run.status().detail.contains(&run.board().command(made)));
}

#[test]
fn the_start_screen_sums_up_the_game_that_will_be_played() {
    let tab = &mut english_tab();
    let said = |tab: &mut Store| (NimSetup::summary(tab), NimSetup::caveat(tab).is_some());
    tab.choose(Look::Count);
    assert_eq!(said(tab), ("21 · Medium".to_owned(), false));
    tab.choose(NimTab::Heaps);
    assert_eq!(said(tab), ("Heaps · Medium".to_owned(), true));
}

#[test]
fn a_number_has_no_gap_but_between_its_thousands() {
    assert_eq!(
        ["1 3", "12 34", " 13 ", "1 000"].map(typed::number),
        [None, None, Some(13), Some(1000)]
    );
}

#[test]
fn in_counting_the_field_takes_the_number_to_stop_on() {
    let board = play::board(&nim("heaps=100&max=10&look=count&moves=1-10,1-2", &mut english_tab()));
    let typing = |text| {
        let PickChange::Count(count) = board.typed_count(text) else { panic!() };
        picking(board.clone(), 0, count)
    };
    assert_eq!(
        [typing("15").confirm_label(), typing("15").written_count()],
        ["Say 13, 14, 15", "15"]
    );
    assert_eq!(
        ["1", "23"].map(|text| typing(text).refusal().unwrap()),
        ["Stop on a number from 13 to 22."; 2]
    );
}

#[test]
fn a_daily_that_does_not_count_says_so_beforehand_with_its_date() {
    let tab = &mut english_tab();
    let caveats = ["2026-03-28", "2026-03-29"].map(|day| {
        let round = nim(&format!("daily={day}"), tab);
        daily::uncounted(round.setup().daily, round.id()).map(daily::words::caveat)
    });
    assert!(
        caveats[0]
            .as_ref()
            .is_some_and(|text| text.contains("28 March 2026") && text.contains("does not count"))
    );
    assert_eq!(caveats[1], None);
}

#[test]
fn every_kind_of_nim_game_shows_in_the_statistics() {
    let rated = r#"{"v":1,"data":{"version":1,"id":"9f","revision":0,"ended_at":1,"opponent_rating":1612,"opponent_deviation":140,"won":true,"rated":true}}"#;
    let tab = &mut english_tab();
    assert_eq!(NimRecords::of(tab).note, Some(t::no_nim_records()));
    finish_nim(&mut nim("daily=2026-03-29", tab), true, tab);
    let online = Device::default();
    online.put("knobel:rated:9f", rated);
    for (tab, title) in [(tab, "Daily"), (&mut online.tab(), "Rated Nim")] {
        let NimRecords { tables, note, .. } = NimRecords::of(tab);
        assert_eq!(
            (tables[0].0.as_str(), &tables[0].1.rows[0].1[..2]),
            (title, &[1, 0].map(Cell::plain)[..])
        );
        assert_ne!(note, Some(t::no_nim_records()));
    }
    let tab = &mut english_tab();
    Sprint::start(Mode::Limit, seed(), 0).finish(tab);
    assert_eq!((NimRecords::of(tab).sprints.len(), NimRecords::of(tab).note), (3, None));
}

#[test]
fn a_scoreboard_ranks_and_solving_never_loses_to_giving_up() {
    let setup = PartySetup { form: Length::Three.into(), players: 4, rounds: 1, id: None };
    let mut party: Party = saved_rounds::open(&setup, None, seed(), &mut english_tab());
    let codes: Vec<_> = Code::all(Length::Three).collect();
    party.set_secret(codes[0]).unwrap().give_up();
    for guesses in [17, 3] {
        let game = party.set_secret(codes[guesses - 1]).unwrap();
        codes[..guesses].iter().for_each(|&code| _ = game.guess(code));
    }
    let rows = party.scoreboard(&Names("A, B, C, D".into())).unwrap().scores.rows;
    let ranking: Vec<_> =
        rows.iter().map(|(name, cells)| (name.as_str(), cells[1].clone())).collect();
    let expected = [("D", "3"), ("C", "17"), ("B", "18"), ("A", "–")];
    assert_eq!(ranking, expected.map(|(name, total)| (name, Cell::plain(total))));
}

#[test]
fn the_builder_names_a_fault_at_its_field_and_in_its_words() {
    speak(Lang::En);
    for (name, value, words) in [
        ("heaps", "3,x", "Heaps are whole"),
        ("max", "1 3", "The limit is"),
        ("look", "count", "Counting works"),
        ("accent", "blue", "It takes 3 or 6"),
    ] {
        let mut draft = Draft::default();
        draft.set(name, value.into());
        let faults = ["heaps", "max", "moves", "look", "accent"].map(|field| draft.fault_at(field));
        assert_eq!(faults.iter().flatten().count(), 1);
        assert!(draft.fault_at(name).unwrap().starts_with(words));
    }
}
