//! Heaps under a rule, and the one function that applies a move.

use super::{
    Allowed, AnyRule, Heaps, Move, MoveError, Proof, Row, SetupError, Shape, Source, Split,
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
        let start = Self { heaps: Heaps::new(stones, rule.shape()), rule };
        if start.is_over() { Err(SetupError::NoMove) } else { Ok(start) }
    }

    pub fn rule(&self) -> &AnyRule {
        &self.rule
    }

    /// How many are left in each heap or row, empty ones too.
    pub fn heaps(&self) -> &[u32] {
        &self.heaps.stones
    }

    /// Empty unless the rule has rows.
    pub fn rows(&self) -> &[Row] {
        &self.heaps.rows
    }

    /// The sizes that decide who wins: those of the heaps, or of each run of neighbours in the rows.
    pub fn parts(&self) -> Vec<u32> {
        self.heaps.parts()
    }

    /// What a move does to its run. `None` unless it is a legal move in a row.
    pub fn split(&self, step: Move) -> Option<Split> {
        self.after(step).ok().and_then(|_| self.heaps.split(step))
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
            return Err(MoveError::Over);
        }
        self.check_source(step)?;
        if step.count == 0 {
            Err(MoveError::TakesNothing)
        } else if step.count <= stones && allowed.contains(step.count) {
            Ok(Self { rule: self.rule.clone(), heaps: self.heaps.after(step) })
        } else if step.count <= stones && matches!(allowed, Allowed::OneOf(_)) {
            Err(MoveError::NotInSet)
        } else {
            Err(MoveError::AtMost(stones.min(allowed.most())))
        }
    }

    fn check_source(&self, Move { from, count }: Move) -> Result<(), MoveError> {
        match (self.rule.shape(), from) {
            (Shape::Rows, Source::Row { row, first }) => {
                let row = self.rows().get(row).ok_or(MoveError::NoSuchRow)?;
                let gap = first.saturating_add(row.standing_from(first));
                let mut beyond = gap..first.saturating_add(count).min(row.places());
                if gap == first {
                    Err(MoveError::EmptyPlace)
                } else if beyond.any(|place| row.stands(place)) {
                    Err(MoveError::JumpsGap)
                } else {
                    Ok(())
                }
            }
            (Shape::Rows, _) => Err(MoveError::NeedsPlace),
            (_, Source::Row { .. }) => Err(MoveError::HasNoPlaces),
            _ if self.sources().any(|known| known == from) => Ok(()),
            _ => Err(MoveError::NoSuchHeap),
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
        let heaps = Heaps::new(classic.heaps().to_vec(), Shape::Heaps);
        Self { rule: AnyRule::classic(classic.rules()), heaps }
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
