//! The notepad: a mark for each digit, and the places that are ruled out for it.

use std::sync::Arc;

use crate::{
    app::{
        bulls::{DigitNote, KEY_ORDER, Notes, words},
        text as t,
    },
    engine::bulls::Length,
    ui::kit::{Node, button, div, el, p, span},
};

pub type SaveNotes = Arc<dyn Fn(Notes) + Send + Sync>;

pub fn class(mark: DigitNote) -> &'static str {
    match mark {
        DigitNote::Open => "",
        DigitNote::Out => "out",
        DigitNote::In => "in",
    }
}

pub fn view(notes: Notes, length: Length, save: &SaveNotes) -> Node {
    let edit = |class: &str, text: u32, change: &dyn Fn(&mut Notes)| {
        let (mut changed, save) = (notes, save.clone());
        change(&mut changed);
        button(class, text, move || save(changed)).repeatable()
    };
    let mut cells = vec![span("", "")];
    for digit in KEY_ORDER {
        let mark = notes.mark(digit);
        let cell = edit("digit", digit.into(), &|notes| notes.cycle(digit));
        cells
            .push(cell.class_if(class(mark), true).label(t::note_digit(words::digit(digit, mark))));
    }
    for place in 0..length.digits() {
        cells.push(span("soft", t::place_short(place + 1)).decorative());
        for digit in KEY_ORDER {
            let cell = edit("place", digit.into(), &|notes| notes.toggle_place(digit, place))
                .class_if("moot", notes.mark(digit) == DigitNote::Out)
                .pressed(notes.is_ruled_out(digit, place));
            cells.push(cell.label(t::not_in_place(digit, place + 1)));
        }
    }
    el("section", "notepad")
        .id("notepad")
        .label(t::notes())
        .child(p("soft", t::notes_help()))
        .child(div("sheet").child(cells))
}
