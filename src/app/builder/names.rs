//! What the builder's form calls its options and fields.

use super::draft::Draft;
use crate::app::{
    base::choices::{BoardKind, Choice, Colours, Columns, Practice, Show, Theme, Theory},
    settings::{on_or_off, theme_name},
    text as t,
};

pub fn kind(kind: BoardKind) -> String {
    match kind {
        BoardKind::Nim => t::nim(),
        BoardKind::Puzzle => t::puzzle(),
        BoardKind::Bulls => t::bulls_and_cows(),
        BoardKind::Lock => t::lock(),
        BoardKind::Clues => t::the_clues(),
        BoardKind::Stage => t::stage(),
        BoardKind::Other => t::other_board(),
    }
}

pub fn show(show: Show) -> String {
    match show {
        Show::Board => t::to_play(),
        Show::Diagram => t::diagram(),
        Show::Replay => t::replay(),
    }
}

pub fn practice(practice: Practice) -> String {
    if practice == Practice::On { t::with_hints() } else { t::without_hints() }
}

pub fn theory(theory: Theory) -> String {
    on_or_off(theory == Theory::On)
}

pub fn columns(columns: Columns) -> String {
    if columns == Columns::On { t::with_columns() } else { t::without_columns() }
}

pub fn colours(colours: Colours) -> String {
    Theme::named(colours.name()).map_or_else(t::like_my_page, theme_name)
}

/// For each move of a replay: its number, and the title of its caption's field.
pub fn caption_titles(draft: &Draft) -> Vec<(usize, String)> {
    let Some(replay) = draft.replay() else { return Vec::new() };
    let title = |number| t::caption_field(number, replay.report(number).unwrap_or_default());
    (1..=replay.moves()).map(|number| (number, title(number))).collect()
}
