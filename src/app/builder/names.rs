//! What the builder's form calls its options and fields.

use super::draft::Draft;
use crate::app::{
    base::choices::{BoardKind, Chart, Choice, Colours, Columns, Practice, Show, Theme, Theory},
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
        BoardKind::Safe => t::safe_positions_title(),
        BoardKind::Values => t::values_title(),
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

pub fn chart(chart: Chart) -> String {
    match chart {
        Chart::Position => t::chart_position(),
        Chart::Safe => t::safe_positions_title(),
        Chart::Values => t::values_title(),
    }
}

/// Leads an author from a table that readers fill in to its diagram, and says how far that goes.
pub fn table_note(draft: &Draft) -> Option<String> {
    let has_chart = draft.asks_for(Chart::KEY) && draft.choice().and_then(Chart::ask).is_some();
    match draft.kind {
        BoardKind::Safe | BoardKind::Values => (!draft.is_task).then(t::table_or_chart),
        _ => has_chart.then(t::chart_ends_at_largest),
    }
}

pub fn heaps_field(draft: &Draft) -> String {
    match (draft.has_rows(), draft.is_task) {
        (false, false) => t::heaps_field(),
        (false, true) => t::drawn_heaps_field(),
        (true, false) => t::rows_field(),
        (true, true) => t::drawn_rows_field(),
    }
}

pub fn moves_field(draft: &Draft) -> String {
    if draft.has_rows() { t::row_moves_field() } else { t::moves_field() }
}

pub fn marked_move_field(draft: &Draft) -> String {
    if draft.has_rows() { t::marked_row_move_field() } else { t::marked_move_field() }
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
