//! The app as a guest in another page's frame: its dress, and the events that the page can hear.

use crate::{
    app::{
        choices::Side,
        link::{Appearance, Route},
        nim::Table,
        typed::joined,
    },
    engine::bulls::Turn,
    platform::document,
};

pub fn dress(appearance: Appearance) {
    if let Some(colour) = appearance.accent {
        document::set_root_property("--accent", &format!("#{colour:06x}"));
        document::set_root_property("--on-accent", if is_light(colour) { "#000" } else { "#fff" });
    }
}

/// Whether black text has more contrast on this colour than white.
fn is_light(colour: u32) -> bool {
    let [_, red, green, blue] = colour.to_be_bytes().map(u32::from);
    // Close to sRGB's curve, without floats.
    let linear = |channel: u32| channel * channel * (channel + 765) / 1020;
    21 * linear(red) + 72 * linear(green) + 7 * linear(blue) > 18 * linear(255)
}

/// `public/guest.js` passes these on. No value needs escaping: all are numbers and fixed names.
fn emit(kind: &str, game: &str, fields: &str) {
    document::dispatch("knobel", &format!(r#"{{"type":"{kind}","game":"{game}"{fields}}}"#));
}

/// A screen is there to be played on. `public/guest.js` passes on the first of these only.
pub fn ready(route: &Route) {
    let game = match route {
        Route::Nim(_) | Route::Lesson(_) => "nim",
        Route::Bulls(_) | Route::Reverse(_) | Route::Party(_) => "bulls",
        _ => "",
    };
    emit("ready", game, "");
}

pub fn nim_move(table: &Table) {
    let game = &table.game;
    let Some(step) = game.moves().last() else { return };
    let by = if table.side_at(game.moves().len() - 1) == Side::You { "you" } else { "opponent" };
    let (heap, count, heaps) = (step.heap + 1, step.count, joined(game.position().heaps(), ","));
    emit(
        "move",
        "nim",
        &format!(r#","by":"{by}","heap":{heap},"count":{count},"heaps":[{heaps}]"#),
    );
}

pub fn guess(Turn { guess, clue }: Turn) {
    emit(
        "move",
        "bulls",
        &format!(r#","guess":"{guess}","bulls":{},"cows":{}"#, clue.bulls, clue.cows),
    );
}

pub fn end(game: &str, outcome: &str, moves: usize) {
    emit("end", game, &format!(r#","outcome":"{outcome}","moves":{moves}"#));
}
