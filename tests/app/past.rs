//! The last rounds, and the skill that they show.

use knobel::app::{
    base::choices::Habit,
    bulls::{PastRound, Progress, SolverRequest, Trend},
    round::Round,
    store::{RoundResult, Store},
};

use crate::{
    bulls_screens::{answer_to, english_tab},
    device::*,
};

fn names(tab: &mut Store) -> Vec<String> {
    PastRound::all(tab).into_iter().map(|round| round.name).collect()
}

fn grade_all(tab: &mut Store) {
    for round in PastRound::all(tab) {
        round.grade(&answer_to(&SolverRequest::review(&round.game)).prices, tab);
    }
}

fn progress(tab: &mut Store) -> Option<Progress> {
    Progress::of(&PastRound::all(tab), tab.results())
}

#[test]
fn a_round_that_was_played_is_kept_and_one_that_a_link_finished_is_not() {
    let tab = &mut english_tab();
    bulls("secret=072&guesses=012,072", tab);
    bulls("digits=4", tab).act(seed().now, tab, |round| round.game.give_up());
    assert_eq!(names(tab), [""; 0]);
    let mut round = bulls("secret=072&guesses=012", tab);
    guess_secret(&mut round, tab);
    guess_secret(&mut bulls("secret=072&guesses=012", tab), tab);
    assert_eq!(names(tab).len(), 2);
    assert_eq!(PastRound::with_id(round.id(), tab).unwrap().title(), "072 · Cracked in 2");
}

#[test]
fn the_latest_200_of_all_devices_stay_in_whichever_order_they_meet() {
    let mut tabs = [(); 3].map(|()| english_tab());
    for round in 0..330 {
        let tab = &mut tabs[round % 3];
        guess_secret(&mut bulls("digits=3", tab), tab);
    }
    grade_all(&mut tabs[0]);
    let files = tabs.each_mut().map(export);
    let mut expected: Vec<_> = tabs.iter_mut().flat_map(names).collect();
    expected.sort_by(|one, other| other.cmp(one));
    for order in [[0, 1, 2, 0], [2, 1, 0, 1]] {
        let tab = &mut english_tab();
        order.into_iter().for_each(|file| assert_eq!(import(&files[file], tab).unwrap().notes, []));
        assert_eq!((names(tab), tab.results().len()), (expected[..200].to_vec(), 330));
        assert_eq!(PastRound::keys(tab).len(), 200 + 66, "no grades outlive their round");
        guess_secret(&mut bulls("digits=3", tab), tab);
        PastRound::drop_oldest(tab);
        assert_eq!(tab.keys("past:").len(), 200);
    }
}

#[test]
fn skill_comes_from_counted_rounds_and_older_results_count_without_one() {
    let tab = &mut english_tab();
    import(include_str!("../data/export-v1.json"), tab).unwrap();
    guess_secret(&mut bulls("secret=129&guesses=012,801,124,125", tab), tab);
    grade_all(tab);
    assert_eq!((PastRound::all(tab)[0].skill(), progress(tab)), (Some(86), None));
    for _ in 0..12 {
        let mut round = bulls("digits=3", tab);
        let missing: Vec<_> =
            (0..10).filter(|digit| !round.game.secret().digits().contains(digit)).collect();
        for places in [[0, 1, 2], [2, 1, 0]] {
            let miss =
                knobel::engine::bulls::Code::new(&places.map(|place| missing[place])).unwrap();
            round.act(seed().now, tab, |round| round.game.guess(miss));
        }
        guess_secret(&mut round, tab);
    }
    assert_eq!(progress(tab), None, "until they are graded");
    grade_all(tab);
    let Progress { statistics, graph, habit } = progress(tab).unwrap();
    let captions: Vec<_> = statistics.iter().map(|it| it.caption.as_str()).collect();
    assert_eq!(
        (statistics[0].value.as_str(), captions),
        ("83", vec!["in your last 10 rounds", "in the 2 before"])
    );
    assert!(graph.is_some());
    assert_eq!(
        habit,
        Some((
            Habit::Fit,
            "This habit would gain you the most: about 1.00 guesses a round.".into()
        ))
    );
}

#[test]
fn the_sample_of_each_format_opens_whole() {
    let (sample, tab) = (include_str!("../data/export-coach.json"), &mut english_tab());
    assert_eq!(import(sample, tab).unwrap().unfinished, 1);
    assert_eq!((export(tab).as_str(), tab.problem()), (sample, None));
    assert_eq!(progress(tab).unwrap().statistics[0].value, "86");
    assert!(Habit::Probe.is_learnt(tab));
}

#[test]
fn the_trend_sets_the_latest_rounds_against_the_earlier_ones_and_perfect_play() {
    english_tab();
    let result = |(at, score): (u64, u32)| RoundResult {
        id: at.to_string(),
        at,
        table: "bulls-4".into(),
        won: true,
        score,
    };
    let trend = |scores: &[u32]| {
        let Trend { bars, words, .. } =
            Trend::of(&Vec::from_iter((0..).zip(scores.to_vec()).map(result))).unwrap();
        (
            Vec::from_iter(bars.into_iter().map(|bar| format!("{} {}", bar.label, bar.average))),
            words,
        )
    };
    assert_eq!(Trend::of(&[]), None);
    assert_eq!(trend(&[6]).0, ["Your last round 6.00", "Perfect play 5.21"]);
    assert_eq!(
        trend(&[5, 7]).1,
        "You are not yet ahead of your earlier rounds. With so few rounds, luck still counts for a lot."
    );
    let (bars, words) = trend(&[vec![7; 30], vec![5; 10], vec![6; 10]].concat());
    assert_eq!(
        bars,
        ["The 30 rounds before 7.00", "Your last 20 rounds 5.50", "Perfect play 5.21"]
    );
    assert_eq!(words, "You now need 1.50 fewer guesses a round.");
}
