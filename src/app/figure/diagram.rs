//! A diagram's picture, for the app and for the pages that ask it for one.

use serde::Serialize;

use super::{
    clues, heaps,
    link::{Figure, Marks, Out, Subject, table_for_chart},
    picture::{Picture, Shape},
    queen, rows,
    scene::Scene,
    sizes::sizes_picture,
};
use crate::{
    app::{
        base::{
            choices::{Chart, Look},
            problem::{LinkError, Problem},
        },
        nim::{QueenGrid, rule_words},
        refusals::{describe, explain},
        store::to_json,
    },
    engine::{bulls::candidates, takeaway::Game},
};

const CROSSED_OUT: u32 = 0xe0642e;

/// The diagram, or why the subject's clues cannot be used.
pub fn picture_of(subject: &Subject, marks: &Marks) -> Result<Picture, String> {
    Ok(match Scene::of(subject)? {
        Scene::Nim(game, look) => nim_picture(&game, look, marks).map_err(explain)?,
        Scene::Clues { form, turns, is_given, .. } => {
            let rules = form.rules();
            let out = match &marks.out {
                Out::These(digits) => digits.clone(),
                Out::Proven => {
                    let fit = candidates(rules, &turns);
                    let is_out = |digit: &u8| fit.iter().all(|code| !code.digits().contains(digit));
                    rules.symbols().filter(is_out).collect()
                }
            };
            let stroke = marks.colour(CROSSED_OUT);
            form.symbols().during(|| clues::picture(rules, &turns, is_given, &out, &stroke))
        }
    })
}

fn nim_picture(game: &Game, look: Look, marks: &Marks) -> Result<Picture, Problem> {
    let (start, position, label) = (game.start(), game.position(), heaps::label(game, look, marks));
    if let Some(ask) = marks.chart.ask()
        && let Some(table) = table_for_chart(position, ask)?
    {
        return Ok(sizes_picture(&table, ask, true));
    }
    let grid = match marks.chart {
        Chart::Position => QueenGrid::to_play_on(start, look),
        Chart::Safe | Chart::Values => QueenGrid::of(position),
    };
    Ok(match (grid, rule_words::row_piece(start.rule().kind())) {
        (Some(grid), _) => queen::picture(grid, position, marks, label),
        (_, Some(piece)) => rows::picture(position, piece, marks, label),
        _ => heaps::picture(game, look, marks),
    })
}

/// The JSON event that gives `public/embed.js` this query's diagram, or the reason why there is
/// none. `checked` is the result of checking the query's other parameters.
pub fn answer(query: &str, checked: Result<(), LinkError>) -> String {
    #[derive(Serialize)]
    struct Answer<'a> {
        r#type: &'a str,
        game: &'a str,
        frame: Vec<(&'static str, String)>,
        shapes: Vec<Shape>,
        refusal: Option<String>,
    }
    let figure = checked.and_then(|()| Figure::read(query)).map_err(|error| describe(&error));
    let is_nim = matches!(figure, Ok(Figure { subject: Subject::Nim(_), .. }));
    let game = if is_nim { "nim" } else { "bulls" };
    let (frame, shapes, refusal) =
        match figure.and_then(|figure| picture_of(&figure.subject, &figure.marks)) {
            Ok(picture) => (picture.frame(), picture.shapes, None),
            Err(refusal) => (Vec::new(), Vec::new(), Some(refusal)),
        };
    to_json(&Answer { r#type: "diagram", game, frame, shapes, refusal })
}
