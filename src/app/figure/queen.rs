//! The diagram of Wythoff's game: the queen on her grid, with a move and the safe squares if asked
//! for.

use super::{
    link::Marks,
    picture::{NONE, ON_A_PIECE, Picture, TextStyle, oval},
};
use crate::{
    app::{
        base::{choices::Chart, typed::joined},
        display::{Drawing, sentences},
        nim::{QueenGrid, SIDE},
        text as t,
    },
    engine::takeaway::Position,
};

/// The room for the numbers, to the right of the grid and below it.
const NUMBERS: u32 = 22;
const MARKED: u32 = 0xb4451f;

/// `label` describes the position as heaps.
pub fn picture(grid: QueenGrid, position: &Position, marks: &Marks, label: String) -> Picture {
    let queen = ("queen", grid.queen(grid.square(position.heaps())));
    let walk = marks.step.map(|step| ("aim", grid.walk(position, step)));
    let goal = marks.step.map(|step| ("aim", grid.filled(grid.goal(position, step))));
    let safe = if marks.chart == Chart::Safe { grid.safe_squares(position) } else { Vec::new() };
    let rings = ("safe", safe.iter().map(|&square| oval(grid.middle(square), 9, 9)).collect());
    let Drawing { width, height, paths } =
        grid.drawing([rings].into_iter().chain(walk).chain(goal).chain([queen]));
    let pairs = joined(safe.iter().map(|square| joined(square, "·")), "; ");
    let safe = (!safe.is_empty()).then(|| t::safe_sizes_are(pairs));
    let label = sentences([Some(label), Some(grid.describe(position)), safe]);
    let mut picture =
        Picture { width: width + NUMBERS, height: height + NUMBERS, label, shapes: Vec::new() };
    // Every part has an outline, since a worksheet leaves the colours out.
    for (part, steps) in paths {
        match part {
            "light" => picture.path(steps, "#e9dfc6", "#8a7a55", 1.0),
            "dark" => picture.path(steps, "#c9b892", "#8a7a55", 0.5),
            "safe" => picture.path(steps, NONE, "#1b5e46", 3.0),
            "aim" => picture.path(steps, NONE, &marks.colour(MARKED), 3.0),
            "star" => picture.path(steps, "#b4451f", "#b4451f", 1.0),
            _ => picture.path(steps, ON_A_PIECE, ON_A_PIECE, 1.0),
        }
    }
    for column in 0..grid.columns {
        picture.write([column * SIDE + SIDE / 2, height + NUMBERS / 2], column, TextStyle::SMALL);
    }
    for row in 0..grid.rows {
        picture.write([width + NUMBERS / 2, grid.middle([0, row])[1]], row, TextStyle::SMALL);
    }
    picture
}
