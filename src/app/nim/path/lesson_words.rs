//! What a lesson shows and says at each of its steps.

use super::{
    lesson_run::{LessonAnswer, LessonRun},
    lessons::QuestionKind,
};
use crate::{
    app::{
        base::choices::{Lesson, Look},
        display::{Status, Tone, sentences},
        lesson_place::LessonPlace,
        nim::{
            boards::board::{Access, Board},
            review::theory::{self, ExplanationPart},
            round::seated::SeatedGame,
            words,
        },
        text as t,
    },
    engine::takeaway::{AnyRule, Position},
};

/// The numbers that the first lesson works through.
const MARKED_NUMBERS: u32 = 8;

/// What is shown beside a question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LessonAid {
    Numbers(Vec<NumberMark>),
    Theory(ExplanationPart),
}

/// A number of stones: won, lost, or still to be found out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NumberMark {
    pub stones: u32,
    pub word: String,
    pub tone: Tone,
}

struct LessonTexts {
    title: String,
    intro: String,
    moral: String,
}

impl Lesson {
    pub fn title(self) -> String {
        self.texts().title
    }

    /// What the lesson has taught.
    pub fn moral(self) -> String {
        self.texts().moral
    }

    fn texts(self) -> LessonTexts {
        let (title, intro, moral) = match self {
            Self::Backwards => (t::backwards_title(), t::backwards_intro(), t::backwards_moral()),
            Self::Fours => (t::stage_up_to_three(), t::fours_intro(), t::fours_moral()),
            Self::Limits => (t::limits_title(), t::limits_intro(), t::limits_moral()),
            Self::Misere => (t::misere(), t::misere_intro(), t::misere_moral()),
            Self::Counting => (t::counting(), t::counting_intro(), t::counting_moral()),
            Self::Mirror => (t::stage_two_heaps(), t::mirror_intro(), t::mirror_moral()),
            Self::Columns => (t::stage_three_heaps(), t::columns_intro(), t::columns_moral()),
        };
        LessonTexts { title, intro, moral }
    }
}

impl LessonRun {
    pub fn place(&self) -> String {
        t::task_of((self.progress() + 1).min(self.length()), self.length())
    }

    /// What the player is to do now. `None` once they have answered.
    pub fn open_kind(&self) -> Option<QuestionKind> {
        self.question().filter(|_| self.given_answer().is_none()).map(|question| question.kind)
    }

    /// The latest question's board. After an answer it shows a winning move, which is the player's
    /// own if that was right.
    pub fn board(&self) -> Board {
        let game = self.latest_question().game.clone();
        let shown = match self.given_answer() {
            Some(LessonAnswer::Move(step)) if self.is_right() == Some(true) => Some(step),
            Some(_) => game.position().winning_moves().first().copied(),
            None => None,
        };
        let access =
            if self.open_kind() == Some(QuestionKind::Move) { Access::Open } else { Access::Still };
        Board { shown, ..Board::new(SeatedGame::for_mover(game), self.lesson.look(), access) }
    }

    pub fn status(&self) -> Status {
        let title = match self.open_kind() {
            Some(QuestionKind::Judge) => t::won_or_lost(),
            Some(QuestionKind::Move) => t::find_the_winning_move(),
            None => return self.feedback(),
        };
        let intro = if self.is_guided() {
            self.lesson.texts().intro
        } else {
            t::check_intro(LessonPlace::CHECKS)
        };
        Status::new(title, Some(intro))
    }

    fn feedback(&self) -> Status {
        let (game, look) = (&self.latest_question().game, self.lesson.look());
        let (start, position) = (game.start(), game.position());
        let why = match self.board().shown {
            None => t::lost_because(),
            Some(win) if position.after(win).is_ok_and(|left| left.is_over()) => match look {
                Look::Count => t::won_by_counting_out(),
                _ => t::won_at_once(),
            },
            Some(win) => t::won_because(words::command(start, position, win, look)),
        };
        if self.is_right() == Some(true) {
            return Status { title: t::right(), detail: why, tone: Tone::Good };
        }
        let aim = match self.lesson {
            // The first lesson is there to let the player find the rule.
            Lesson::Backwards => None,
            // One stone leaves no choice.
            _ if position.heaps() == [1] => None,
            Lesson::Mirror => Some(t::mirror_moral()),
            _ => Some(theory::aim(start, position, look)),
        };
        Status::new(t::not_quite(), Some(sentences([Some(why), aim])))
    }

    pub fn aid(&self) -> Option<LessonAid> {
        let (position, is_answered) =
            (self.question()?.game.position(), self.given_answer().is_some());
        match self.lesson {
            Lesson::Backwards if self.is_guided() => {
                Some(numbers(position.rule(), position.heaps()[0] - u32::from(!is_answered)))
            }
            Lesson::Backwards => Some(numbers(position.rule(), MARKED_NUMBERS)),
            Lesson::Columns if self.is_guided() || is_answered => {
                theory::columns(position).map(LessonAid::Theory)
            }
            _ => None,
        }
    }
}

/// The row of numbers, marked won or lost up to `known`.
fn numbers(rule: &AnyRule, known: u32) -> LessonAid {
    let mark = |stones| {
        let is_won =
            Position::new(vec![stones], rule.clone()).is_ok_and(|position| position.is_won());
        let (word, tone) = match is_won {
            _ if stones > known => ("?".to_owned(), Tone::Plain),
            true => (t::won(), Tone::Good),
            false => (t::lost(), Tone::Bad),
        };
        NumberMark { stones, word, tone }
    };
    LessonAid::Numbers((1..=MARKED_NUMBERS).map(mark).collect())
}
