//! The diagram of rows that split, with a move and the columns if asked for.

use super::{
    columns::{HEADING, add_columns},
    heaps::MARKED,
    link::{Marks, values},
    picture::{INK, NONE, Picture, TextStyle, oval},
};
use crate::{
    app::nim::RowPiece,
    engine::takeaway::{Position, Row},
};

/// The width and height of a piece's cell.
const CELL: [u32; 2] = [22, 42];

/// One line of the picture: a row, or with the columns one of its runs.
struct Line {
    row: usize,
    pieces: Row,
    places: std::ops::Range<u32>,
}

pub fn picture(position: &Position, piece: RowPiece, marks: &Marks, label: String) -> Picture {
    let values = values(position).filter(|_| marks.columns);
    let lines = lines(position, values.is_some());
    let top = if values.is_some() { HEADING } else { 0 };
    let left = TextStyle::NUMBER.width("00") + 12;
    let longest = position.rows().iter().map(|row| row.places()).max().unwrap_or(0);
    let (width, height) = (left + longest * CELL[0] + 2, top + lines.len() as u32 * CELL[1]);
    let mut picture = Picture { width, height, label, shapes: Vec::new() };
    let middles: Vec<_> =
        (top + CELL[1] / 2..).step_by(CELL[1] as usize).take(lines.len()).collect();
    for (Line { row, pieces, places }, &y) in lines.into_iter().zip(&middles) {
        let marked = marks.step.and_then(|step| step.places_in(row)).unwrap_or_default();
        let centre = |place: u32| [left + place * CELL[0] + CELL[0] / 2, y];
        let (standing, gone): (Vec<_>, Vec<_>) = places.partition(|&place| pieces.stands(place));
        picture.write(
            [left - 8, y],
            standing.len(),
            TextStyle { anchor: "end", ..TextStyle::NUMBER },
        );
        let (going, staying): (Vec<_>, Vec<_>) =
            standing.iter().partition(|it| marked.contains(it));
        let all =
            |places: &[u32]| places.iter().map(|&place| shape(piece, centre(place))).collect();
        picture.path(all(&staying), "#ecd9ae", INK, 1.2);
        picture.path(all(&going), &marks.colour(MARKED), INK, 1.2);
        picture.path(gone.iter().map(|&place| oval(centre(place), 1, 1)).collect(), INK, INK, 1.0);
        if let Some(&first) = going.first() {
            let ([x, _], long) = (centre(first), going.len() as u32 * CELL[0] - 4);
            picture.path(format!("M{} {}l{long}-6", x - CELL[0] / 2 + 2, y + 3), NONE, INK, 2.5);
        }
    }
    if let Some(values) = values {
        add_columns(&mut picture, &values, values != position.parts(), &middles);
    }
    picture
}

/// In the columns each run counts as a heap, and so it needs a line of its own.
fn lines(position: &Position, has_columns: bool) -> Vec<Line> {
    let of_row = |(row, &pieces): (usize, &Row)| {
        let spans = match has_columns {
            true => pieces.runs().map(|run| (run.first, run.length)).collect(),
            false => vec![(0, pieces.places())],
        };
        spans.into_iter().map(move |(first, length)| Line {
            row,
            pieces,
            places: first..first + length,
        })
    };
    position.rows().iter().enumerate().flat_map(of_row).collect()
}

fn shape(piece: RowPiece, [x, y]: [u32; 2]) -> String {
    match piece {
        RowPiece::Stick => format!("M{} {}a3 3 0 0 1 6 0v26a3 3 0 0 1-6 0z", x - 3, y - 13),
        RowPiece::Pin => format!(
            "M{x} {}c5 0 4 6 2 10c0 4 5 7 5 13c0 4-2 7-3 9h-8c-1-2-3-5-3-9c0-6 5-9 5-13c-2-4-3-10 2-10z",
            y - 16
        ),
    }
}
