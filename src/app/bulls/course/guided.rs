//! The questions with which each lesson begins.

use super::question::{HabitQuestion, QuestionKind};
use crate::{
    app::{base::choices::Habit, bulls::coach::request::read_turns, text as t},
    engine::bulls::{
        Length,
        advice::Maxim,
        reasoning::{Claim, Clues},
    },
};

/// Makes a question's kind from its clues.
type Ask = fn(&Clues) -> Option<QuestionKind>;

const IN: Ask = |_| Some(QuestionKind::Digits(Claim::In));
const OUT: Ask = |_| Some(QuestionKind::Digits(Claim::Out));
const FIT: Ask = |clues| QuestionKind::obey(Maxim::Fit, clues);
const ANY_CASE: Ask = |clues| QuestionKind::obey(Maxim::AnyCase, clues);
const LARGEST_CASE: Ask = |clues| QuestionKind::obey(Maxim::LargestCase, clues);
const SWAP_TWO: Ask = |clues| QuestionKind::play(Maxim::SwapTwo, clues);

impl Habit {
    pub(super) fn guided(self) -> Vec<HabitQuestion> {
        let questions: Vec<(&str, Ask, String)> = match self {
            Self::Add => vec![
                ("345:0-0,348:1-0", IN, t::lead_miss()),
                ("012:1-1,345:0-1", OUT, t::lead_add()),
                ("012:0-2,016:0-1", IN, t::lead_compare()),
            ],
            Self::Fit => vec![
                (
                    "012:0-2,345:0-0,207:1-1",
                    |_| "217".parse().ok().map(QuestionKind::Check),
                    t::lead_check(),
                ),
                ("1234:1-1", FIT, t::lead_fit_one()),
                ("1234:0-1,2567:2-0", FIT, t::lead_fit_two()),
            ],
            Self::Cases => vec![
                ("1234:0-1,1567:2-1", ANY_CASE, t::lead_cases_one()),
                ("682:1-0,614:0-1", QuestionKind::rule_out, t::lead_cases_two()),
                ("012:1-1,034:0-1", LARGEST_CASE, t::lead_cases_three()),
            ],
            Self::Second => vec![
                ("1234:0-1", FIT, t::lead_second_one()),
                ("1234:2-1", SWAP_TWO, t::lead_second_two()),
                ("1234:0-3", SWAP_TWO, t::lead_second_three()),
            ],
            Self::Probe => vec![
                ("012:0-2,345:0-0,016:0-1,207:1-1", QuestionKind::part, t::lead_probe_one()),
                ("570:2-0,571:2-0,572:2-0", QuestionKind::part, t::lead_probe_two()),
            ],
        };
        let question = |(text, ask, lead): (&str, Ask, String)| {
            let length = Length::new(text.find(':')?)?;
            let clues = Clues::new(length, &read_turns(text, length.into())?).ok()?;
            Some(HabitQuestion { kind: ask(&clues)?, clues, lead: Some(lead) })
        };
        questions
            .into_iter()
            .map(|written| question(written).expect("a guided question has an answer"))
            .collect()
    }
}
