//! What the course asks: a few chosen positions for each lesson, and then drawn ones.

use rand::RngExt;

use crate::{
    app::base::choices::{Lesson, Look},
    engine::{
        Dice,
        nim::{Last, Position, Rules},
        takeaway::{Game, Move},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuestionKind {
    /// Mark the position won or lost.
    Judge,
    /// Make a winning move.
    Move,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonQuestion {
    pub kind: QuestionKind,
    pub game: Game,
}

impl Lesson {
    pub fn look(self) -> Look {
        if self == Self::Counting { Look::Count } else { Look::Stones }
    }

    /// In counting, `numbers` is the target and how far the count has got. Otherwise it is the heaps.
    fn question(
        self,
        kind: QuestionKind,
        numbers: &[u32],
        max: Option<u32>,
    ) -> Option<LessonQuestion> {
        let rules =
            Rules { max, last: if self == Self::Misere { Last::Loses } else { Last::Wins } };
        let (heaps, mut counted) = match (self, numbers) {
            (Self::Counting, &[target, counted]) => (vec![target], counted),
            _ => (numbers.to_vec(), 0),
        };
        let mut game = Game::new(Position::new(heaps, rules).ok()?.into());
        while counted > 0 {
            let count = counted.min(max?);
            game.play(Move::new(0, count)).ok()?;
            counted -= count;
        }
        (kind == QuestionKind::Judge || game.position().is_won())
            .then_some(LessonQuestion { kind, game })
    }

    /// The positions that lead to the lesson's idea, in order.
    pub fn guided(self) -> Vec<LessonQuestion> {
        use QuestionKind::{Judge, Move};
        const THREE: Option<u32> = Some(3);
        let questions: &[(QuestionKind, &[u32], Option<u32>)] = match self {
            Self::Backwards => {
                return (1..=8)
                    .filter_map(|stones| self.question(Judge, &[stones], THREE))
                    .collect();
            }
            Self::Fours => &[
                (Move, &[7], THREE),
                (Judge, &[20], THREE),
                (Move, &[18], THREE),
                (Move, &[21], THREE),
            ],
            Self::Limits => &[
                (Judge, &[6], Some(5)),
                (Move, &[8], Some(5)),
                (Judge, &[18], Some(5)),
                (Move, &[10], Some(2)),
            ],
            Self::Misere => &[
                (Judge, &[1], THREE),
                (Move, &[3], THREE),
                (Judge, &[5], THREE),
                (Move, &[8], THREE),
                (Judge, &[21], THREE),
            ],
            Self::Counting => &[
                (Move, &[21, 18], THREE),
                (Judge, &[21, 17], THREE),
                (Move, &[21, 15], THREE),
                (Move, &[21, 0], THREE),
            ],
            Self::Mirror => &[
                (Judge, &[1, 1], None),
                (Move, &[1, 3], None),
                (Judge, &[2, 2], None),
                (Move, &[3, 5], None),
            ],
            Self::Columns => &[
                (Judge, &[1, 2, 3], None),
                (Judge, &[3, 5, 7], None),
                (Move, &[2, 4, 7], None),
                (Move, &[3, 4, 5], None),
            ],
        };
        questions
            .iter()
            .filter_map(|&(kind, numbers, max)| self.question(kind, numbers, max))
            .collect()
    }

    /// A position beyond those that any lesson guides through. `None` if it does not suit `ask`.
    pub fn draw(self, kind: QuestionKind, dice: &mut Dice) -> Option<LessonQuestion> {
        let mut roll = |from: u32, to: u32| dice.random_range(from..=to);
        let (numbers, max) = match self {
            Self::Backwards => (vec![roll(9, 17)], Some(3)),
            Self::Fours => (vec![roll(22, 40)], Some(3)),
            Self::Limits => (vec![roll(19, 40)], Some(roll(4, 7))),
            Self::Misere => (vec![roll(9, 20)], Some(3)),
            Self::Counting => (vec![roll(22, 32), roll(0, 9)], Some(3)),
            Self::Mirror => (vec![roll(4, 9), roll(4, 9)], None),
            Self::Columns => (vec![roll(1, 7), roll(6, 7), roll(1, 7)], None),
        };
        self.question(kind, &numbers, max)
    }
}
