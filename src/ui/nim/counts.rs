//! The chips or the stepper that pick a count.

use super::{picker::Picker, tiles::Tiles};
use crate::{
    app::nim::{Board, Chip, CountControls, write_moves},
    ui::kit::{Node, div, span},
};

pub fn counts(board: &Board, picker: Picker, tiles: Option<Tiles>) -> Option<Node> {
    let chip = |Chip { step, number, is_legal }| {
        picker
            .control("key", step, board)
            .child(number)
            .enabled(is_legal && board.is_open())
            .attr_some("data-move", is_legal.then(|| write_moves(&[step])))
    };
    let group = |(name, chips): (Option<String>, Vec<Chip>)| {
        div("chips")
            .child(name.map(|name| span("soft", name).decorative()))
            .children(chips.into_iter().map(chip))
    };
    match board.count_controls() {
        CountControls::None => None,
        CountControls::Chips(groups) => {
            let rows = board.start().heaps().len().clamp(3, 5) as u32;
            Some(div("counts").var("--rows", rows).children(groups.into_iter().map(group)))
        }
        CountControls::Stepper => Some((tiles?.stepper)(board, picker)),
    }
}
