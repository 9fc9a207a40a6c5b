//! The pad and the notepad, of which a phone shows one at a time.

use leptos::prelude::*;

use super::{
    history,
    notepad::{self, SaveNotes},
    pad::Pad,
};
use crate::{
    app::{bulls::Notes, text as t},
    ui::kit::{Node, button, div, watch},
};

pub struct Desk {
    pad: Pad,
    save: SaveNotes,
    shows_notes: RwSignal<bool>,
}

impl Desk {
    pub fn new(pad: Pad, save: SaveNotes) -> Self {
        let shows_notes = RwSignal::new(false);
        // The notepad takes room from the guesses.
        watch(move || {
            shows_notes.track();
            history::show_latest();
        });
        Self { pad, save, shows_notes }
    }

    /// `label` is that of the button which sends a code.
    pub fn view(&self, notes: Notes, help: Option<Node>, label: String) -> Node {
        self.view_with(notes, help, self.pad.enter_button(label))
    }

    pub fn view_with(&self, notes: Notes, help: Option<Node>, enter: Node) -> Node {
        let Self { pad, ref save, shows_notes } = *self;
        let toggle =
            button("plain notes-toggle", t::notes(), move || shows_notes.set(!shows_notes.get()))
                .pressed(shows_notes.get())
                .id("open-notes")
                .attr("aria-controls", "notepad");
        div("dock")
            .class_if("noting", shows_notes.get())
            .child(notepad::view(notes, pad.entry().length(), save))
            .child(help)
            .child(pad.status())
            .child(pad.slots())
            .child(pad.keys(&notes))
            .child(div("row").child(toggle).child(pad.delete_button()).child(enter))
    }
}
