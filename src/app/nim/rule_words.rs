//! Each rule's wording.

use super::row_words::RowPiece;
use crate::{app::text as t, engine::takeaway::Kind};

type Text = fn() -> String;

pub struct RuleWords {
    pub title: Text,
    /// What a move may take, where no list and no limit says so. For rows it is a whole instruction.
    pub amount: Text,
    pub how_to_play: Text,
    pub controls: Text,
    /// What stands in its rows, if it has rows.
    pub piece: Option<RowPiece>,
}

impl RuleWords {
    pub fn of(kind: Kind) -> Self {
        let heaps = |title: Text, amount: Text, how_to_play: Text| Self {
            title,
            amount,
            how_to_play,
            controls: t::nim_rules_controls,
            piece: None,
        };
        let rows = |piece, title: Text, amount: Text, how_to_play: Text| Self {
            title,
            amount,
            how_to_play,
            controls: t::rows_controls,
            piece: Some(piece),
        };
        match kind {
            Kind::Classic => heaps(t::classic_title, t::any_number, t::nim_rules_moves),
            Kind::Set => heaps(t::set_title, t::any_number, t::set_rules),
            // Its usual name, Fibonacci Nim, would give the trick away.
            Kind::Fibonacci => heaps(t::stage_doubling, t::fibonacci_amount, t::fibonacci_rules),
            Kind::Wythoff => Self {
                controls: t::wythoff_controls,
                ..heaps(t::wythoff_title, t::wythoff_amount, t::wythoff_rules)
            },
            Kind::Sticks => rows(RowPiece::Stick, t::sticks_title, t::sticks_line, t::sticks_rules),
            Kind::Kayles => rows(RowPiece::Pin, t::kayles_title, t::kayles_line, t::kayles_rules),
        }
    }
}

pub fn title(kind: Kind) -> String {
    (RuleWords::of(kind).title)()
}

pub fn row_piece(kind: Kind) -> Option<RowPiece> {
    RuleWords::of(kind).piece
}
