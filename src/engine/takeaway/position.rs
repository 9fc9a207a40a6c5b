//! Heaps under a rule, and the one function that applies a move.

use super::{
    Allowed, AnyRule, Heaps, Move, MoveError, Proof, SetupError, Source,
    rule::{moves, moves_from, sources},
};
use crate::engine::{
    Dice,
    game::{self, Playable},
    nim::{self, Level},
};

pub type Game = game::Game<Position>;
pub type Mistake = game::Mistake<Position>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    rule: AnyRule,
    heaps: Heaps,
}

impl Position {
    pub fn new(stones: Vec<u32>, rule: AnyRule) -> Result<Self, SetupError> {
        rule.check(&stones)?;
        let start = Self { rule, heaps: Heaps { stones, latest: None } };
        if start.is_over() { Err(SetupError::NoMove) } else { Ok(start) }
    }

    pub fn rule(&self) -> &AnyRule {
        &self.rule
    }

    /// All heaps, empty ones too.
    pub fn heaps(&self) -> &[u32] {
        &self.heaps.stones
    }

    pub fn allowed(&self) -> Allowed<'_> {
        self.rule.allowed(&self.heaps)
    }

    /// Every source that the rule has, even if nothing can be taken from it.
    pub fn sources(&self) -> impl Iterator<Item = Source> {
        sources(&*self.rule, &self.heaps)
    }

    /// The legal moves from this source, the smallest first.
    pub fn moves_from(&self, from: Source) -> impl Iterator<Item = Move> {
        moves_from(&*self.rule, &self.heaps, from)
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        moves(&*self.rule, &self.heaps)
    }

    /// Whether no move is left. Stones may remain if the rule has no move for them.
    pub fn is_over(&self) -> bool {
        self.sources().all(|from| self.moves_from(from).next().is_none())
    }

    pub fn after(&self, step: Move) -> Result<Self, MoveError> {
        let (allowed, stones) = (self.allowed(), self.heaps.holds(step.from));
        if self.is_over() {
            Err(MoveError::Over)
        } else if self.sources().all(|from| from != step.from) {
            Err(MoveError::NoSuchHeap)
        } else if step.count == 0 {
            Err(MoveError::TakesNothing)
        } else if step.count <= stones && allowed.contains(step.count) {
            Ok(Self { rule: self.rule.clone(), heaps: self.heaps.after(step) })
        } else if step.count <= stones && matches!(allowed, Allowed::OneOf(_)) {
            Err(MoveError::NotInSet)
        } else {
            Err(MoveError::AtMost(stones.min(allowed.most())))
        }
    }

    pub fn is_won(&self) -> bool {
        self.rule.is_won(&self.heaps)
    }

    pub fn winning_moves(&self) -> Vec<Move> {
        self.rule.winning_moves(&self.heaps)
    }

    pub fn proof(&self) -> Proof {
        self.rule.proof(&self.heaps)
    }

    /// This level's move, or `None` when the game is over.
    pub fn choice(&self, level: Level, dice: &mut Dice) -> Option<Move> {
        self.rule.choose(level, &self.heaps, dice)
    }
}

impl From<nim::Position> for Position {
    fn from(classic: nim::Position) -> Self {
        let heaps = Heaps { stones: classic.heaps().to_vec(), latest: None };
        Self { rule: AnyRule::new(classic.rules()), heaps }
    }
}

impl Playable for Position {
    type Move = Move;
    type Refusal = MoveError;
    const TOO_MANY_MOVES: MoveError = MoveError::TooManyMoves;

    fn after(&self, step: Move) -> Result<Self, MoveError> {
        self.after(step)
    }

    fn is_over(&self) -> bool {
        self.is_over()
    }

    fn is_won(&self) -> bool {
        self.is_won()
    }
}
