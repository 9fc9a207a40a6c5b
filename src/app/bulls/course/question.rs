//! One question of a lesson or of the training, and what is said to an answer.

use crate::{
    app::{
        base::choices::Notation,
        bulls::{
            coach::{
                advice,
                reasons::{CaseTable, CasesLeft, Explanation, facts::all_of},
                request::SolverRequest,
            },
            review::split::Split,
            words,
        },
        display::{Status, Tone, sentences},
        refusals::explain_guess,
        text as t,
    },
    engine::bulls::{
        Code, Game,
        advice::{Maxim, Parting, example},
        candidates,
        reasoning::{Cited, Claim, Clues, Digits, Knowledge, Reason, Step},
        review::{Contradiction, contradiction, wrong_clues},
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HabitQuestion {
    pub clues: Clues,
    pub kind: QuestionKind,
    /// The introduction to a guided question.
    pub lead: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum QuestionKind {
    /// All digits that must be in, or out.
    Digits(Claim),
    /// Which clue this idea breaks, if any.
    Check(Code),
    /// A case that this step's table crosses out.
    RuleOut(Box<Explanation>),
    /// A guess that obeys the maxim, as this one does.
    Obey(Maxim, Code),
    /// The same, except that the question does not name the maxim. So any fine guess is right too.
    Play(Maxim, Code),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HabitAnswer {
    Digits(Digits),
    Breaks(Option<usize>),
    /// The index of a table's row.
    Row(usize),
    Guess(Code),
    /// A guess that the solver finds fine.
    FineGuess(Code),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Feedback {
    pub is_right: bool,
    pub words: String,
    pub lit: Cited,
    pub steps: Vec<Explanation>,
    /// The guesses whose answers are shown.
    pub splits: Vec<Split>,
    /// The rule that was missed.
    pub rule: Option<String>,
}

impl QuestionKind {
    pub(super) fn obey(maxim: Maxim, clues: &Clues) -> Option<Self> {
        example(maxim, clues).map(|example| Self::Obey(maxim, example))
    }

    pub(super) fn play(maxim: Maxim, clues: &Clues) -> Option<Self> {
        example(maxim, clues).map(|example| Self::Play(maxim, example))
    }

    /// Asks for a guess that parts the secrets as well as any does.
    pub(super) fn part(clues: &Clues) -> Option<Self> {
        let partings =
            candidates(clues.rules(), &[]).into_iter().map(|it| Parting::of(it, clues.fit()));
        Self::obey(Maxim::Part(partings.max()?), clues)
    }

    /// Asks which answer to one clue's question another clue rules out.
    pub(super) fn rule_out(clues: &Clues) -> Option<Self> {
        let needs_another_clue = |step: &Step| {
            matches!(&step.reason, Reason::Table(table)
                if !table.source.is_empty() && table.objections().all(|it| it.clues != table.source))
        };
        let step = clues.first_table().filter(needs_another_clue)?;
        Some(Self::RuleOut(Explanation::of(&step, clues.turns()).into()))
    }
}

impl Feedback {
    pub fn verdict(&self) -> Status {
        Status {
            title: if self.is_right { t::right() } else { t::not_quite() },
            detail: self.words.clone(),
            tone: Tone::good_if(self.is_right),
        }
    }
}

impl HabitQuestion {
    pub fn prompt(&self) -> String {
        match &self.kind {
            QuestionKind::Digits(Claim::In) => t::ask_digits_in(),
            QuestionKind::Digits(_) => t::ask_digits_out(),
            QuestionKind::Check(idea) => t::ask_check(idea),
            QuestionKind::RuleOut(_) => t::ask_rule_out(),
            QuestionKind::Obey(maxim, _) => advice::goal(*maxim, &self.clues),
            QuestionKind::Play(..) => t::try_a_guess(),
        }
    }

    /// The rule that the answer is to obey, if the answer is a guess.
    pub fn maxim(&self) -> Option<Maxim> {
        let (QuestionKind::Obey(maxim, _) | QuestionKind::Play(maxim, _)) = self.kind else {
            return None;
        };
        Some(maxim)
    }

    /// The table in which a case is to be crossed out.
    pub fn table(&self) -> Option<CaseTable> {
        let QuestionKind::RuleOut(step) = &self.kind else { return None };
        step.table.clone().map(CaseTable::unsolved)
    }

    /// The cases, where the question is about a guess and they do not give its answer away.
    pub fn cases(&self) -> Option<CasesLeft> {
        match self.kind {
            QuestionKind::Obey(Maxim::AnyCase | Maxim::LargestCase | Maxim::Part(_), _)
            | QuestionKind::Play(..) => CasesLeft::of(&self.clues),
            _ => None,
        }
    }

    /// What the solver must be asked before a guess can be judged, if anything. Refuses a guess that
    /// could not be played.
    pub fn second_opinion(
        &self,
        guess: Code,
        notation: Notation,
    ) -> Result<Option<SolverRequest>, String> {
        let (rules, guesses) = (self.clues.rules(), self.clues.turns().iter().map(|it| it.guess));
        let game = Game::under(rules, self.clues.fit()[0]).ok();
        let Some(game) = game.and_then(|game| game.after(&Vec::from_iter(guesses)).ok()) else {
            return Ok(None);
        };
        game.check(guess).map_err(|error| explain_guess(rules, error, notation))?;
        let is_unsure = matches!(self.kind, QuestionKind::Play(maxim, _) if !maxim.is_obeyed_by(guess, &self.clues));
        Ok(is_unsure.then(|| SolverRequest::cost(&game, guess)))
    }

    /// The steps that tell which digits are in and out, up to the last that the question needs.
    pub(super) fn steps(&self, claim: Claim) -> Vec<Step> {
        let is_about_digits =
            |step: &Step| !(step.facts[Claim::In] | step.facts[Claim::Out]).is_empty();
        let is_needed = |step: &Step| step.known.digits(claim) != self.clues.truth()[claim];
        let steps = self.clues.steps_from(Knowledge::of_rules(self.clues.rules()));
        steps.take_while(is_needed).filter(is_about_digits).collect()
    }

    pub fn judge(&self, answer: HabitAnswer, notation: Notation) -> Feedback {
        use {HabitAnswer as Answer, QuestionKind as Kind};
        match (&self.kind, answer) {
            (&Kind::Digits(claim), Answer::Digits(chosen)) => self.judge_digits(claim, chosen),
            (&Kind::Check(idea), Answer::Breaks(clue)) => self.judge_check(idea, clue, notation),
            (Kind::RuleOut(step), Answer::Row(row)) => judge_row(step, row),
            (&(Kind::Obey(maxim, example) | Kind::Play(maxim, example)), Answer::Guess(guess)) => {
                self.judge_guess(maxim, example, guess, notation)
            }
            (Kind::Play(..), Answer::FineGuess(guess)) => Feedback {
                is_right: true,
                words: sentences([
                    Some(t::attempt_is_as_good()),
                    Some(advice::recipe(guess, None, &self.clues)),
                ]),
                splits: vec![Split::new(guess, self.clues.fit())],
                ..Feedback::default()
            },
            _ => Feedback::default(),
        }
    }

    fn judge_digits(&self, claim: Claim, chosen: Digits) -> Feedback {
        let wanted = self.clues.truth()[claim];
        let named = |digits: Digits, say: fn(String) -> String| {
            (!digits.is_empty()).then(|| say(all_of(digits.iter())))
        };
        Feedback {
            is_right: chosen == wanted,
            words: sentences([
                named(chosen - wanted, t::digits_too_many),
                named(wanted - chosen, t::digits_missed),
            ]),
            steps: Explanation::all(&self.steps(claim), self.clues.turns()),
            ..Feedback::default()
        }
    }

    fn judge_check(&self, idea: Code, named: Option<usize>, notation: Notation) -> Feedback {
        let turns = self.clues.turns();
        let lit: Cited = wrong_clues(turns, idea).collect();
        let breaks = |turn: usize| {
            let found = Contradiction { turn, would_get: idea.clue(turns[turn].guess) };
            words::breaks(idea, found, turns, notation)
        };
        Feedback {
            is_right: named.map_or(lit.is_empty(), |clue| lit.contains(clue)),
            words: lit.iter().next().map_or_else(|| t::fits_every_clue(idea), breaks),
            lit,
            ..Feedback::default()
        }
    }

    fn judge_guess(
        &self,
        maxim: Maxim,
        example: Code,
        guess: Code,
        notation: Notation,
    ) -> Feedback {
        let (turns, is_right) = (self.clues.turns(), maxim.is_obeyed_by(guess, &self.clues));
        let needs_fit = maxim.needs_fit();
        let broken = contradiction(turns, guess).filter(|_| needs_fit);
        let own = advice::appraisal(guess, Some(maxim), &self.clues, notation);
        let shown = [Some(guess), (!is_right).then_some(example)].into_iter().flatten();
        Feedback {
            is_right,
            words: sentences([
                Some(own),
                (!is_right).then(|| t::this_would_do(words::code(example))),
            ]),
            lit: broken.iter().map(|found| found.turn).collect(),
            steps: Vec::new(),
            splits: shown
                .filter(|_| !needs_fit)
                .map(|it| Split::new(it, self.clues.fit()))
                .collect(),
            rule: (!is_right).then(|| advice::rule(maxim)),
        }
    }
}

fn judge_row(step: &Explanation, row: usize) -> Feedback {
    let objection = step.table.as_ref().and_then(|table| table.rows.get(row)?.objection.clone());
    Feedback {
        is_right: objection.is_some(),
        words: objection.map_or_else(t::case_is_possible, t::case_is_impossible),
        steps: vec![step.clone()],
        ..Feedback::default()
    }
}
