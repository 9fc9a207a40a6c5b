//! Wythoff's two heaps as a queen on a grid. The board, the theory and the diagrams all draw it
//! from these paths.

use crate::{
    app::{base::choices::Look, display::Drawing, text as t},
    engine::takeaway::{Move, Position, Proof},
};

/// A square's side in a drawing.
pub const SIDE: u32 = 24;
/// The most columns and rows whose squares a finger can hit on a phone of 360 by 640 px.
const MOST_TAPPABLE: [u32; 2] = [12, 17];
/// On a larger grid the squares would blur into one colour.
const MOST_CHEQUERED: u32 = 40;

// Each shape is drawn from the middle of its square.
const STAR: &str = "m0-8l2 5.4 5.6.1-4.4 3.5 1.5 5.5-4.7-3.2-4.7 3.2 1.5-5.5-4.4-3.5 5.6-.1z";
const QUEEN: [&str; 5] = [
    "m-7 6.5h14v3h-14z",
    "m-6.3 5l-2.7-10.5 5.2 5.2 3.8-8 3.8 8 5.2-5.2-2.7 10.5z",
    "m-10.8-6.5a1.8 1.8 0 1 0 3.6 0a1.8 1.8 0 1 0-3.6 0z",
    "m-1.8-9a1.8 1.8 0 1 0 3.6 0a1.8 1.8 0 1 0-3.6 0z",
    "m7.2-6.5a1.8 1.8 0 1 0 3.6 0a1.8 1.8 0 1 0-3.6 0z",
];

/// How far across and how far up a square is, from the star in the bottom left corner.
pub type Square = [u32; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QueenGrid {
    pub columns: u32,
    pub rows: u32,
    /// The heap that is counted across. It is the smaller one at the start, since phones are tall.
    across: usize,
}

impl QueenGrid {
    /// `None` under any other rule.
    pub fn of(start: &Position) -> Option<Self> {
        let &[first, second] = start.heaps() else { return None };
        let (columns, rows) = (first.min(second) + 1, first.max(second) + 1);
        start.rule().takes_from_both().then_some(Self {
            columns,
            rows,
            across: usize::from(first > second),
        })
    }

    /// `None` also where the squares would be too small for a finger, or other pieces are asked for.
    pub fn to_play_on(start: &Position, look: Look) -> Option<Self> {
        let is_tappable =
            |grid: &Self| grid.columns <= MOST_TAPPABLE[0] && grid.rows <= MOST_TAPPABLE[1];
        Self::of(start).filter(|grid| look == Look::Stones && is_tappable(grid))
    }

    /// The same way round, with so many squares on each side.
    #[must_use]
    pub fn squared(self, side: u32) -> Self {
        Self { columns: side, rows: side, ..self }
    }

    /// A corner of a grid with the queen on it, as a picture of the game.
    pub fn sample() -> Drawing {
        let grid = Self { columns: 3, rows: 3, across: 0 };
        grid.drawing([("queen", grid.queen([2, 2]))])
    }

    pub fn square(self, heaps: &[u32]) -> Square {
        [self.across, 1 - self.across].map(|heap| heaps[heap])
    }

    pub fn safe_squares(self, position: &Position) -> Vec<Square> {
        let Proof::Grid(safe) = position.proof() else { return Vec::new() };
        let squares = safe.iter().map(|pair| self.square(pair));
        squares.filter(|&[across, up]| across < self.columns && up < self.rows).collect()
    }

    /// Says on which square the queen stands.
    pub fn describe(self, position: &Position) -> String {
        let [across, up] = self.square(position.heaps());
        t::queen_stands(across, up)
    }

    /// Where a move from this position leads.
    pub fn goal(self, position: &Position, step: Move) -> Square {
        self.square(&[0, 1].map(|heap| position.heaps()[heap].saturating_sub(step.count_in(heap))))
    }

    pub fn middle(self, [across, up]: Square) -> [u32; 2] {
        [across * SIDE + SIDE / 2, (self.rows - up) * SIDE - SIDE / 2]
    }

    fn at(self, square: Square, shape: &str) -> String {
        let [x, y] = self.middle(square);
        format!("M{x} {y}{shape}")
    }

    pub fn queen(self, square: Square) -> String {
        QUEEN.map(|part| self.at(square, part)).concat()
    }

    pub fn filled(self, square: Square) -> String {
        self.at(square, &format!("m-{0}-{0}h{SIDE}v{SIDE}h-{SIDE}z", SIDE / 2))
    }

    /// The line along which the queen makes this move.
    pub fn walk(self, position: &Position, step: Move) -> String {
        let [x, y] = self.middle(self.goal(position, step));
        self.at(self.square(position.heaps()), &format!("L{x} {y}"))
    }

    /// The grid and its star, with more paths on top.
    pub fn drawing(self, on_top: impl IntoIterator<Item = (&'static str, String)>) -> Drawing {
        let (width, height) = (self.columns * SIDE, self.rows * SIDE);
        let every_other =
            |count: u32| (1..count).step_by(2).filter(|_| self.rows <= MOST_CHEQUERED);
        // The two kinds of stripe wind in opposite directions, so they cancel where they cross.
        let upright = every_other(self.columns)
            .map(|at| format!("M{} 0h{SIDE}v{height}h-{SIDE}z", at * SIDE));
        let level = every_other(self.rows)
            .map(|at| format!("M0 {}v{SIDE}h{width}v-{SIDE}z", height - (at + 1) * SIDE));
        let grid = [
            ("light", format!("M0 0h{width}v{height}h-{width}z")),
            ("dark", upright.chain(level).collect()),
            ("star", self.at([0, 0], STAR)),
        ];
        Drawing { width, height, paths: grid.into_iter().chain(on_top).collect() }
    }
}
