//! The controls that pick a count, on a board whose moves cannot all be touched.

use super::board::{Access, Board};
use crate::{
    app::text as t,
    engine::takeaway::{Allowed, Move, Source},
};

/// This many chips fit side by side on a phone. Up to this number they stay for the whole game,
/// whether or not they are legal.
const STEADY_CHIPS: usize = 7;
/// With more heaps than this, a list of counts for each is too long.
const MOST_LISTED_HEAPS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CountControls {
    None,
    /// A row of chips for each heap, with the heap's name if there are several.
    Chips(Vec<(Option<String>, Vec<Chip>)>),
    Stepper,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chip {
    pub step: Move,
    pub number: u32,
}

impl Board {
    pub fn has_stepper(&self) -> bool {
        let start = self.start();
        let is_list = matches!(start.allowed(), Allowed::OneOf(_))
            && start.heaps().len() <= MOST_LISTED_HEAPS;
        !(self.is_drawn() || is_list || self.has_steady_chips())
    }

    fn has_steady_chips(&self) -> bool {
        self.start().heaps().len() == 1 && self.start().moves().nth(STEADY_CHIPS).is_none()
    }

    pub fn count_controls(&self) -> CountControls {
        let is_touched = self.queen_grid().is_some() || self.is_drawn() && self.pieces_are_moves();
        if is_touched || self.access == Access::Still {
            return CountControls::None;
        }
        if self.has_stepper() {
            return CountControls::Stepper;
        }
        let listed = if self.has_steady_chips() { self.start() } else { self.position() };
        let chip = |step: Move| Chip { step, number: self.counted().unwrap_or(0) + step.count };
        let group = |from: Source| {
            let name = (listed.heaps().len() > 1).then(|| match from.heap() {
                Some(heap) => t::heap_number(heap + 1),
                None => t::both_heaps(),
            });
            (name, listed.moves_from(from).map(chip).collect::<Vec<_>>())
        };
        CountControls::Chips(
            listed.sources().map(group).filter(|(_, chips)| !chips.is_empty()).collect(),
        )
    }
}
