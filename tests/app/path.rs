//! The path of discoveries: its stages, how they are passed, and what they keep secret.

use knobel::{
    app::{
        base::choices::Side,
        display::NextStep,
        nim::{BlitzRound, Stage, StageHints, StageResult, StageRound, theory::ExplanationPart},
        onward::Offer,
        path::Stop,
        round::Round,
        saved_rounds,
        store::Store,
    },
    engine::{
        dice,
        nim::Level,
        takeaway::{Move, Position},
    },
};
use rand::seq::IndexedRandom;

use crate::{bulls_screens::english_tab, device::*};

fn stage(name: &str) -> &'static Stage {
    Stage::named(name).unwrap()
}

fn open(stage: &'static Stage, tab: &mut Store) -> StageRound {
    saved_rounds::open(&stage, None, seed(), tab)
}

/// Takes the winning side. Then it plays perfectly, or throws the win away at the first chance.
fn finish(mut round: StageRound, perfectly: bool, tab: &mut Store) -> StageRound {
    if !round.seated().game.start().is_won() {
        round.act(0, tab, StageRound::let_bot_begin);
    }
    while !round.is_over() {
        let position = round.seated().game.position();
        let suits = |step: &Move| position.winning_moves().contains(step) == perfectly;
        let step = round.bot_move().or(position.moves().find(suits)).or(position.moves().next());
        assert_eq!(round.act(0, tab, |round| round.play(step.unwrap())), Some(Ok(())));
    }
    round
}

fn play(name: &str, perfectly: bool, tab: &mut Store) -> StageResult {
    StageResult::of(&finish(open(stage(name), tab), perfectly, tab), tab).unwrap()
}

fn passed(tab: &mut Store) -> Vec<&'static str> {
    Stage::all().filter(|stage| stage.is_passed(tab)).map(|stage| stage.name).collect()
}

#[test]
fn two_wins_pass_each_stage_and_lead_to_the_next() {
    let tab = &mut english_tab();
    let all: Vec<_> = Stage::all().collect();
    for (index, stage) in all.iter().enumerate() {
        assert_eq!(play(stage.name, true, tab).discovery, None);
        let result = play(stage.name, true, tab);
        assert_eq!(result.discovery.unwrap().1.len(), 2);
        assert_eq!(
            result.next_step.1,
            all.get(index + 1).map_or(NextStep::Path, |&next| NextStep::Open(next))
        );
    }
    assert_eq!((all.len(), passed(tab).len()), (35, 35));
}

#[test]
fn a_second_loss_in_a_stage_offers_its_lesson() {
    let tab = &mut english_tab();
    let mut offer = |name| {
        let lost = finish(open(stage(name), tab), false, tab);
        Offer::after_stage(&lost, tab).map(|offer| offer.label)
    };
    assert_eq!(
        [offer("up-to-three"), offer("up-to-three")],
        [None, Some("Learn the trick in a lesson".into())]
    );
    assert_eq!([offer("squares"), offer("squares")], [None, None]);
}

#[test]
fn a_loss_or_a_fresh_start_between_two_wins_breaks_the_row() {
    let tab = &mut english_tab();
    for perfectly in [true, false, true] {
        play("queen", perfectly, tab);
    }
    let second = open(stage("queen"), tab);
    assert!(second.restart_question().is_some());
    finish(saved_rounds::restart(&second, seed(), tab), true, tab);
    assert_eq!(passed(tab), [""; 0]);
    play("queen", true, tab);
    assert_eq!(passed(tab), ["queen"]);
}

#[test]
fn starts_are_fresh_and_either_side_may_have_to_begin() {
    for stage in Stage::all() {
        let tab = &mut english_tab();
        let starts: Vec<_> = (0..40)
            .map(|_| finish(open(stage, tab), true, tab).seated().game.start().clone())
            .collect();
        assert!(starts.windows(2).all(|pair| pair[0].heaps() != pair[1].heaps()), "{}", stage.name);
        // That one row of Kayles is always won is the very thing to be found there.
        let has_lost = !starts.iter().all(Position::is_won);
        assert!(starts.iter().any(Position::is_won), "{}", stage.name);
        assert_eq!(has_lost, stage.name != "one-row", "{}", stage.name);
    }
}

#[test]
fn two_rows_with_equal_values_are_one_move_from_each_won_start_of_their_stage() {
    let (stage, dice) = (stage("row-values"), &mut dice(5));
    let values = [0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4];
    for start in (0..200).map(|_| stage.draw(false, &[], dice)).filter(Position::is_won) {
        let mut left = start.moves().map(|step| start.after(step).unwrap().parts());
        let is_equal = |runs: Vec<u32>| matches!(runs[..], [one, other] if values[one as usize] == values[other as usize]);
        assert!(left.any(is_equal), "{:?}", start.heaps());
    }
}

/// The player guesses who should begin, and sees only a move that ends the game.
#[test]
fn luck_rarely_passes_a_stage() {
    for stage in Stage::all() {
        let dice = &mut dice(3);
        let mut is_lucky = |is_first| {
            let mut position = stage.draw(is_first, &[], dice);
            let mut turn = *[Side::You, Side::Opponent].choose(dice).unwrap();
            while !position.is_over() {
                let ends = |&step: &Move| {
                    position.after(step).is_ok_and(|end| end.is_over() && !end.is_won())
                };
                let moves: Vec<_> = position.moves().collect();
                let step = match turn {
                    Side::You => position.moves().find(ends).or(moves.choose(dice).copied()),
                    Side::Opponent => position.choice(Level::Hard, dice),
                };
                (position, turn) = (position.after(step.unwrap()).unwrap(), turn.other());
            }
            position.is_won() == (turn == Side::You)
        };
        let passes = (0..500).filter(|_| is_lucky(true) && is_lucky(false)).count();
        assert!(passes <= 5, "{}: {passes} of 500", stage.name);
    }
}

#[test]
fn the_review_keeps_the_secret_until_the_stage_is_passed() {
    let tab = &mut english_tab();
    let told = |tab: &mut Store| {
        let review = play("up-to-three", false, tab).review;
        let why = review.explanation(review.cards()[0].ply).unwrap();
        assert!(why.what_happened.starts_with("You were winning at"));
        let mut retry = review.retry(0).unwrap();
        retry.play(retry.position().winning_moves()[0]);
        let caption = Stop::Stage(stage("up-to-three")).signpost(tab).caption;
        [
            !why.wins.is_empty(),
            !why.reasons.is_empty(),
            retry.status().detail.contains("multiple"),
            caption.contains("multiple"),
        ]
    };
    assert_eq!(told(tab), [false; 4]);
    play("up-to-three", true, tab);
    play("up-to-three", true, tab);
    assert_eq!(told(tab), [true; 4]);
}

#[test]
fn the_last_hint_names_the_smallest_safe_positions() {
    let tab = &mut english_tab();
    for (name, safe) in [
        ("one-three-four", "2; 7; 9."),
        ("queen", "1·2; 3·5; 4·7."),
        ("lone-stone", "1·2·3; 1·4·5; 1·6·7."),
        ("korea", "30, 26, 22."),
    ] {
        let hint = open(stage(name), tab).hint(2).detail.replace('\u{a0}', "");
        assert!(hint.contains(safe), "{hint}");
    }
}

#[test]
fn a_discoverys_strip_shows_what_its_words_claim() {
    let tab = &mut english_tab();
    for (name, idea, safe) in [
        ("up-to-five", "a multiple of 6", &[0, 6, 12, 18][..]),
        ("last-loses", "one more than a multiple of 4", &[1, 5, 9, 13]),
        ("one-two-four", "a multiple of 3", &[0, 3, 6, 9]),
        ("one-or-four", "a multiple of 5, plus 0 or 2", &[0, 2, 5, 7]),
        ("one-three-four", "a multiple of 7, plus 0 or 2", &[0, 2, 7, 9]),
        ("two-three-seven", "a multiple of 5, plus 0 or 1", &[0, 1, 5, 6]),
        ("gaps-misere", "a multiple of 7, plus 1 or 3", &[1, 3, 8, 10]),
    ] {
        play(name, true, tab);
        let (title, why) = play(name, true, tab).discovery.unwrap();
        let ExplanationPart::Strip(cells, _) = &why[1] else { panic!() };
        let shown: Vec<_> =
            cells.iter().filter(|cell| cell.is_safe).map(|cell| cell.number).collect();
        assert!(title.ends_with(idea) && shown.starts_with(safe), "{title}: {shown:?}");
    }
}

#[test]
fn each_famous_game_opens_with_its_own_start_and_its_known_answer() {
    let tab = &mut english_tab();
    for (name, heaps, opening) in [
        ("marienbad", &[1, 3, 5, 7][..], None),
        ("sticks", &[20], Some(3)),
        ("korea", &[31], Some(2)),
        ("japan", &[21], None),
        ("bou-keshi", &[1, 2, 3, 4, 5], Some(1)),
        ("china", &[30], None),
        ("classroom", &[23], Some(3)),
    ] {
        let start = open(stage(name), tab).seated().game.start().clone();
        assert_eq!(
            (start.heaps(), start.winning_moves().pop().map(|step| step.count)),
            (heaps, opening)
        );
    }
}

#[test]
fn marks_outlast_a_game_only_where_they_still_hold() {
    let tab = &mut english_tab();
    let kept = ["up-to-three", "counting"].map(|name| {
        let mut round = open(stage(name), tab);
        round.act(0, tab, |round| [4, 5, 8, 5].map(|number| round.marks.toggle(vec![number])));
        finish(round, false, tab);
        open(stage(name), tab).noted().join(" ")
    });
    assert_eq!(kept, ["4 8", ""]);
}

#[test]
fn lessons_and_wins_against_hard_carry_over() {
    let tab = &mut english_tab();
    import(include_str!("../data/export-v1.json"), tab).unwrap();
    assert_eq!(passed(tab), ["one-or-two", "up-to-three"]);
    finish_nim(&mut nim("mode=heaps&level=hard", tab), true, tab);
    finish_nim(&mut nim("mode=limit&level=medium", tab), true, tab);
    assert_eq!(passed(tab), ["one-or-two", "up-to-three", "three-heaps"]);
}

#[test]
fn a_win_against_hard_in_misere_play_passes_the_misere_stage() {
    for (mode, stages) in
        [("21", &["last-loses"][..]), ("heaps", &["heaps-misere"]), ("limit", &[])]
    {
        let tab = &mut english_tab();
        finish_nim(&mut nim(&format!("mode={mode}&level=hard&last=loses"), tab), true, tab);
        assert!(tab.results()[0].won);
        assert_eq!(passed(tab), stages);
    }
}

#[test]
fn a_finished_game_shows_the_wins_so_far_and_a_pass_claims_no_find() {
    let tab = &mut english_tab();
    let said = [true, false, true, true].map(|perfectly| {
        let round = open(stage("up-to-three"), tab);
        let before = round.progress();
        let round = finish(round, perfectly, tab);
        format!("{before}; {}; {}", round.progress(), StageResult::of(&round, tab).unwrap().title)
    });
    assert_eq!(
        said,
        [
            "Going for win 1 of 2; 1 of 2 won; You won!",
            "Going for win 2 of 2; 0 of 2 won; The bot won.",
            "Going for win 1 of 2; 1 of 2 won; You won!",
            "Going for win 2 of 2; 2 of 2 won; Stage passed!",
        ]
    );
    assert_eq!(
        Stop::Stage(stage("up-to-three")).signpost(tab).caption,
        "You found it: leave a multiple of 4"
    );
}

#[test]
fn each_hint_closes_at_once_and_comes_back_without_counting_again() {
    let mut hints = StageHints::default();
    for index in 0..3 {
        assert_eq!((hints.ask(), hints.shown()), (true, Some(index)));
        hints.close();
        assert_eq!(hints.shown(), None);
        assert_eq!((hints.ask(), hints.shown()), (false, Some(index)));
    }
    assert_eq!((hints.ask(), hints.shows_last()), (false, true));
}

#[test]
fn the_sample_of_each_format_opens_whole() {
    let (sample, tab) = (include_str!("../data/export-takeaway.json"), &mut english_tab());
    assert_eq!(import(sample, tab).unwrap().unfinished, 3);
    assert_eq!((export(tab).as_str(), tab.problem()), (sample, None));
    assert_eq!(passed(tab), ["squares"]);
    let round = open(stage("queen"), tab);
    assert_eq!((round.follows_win, round.noted()), (true, vec!["3,5".to_owned()]));
    assert_eq!(nim("mode=wythoff&heaps=8,11", tab).played(), ["both-3"]);
    assert_eq!(BlitzRound::saved(&(), tab).unwrap().clock(Side::You, 0).text, "0:57");
}
