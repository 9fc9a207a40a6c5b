//! The values that a Nim board gets by default, so that the form can show them.

use super::draft::Draft;
use crate::{
    app::{
        base::{
            choices::{Choice, Side},
            typed::joined,
        },
        nim::{NimSetup, words},
        routes::{Link, Route},
        text as t,
    },
    engine::{dice, nim::Mode},
};

impl Draft {
    fn nim(&self) -> Option<NimSetup> {
        match Link::parse(&self.typed(|name| name != "show")).route {
            Ok(Route::Nim(setup)) => Some(setup),
            _ => None,
        }
    }

    /// Who begins, as chosen by the author or else by the mode.
    pub fn opener(&self) -> Side {
        self.nim().map_or_else(|| self.choice().unwrap_or_default(), |setup| opener_of(&setup))
    }

    /// A note for the author, if the mode fills in a field that they left empty.
    pub fn filled_by_mode(&self) -> Option<String> {
        let mode = self.nim()?.mode.filter(|_| self.asks_for("heaps") && !self.is_task)?;
        let is_empty = |name| self.get(name).trim().is_empty();
        let is_filled = is_empty("heaps") || mode == Mode::Limit && is_empty("max");
        is_filled.then(|| t::filled_by_mode(words::mode_title(mode)))
    }

    /// For a pasted link: puts the heap and the limit of the mode 21 into their fields.
    pub(super) fn spell_out_21(&mut self, link: &NimSetup) {
        if link.mode != Some(Mode::TwentyOne) {
            return;
        }
        let game = link.game(true, &mut dice(0));
        self.set("mode", Mode::TwentyOne.name().to_owned());
        self.set("heaps", joined(game.start().heaps(), ","));
        self.set("max", joined(game.start().rule().terms().max, ""));
        if self.opener() != opener_of(link) {
            self.set("first", opener_of(link).name().to_owned());
        }
    }
}

fn opener_of(setup: &NimSetup) -> Side {
    setup.opener(setup.game(true, &mut dice(0)).start())
}
