//! The course in Bulls and Cows.

use knobel::{
    app::{
        base::choices::{Choice, Habit, Lesson, Notation},
        bulls::{CasesLeft, HabitAnswer, HabitQuestion, HabitRun, QuestionKind, TableRow},
        lesson_place::LessonPlace,
        routes::{Link, Route},
        store::Store,
    },
    engine::{
        bulls::{Code, Length, advice::Maxim, reasoning::Claim},
        dice,
    },
};

use crate::{bulls_screens::english_tab, clue_text::sheet};

/// Found by trying every secret. With `is_right` false, an answer that is surely wrong.
fn reply(question: &HabitQuestion, is_right: bool) -> HabitAnswer {
    let (turns, all) = (question.clues.turns(), || Code::all(question.clues.rules()));
    let fit: Vec<_> = all().filter(|&code| turns.iter().all(|turn| turn.allows(code))).collect();
    match question.kind {
        QuestionKind::Digits(claim) => {
            let holds = |digit: &u8| {
                fit.iter().all(|code| code.digits().contains(digit) == (claim == Claim::In))
            };
            assert!((0..10).any(|digit| holds(&digit)), "there is a digit to tap");
            HabitAnswer::Digits((0..10).filter(|digit| holds(digit) == is_right).collect())
        }
        QuestionKind::Check(idea) => {
            let broken = turns.iter().position(|turn| !turn.allows(idea));
            HabitAnswer::Breaks(if is_right { broken } else { broken.xor(Some(0)) })
        }
        QuestionKind::RuleOut(ref step) => {
            let rows = &step.table.as_ref().unwrap().rows;
            HabitAnswer::Row(
                rows.iter().position(|row| row.objection.is_some() == is_right).unwrap(),
            )
        }
        QuestionKind::Obey(maxim, example) | QuestionKind::Play(maxim, example) => {
            let obeys = maxim.test(&question.clues);
            assert!(obeys(example));
            HabitAnswer::Guess(all().find(|&guess| obeys(guess) == is_right).unwrap())
        }
    }
}

fn answer(run: &mut HabitRun, is_right: bool, tab: &mut Store) {
    run.answer(reply(run.question().unwrap(), is_right), Notation::BullsCows, tab);
    let feedback = run.feedback.as_ref().unwrap();
    assert_eq!(feedback.is_right, is_right, "{:?}", run.question());
    assert!(!feedback.words.is_empty() || !feedback.steps.is_empty());
    run.advance();
}

#[test]
fn every_lesson_ends_with_three_positions_not_seen_before() {
    for (seed, &habit) in (0..140).zip(Habit::ALL.iter().cycle()) {
        let tab = &mut english_tab();
        let (mut run, mut seen) = (HabitRun::resume(habit, seed, tab), Vec::new());
        while let Some(question) = run.question() {
            assert!(!habit.is_learnt(tab) && run.lead().is_some());
            assert!(question.lead.is_some() || !seen.contains(&question.clues));
            seen.push(question.clues.clone());
            answer(&mut run, true, tab);
        }
        assert!(habit.is_learnt(tab) && seen.len() >= 5);
    }
}

#[test]
fn a_slip_starts_the_row_again_and_a_reload_gives_no_second_try() {
    for &habit in Habit::ALL {
        let tab = &mut english_tab();
        let mut run = HabitRun::resume(habit, 1, tab);
        while run.place.check().is_none() {
            answer(&mut run, false, tab);
        }
        answer(&mut run, true, tab);
        assert_eq!(HabitRun::resume(habit, 2, tab).place.check(), Some(1));
        run.answer(reply(run.question().unwrap(), false), Notation::BullsCows, tab);
        run.answer(reply(run.question().unwrap(), true), Notation::BullsCows, tab);
        assert!(run.verdict().unwrap().detail.ends_with("The count starts again."));
        assert_eq!(HabitRun::resume(habit, 2, tab).place.check(), Some(0));
    }
}

#[test]
fn no_habit_shares_its_records_with_a_nim_lesson() {
    assert!(Habit::NAMES.iter().all(|name| Lesson::named(name).is_none()));
}

#[test]
fn a_retired_lessons_link_and_record_lead_to_its_successor() {
    for (name, successor) in [
        ("miss", Habit::Add),
        ("change", Habit::Add),
        ("digits", Habit::Add),
        ("check", Habit::Fit),
    ] {
        assert_eq!(
            Link::parse(&format!("?view=learn&habit={name}")).route,
            Ok(Route::Habit(successor))
        );
        let tab = &mut english_tab();
        tab.finish_stop(&LessonPlace::key(name));
        let learnt: Vec<_> = Habit::ALL.iter().filter(|habit| habit.is_learnt(tab)).collect();
        assert_eq!(learnt, [&successor]);
    }
}

#[test]
fn a_case_is_as_large_as_its_whole_row() {
    english_tab();
    let clues = sheet("4013:1-1,0516:2-0").clues().unwrap();
    let rows = CasesLeft::of(&clues).unwrap().table.rows;
    let most = rows.iter().map(TableRow::count).max().unwrap();
    for (row, secret) in
        rows.iter().flat_map(|row| row.cases.iter().map(move |case| (row, case.secrets[0])))
    {
        assert_eq!(Maxim::LargestCase.is_obeyed_by(secret, &clues), row.count() == most);
    }
}

#[test]
fn every_kind_of_question_can_be_drawn_and_answered_at_both_lengths() {
    english_tab();
    let dice = &mut dice(1);
    for (&habit, length) in
        Habit::ALL.iter().flat_map(|it| [(it, Length::Three), (it, Length::Four)])
    {
        for number in (0..3).cycle().take(12) {
            let question = habit.draw(number, length, dice, |_| true);
            let judged =
                |is_right| question.judge(reply(&question, is_right), Notation::BullsCows).is_right;
            assert_eq!([true, false].map(judged), [true, false], "{question:?}");
        }
    }
}
