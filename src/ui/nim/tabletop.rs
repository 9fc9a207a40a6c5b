//! A board to play on, with the rule above it and the controls under the thumb.

use super::{
    counts::counts,
    felt::{felt, hooked},
    picker::Picker,
    tiles::{TILES, Tiles},
};
use crate::{
    app::base::choices::Choice,
    ui::kit::{Node, button, div, p, refusal, span},
};

/// `aid` is hints or theory. Why a pick cannot be played takes the place of `status`.
pub fn tabletop(picker: Picker, status: Node, aid: Option<Node>, buttons: Node) -> Node {
    tabletop_with(Some(TILES), picker, status, aid, buttons)
}

pub fn tabletop_with(
    tiles: Option<Tiles>,
    picker: Picker,
    status: Node,
    aid: Option<Node>,
    buttons: Node,
) -> Node {
    let board = picker.board();
    let status = div("status").child(board.refusal().map_or(status, refusal));
    let dock = div("dock")
        .child(div("aid").child(aid))
        .child(status)
        .child(counts(&board, picker, tiles))
        .child(buttons);
    let felt = hooked(felt(&board, Some(picker), tiles), &board.seated).attr_if(
        "tabindex",
        "0",
        board.scrolls_without_controls(),
    );
    let face =
        board.bot.map(|level| span("face", "").attr("data-level", level.name()).decorative());
    div("table")
        .child(div("across").child(face).child(p("rule soft", board.rule())))
        .child(felt)
        .child(dock)
}

pub fn confirm_move(picker: Picker) -> Node {
    let board = picker.board();
    button("go grow", board.confirm_label(), move || picker.confirm())
        .id("confirm")
        .test_id("confirm")
        .enabled(board.picked().is_some())
}
