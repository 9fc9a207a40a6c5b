//! Verdicts, skill and the key moment.

use knobel::app::base::choices::Notation;
use knobel::app::{
    base::choices::{Habit, Lang},
    bulls::{BullsReview, GuessCost, KeyMoment, Verdict},
    text::speak,
};

use crate::bulls_screens::{answer_to, code, game};

fn reviewed(query: &str) -> (BullsReview, Vec<GuessCost>) {
    speak(Lang::En);
    let review = BullsReview::new(game(query));
    let costs = answer_to(&review.request()).prices;
    (review, costs)
}

fn skill(review: &BullsReview, costs: &[GuessCost]) -> (u32, String) {
    let skill = review.skill(costs);
    (skill.value, skill.words)
}

fn moment(query: &str) -> Option<KeyMoment> {
    let (review, costs) = reviewed(query);
    review.key_moment(&costs)
}

#[test]
fn a_cost_gets_its_verdict_up_to_the_very_bounds() {
    let names = [0, 2, 2499, 2500, 5999, 6000].map(|cost| Verdict::of_cost(cost).name());
    assert_eq!(names, ["best", "good", "good", "inaccurate", "inaccurate", "mistake"]);
}

#[test]
fn the_sample_round_has_skill_86_and_its_key_moment_at_the_fourth_guess() {
    let (review, costs) = reviewed("secret=129&guesses=012,801,124,125,129");
    let verdicts: Vec<_> = (0..5)
        .map(|index| review.verdict(index, Some(&answer_to(&review.request()))).unwrap().name())
        .collect();
    assert_eq!(verdicts, ["best", "good", "good", "inaccurate", "solved"]);
    assert_eq!(
        skill(&review, &costs),
        (86, "Every guess fitted the clues. One guess could have found out more.".into())
    );
    let moment = review.key_moment(&costs).unwrap();
    assert_eq!((moment.index, moment.habit()), (3, Some(Habit::Probe)));
    assert_eq!(moment.cases().unwrap().table.question, "Which one of 3, 5, 6, 7 and 9 is in?");
    assert_eq!(
        moment.appraisal(moment.played.guess, Notation::BullsCows),
        "It can get 2 different answers, and leaves at most 4 of the 5 secrets. It could win at once."
    );
    assert_eq!(
        moment.better_words().unwrap(),
        "It tries 3, 5 and 6 in one go, and the secrets differ in those. It can get 3 different answers, and leaves at most 2 of the 5 secrets. It cannot win itself."
    );
    assert_eq!(moment.goal(), "Find a guess that can get 3 different answers.");
    let judged = |guess| {
        let (_, request) = moment.attempt(code(guess), Notation::BullsCows).unwrap();
        let cost = &answer_to(&request).prices[0];
        (Verdict::of(cost).name(), moment.judge(code(guess), cost).title == "That’s it!")
    };
    assert_eq!(
        ["567", "129", "048"].map(judged),
        [("best", true), ("inaccurate", false), ("mistake", false)]
    );
    assert_eq!(
        moment.attempt(code("801"), Notation::BullsCows).unwrap_err(),
        "That was already guess 2."
    );
}

#[test]
fn an_estimate_is_no_verdict_while_the_solver_works_and_never_the_best() {
    let (review, _) = reviewed("secret=129&guesses=012,801,129");
    let mut answer = answer_to(&review.request());
    (answer.prices[0].exact, answer.is_priced) = (false, false);
    assert_eq!(
        [0, 2].map(|index| review.verdict(index, Some(&answer))),
        [None, Some(Verdict::Solved)]
    );
    answer.is_priced = true;
    assert_eq!(review.verdict(0, Some(&answer)), Some(Verdict::Good));
}

#[test]
fn the_words_on_skill_fit_the_round() {
    let words = |query| {
        let (review, costs) = reviewed(query);
        skill(&review, &costs)
    };
    assert_eq!(words("secret=012&guesses=012").0, 100);
    assert_eq!(
        words("secret=120&guesses=012,201,120"),
        (100, "Nobody could have chosen better guesses.".into())
    );
    assert!(
        words("secret=129&guesses=012,801,124,356,127,129")
            .1
            .starts_with("No real mistake, but a simple rule")
    );
    assert_eq!(
        words("secret=120&guesses=012,345,201,120").1,
        "One guess could have found out more."
    );
}

#[test]
fn a_mistake_points_to_the_habit_that_it_lacked() {
    for (guesses, habit) in [
        ("secret=072&guesses=345,346,072", Habit::Fit),
        ("secret=120&guesses=012,021,120", Habit::Fit),
        ("secret=271&guesses=012,345,016,789,271", Habit::Cases),
        ("secret=1239&guesses=1234,1235", Habit::Second),
        ("secret=018&guesses=012,013,014,015", Habit::Probe),
    ] {
        assert_eq!(moment(guesses).unwrap().habit(), Some(habit), "{guesses}");
    }
}

#[test]
fn a_faultless_round_shows_its_last_real_choice_and_a_short_one_nothing() {
    let faultless = moment("secret=962&guesses=012,345").unwrap();
    assert_eq!(
        (faultless.invitation().as_str(), faultless.habit()),
        ("Guess 2: see why it was best", None)
    );
    assert_eq!(moment("secret=012&guesses=012"), None);
}

#[test]
fn a_round_that_was_given_up_goes_on_from_its_last_clue_and_has_no_skill() {
    speak(Lang::En);
    let mut game = game("secret=129&guesses=012,801,124");
    game.give_up();
    let review = BullsReview::new(game);
    let ending: Vec<_> = review
        .ending(&answer_to(&review.request()))
        .iter()
        .map(|turn| turn.guess.to_string())
        .collect();
    assert_eq!(ending, ["356", "127", "129"]);
    assert!(!review.has_skill() && !review.known_at_the_end().unwrap().0.steps.is_empty());
}

#[test]
fn a_small_difference_that_no_rule_explains_is_called_fine() {
    let fine = moment("secret=1278&guesses=1234,1256").unwrap();
    assert_eq!((fine.verdict, fine.habit(), &fine.better), (Verdict::Good, None, &None));
    assert_eq!(fine.takeaway().detail, "Your guess was fine. The best one is hardly any better.");
}

#[test]
fn a_poor_guess_is_told_in_its_rules_terms_even_if_it_won() {
    let words = |query| moment(query).unwrap().played_words(Notation::BullsCows);
    assert!(
        words("secret=018&guesses=012,034,018")
            .ends_with("This time it did win, and that was luck.")
    );
    assert!(
        words("secret=8547&guesses=5872,2058")
            .starts_with("Kept from 5872: none in place, three moved.")
    );
}
