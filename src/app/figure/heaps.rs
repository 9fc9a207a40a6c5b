//! The diagram of a Nim position: a row for each heap, with a move and the columns if asked for.

use super::{
    columns::{HEADING, add_columns, columns},
    link::{Marks, values},
    picture::{INK, NONE, ON_A_PIECE, Picture, TextStyle, oval, slash},
};
use crate::app::base::colour::ink_on;
use crate::{
    app::{
        base::{choices::Look, typed::joined},
        display::sentences,
        nim::words,
        text as t,
    },
    engine::takeaway::Game,
};

/// The width and height of a piece's cell.
const CELL: [u32; 2] = [28, 27];
const IN_A_LINE: u32 = 10;
/// The extra space after a line's fifth piece, so that pieces can be counted at a glance.
const GAP_AFTER_FIVE: u32 = 8;
const BETWEEN_HEAPS: u32 = 10;
/// The largest heap that is drawn piece by piece: as the only heap, and among several. A larger one
/// is drawn as one piece and its number.
const MOST_DRAWN: [u32; 2] = [60, 20];
pub const MARKED: u32 = 0xee9254;

pub fn picture(game: &Game, look: Look, marks: &Marks) -> Picture {
    let heaps = game.position().heaps();
    let most = MOST_DRAWN[usize::from(heaps.len() > 1)];
    let largest = heaps.iter().copied().max().unwrap_or(0);
    let left = TextStyle::NUMBER.width(&largest.to_string()) + 18;
    let counted = words::counted(game.start(), game.position());
    let mut picture = Picture { label: label(game, look, marks), ..Picture::default() };
    let mut middles = Vec::new();
    picture.height = if marks.columns { HEADING } else { 0 };
    for (heap, &stones) in heaps.iter().enumerate() {
        let taken = marks.step.map_or(0, |step| step.count_in(heap));
        let row = Row { corner: [left, picture.height + BETWEEN_HEAPS / 2], look, counted };
        let [mut right, bottom] = match stones > most {
            true => row.summed_up(&mut picture, stones),
            false => row.pieces(&mut picture, stones, taken, marks),
        };
        let middle = row.centre(0)[1];
        if look != Look::Count {
            picture.write(
                [left - 12, middle],
                stones,
                TextStyle { anchor: "end", ..TextStyle::NUMBER },
            );
        }
        if taken > 0 && look != Look::Count {
            let (text, style) =
                (format!("−{taken}"), TextStyle { anchor: "start", ..TextStyle::NUMBER });
            picture.write([right + 6, middle], &text, style);
            right += style.width(&text) + 10;
        }
        middles.push(middle);
        (picture.width, picture.height) =
            (picture.width.max(right + 2), bottom + BETWEEN_HEAPS / 2);
    }
    if let Some(values) = values(game.position()).filter(|_| marks.columns) {
        add_columns(&mut picture, &values, values != heaps, &middles);
    }
    picture
}

struct Row {
    corner: [u32; 2],
    look: Look,
    /// In counting, the last number said.
    counted: u32,
}

impl Row {
    fn centre(&self, place: u32) -> [u32; 2] {
        let (line, place) = (place / IN_A_LINE, place % IN_A_LINE);
        let x = self.corner[0] + place * CELL[0] + place / 5 * GAP_AFTER_FIVE;
        [x + CELL[0] / 2, self.corner[1] + line * CELL[1] + CELL[1] / 2]
    }

    /// Draws every piece, and returns the row's bottom right corner.
    fn pieces(&self, picture: &mut Picture, stones: u32, taken: u32, marks: &Marks) -> [u32; 2] {
        // Counting takes numbers from the start of the row. Other looks take pieces from its end.
        let is_taken = |place: &u32| {
            if self.look == Look::Count { *place < taken } else { place + taken >= stones }
        };
        let (going, staying): (Vec<_>, Vec<_>) = (0..stones).partition(is_taken);
        self.draw(picture, &staying, None);
        self.draw(picture, &going, Some(&marks.colour(MARKED)));
        if self.look == Look::Count {
            for place in 0..stones {
                let weight = if is_taken(&place) { 700 } else { 400 };
                let fill = marks.accent.filter(|_| is_taken(&place)).map_or(ON_A_PIECE, ink_on);
                let style = TextStyle { fill, weight, size: 12, ..TextStyle::SMALL };
                picture.write(self.centre(place), self.counted + place + 1, style);
            }
        } else {
            let slashes = going.iter().map(|&place| slash(self.centre(place), 10));
            picture.path(slashes.collect(), NONE, INK, 2.0);
        }
        let last = stones.saturating_sub(1);
        [
            self.centre(last.min(IN_A_LINE - 1))[0] + CELL[0] / 2,
            self.centre(last)[1] + CELL[1] / 2 + 1,
        ]
    }

    fn summed_up(&self, picture: &mut Picture, stones: u32) -> [u32; 2] {
        let ([x, y], style) = (self.centre(0), TextStyle { size: 17, ..TextStyle::WORDS });
        let text = match self.look {
            Look::Count => t::from_to(self.counted + 1, self.counted + stones),
            _ => format!("× {stones}"),
        };
        self.draw(picture, &[0], None);
        picture.write([x + 20, y], &text, style);
        [x + 24 + style.width(&text), y + CELL[1] / 2 + 1]
    }

    fn draw(&self, picture: &mut Picture, places: &[u32], mark: Option<&str>) {
        let all = |shape: fn([u32; 2]) -> String| -> String {
            places.iter().map(|&place| shape(self.centre(place))).collect()
        };
        let (steps, fill) = match self.look {
            Look::Stones => (all(|centre| oval(centre, 12, 9)), "#e9e2d2"),
            Look::Coins => (all(|centre| oval(centre, 11, 11)), "#f3d57c"),
            Look::Count => (all(|centre| oval(centre, 12, 12)), "#e9e2d2"),
            Look::Matches => (all(|[x, y]| format!("M{} {}h4v18h-4z", x - 2, y - 6)), "#f0d9a6"),
        };
        picture.path(steps, mark.unwrap_or(fill), INK, 1.2);
        if self.look == Look::Matches {
            picture.path(all(|[x, y]| oval([x, y - 8], 3, 4)), "#d9482f", INK, 1.0);
        }
    }
}

pub fn label(game: &Game, look: Look, marks: &Marks) -> String {
    let (start, position) = (game.start(), game.position());
    let heaps = match (look, position.heaps()) {
        _ if start.rule().has_rows() => t::diagram_rows(words::heaps(position)),
        (Look::Count, &[left]) => t::diagram_count(words::counted(start, position), left),
        (_, heaps) => t::diagram_heaps(heaps.len(), joined(heaps, ", ")),
    };
    let step = marks.step.map(|step| t::diagram_move(words::command(start, position, step, look)));
    let parities = values(position).filter(|_| marks.columns).map(|values| {
        let parity =
            |(column, is_odd)| format!("{column} {}", if is_odd { t::odd() } else { t::even() });
        t::diagram_columns(joined(columns(&values).into_iter().map(parity), ", "))
    });
    sentences([Some(heaps), Some(t::sentence(words::rule(start, look))), step, parities])
}
