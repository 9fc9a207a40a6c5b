//! A board as it is to be drawn: its pieces, which of them are moves, and the move being picked.

use super::{
    layout::grid,
    pick::PickChange,
    seated::SeatedGame,
    setup::{NimSetup, write_moves},
    words,
};
use crate::{
    app::{
        base::{
            choices::{Look, Side},
            typed,
        },
        refusals::explain_move,
        text as t,
    },
    engine::{
        dice,
        nim::{Level, Mode, Move, Position},
    },
};

/// Up to this limit, a one-heap game has a button for each move.
const MOST_CHIPS: u32 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// A picture, with no controls.
    Still,
    /// The controls wait for the other side.
    Waiting,
    /// It is for someone at this screen to move.
    Open,
}

impl Access {
    pub fn open_if(is_open: bool) -> Self {
        if is_open { Self::Open } else { Self::Waiting }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub seated: SeatedGame,
    pub look: Look,
    pub access: Access,
    /// A move that the game points out.
    pub shown: Option<Move>,
    /// The opponent is reaching for that move's pieces.
    pub is_lifting: bool,
    /// What the player has tapped or typed. It may be illegal.
    pub pick: Option<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PieceState {
    /// It is about to go.
    pub is_marked: bool,
    pub is_gone: bool,
    pub went_last: bool,
    /// In counting: the player said this number.
    pub is_yours: bool,
}

/// A heap that is too large to draw, as a number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tile {
    pub number: u32,
    pub caption: String,
    pub is_marked: bool,
    pub was_taken_from: bool,
}

/// How the count is chosen where the pieces alone would be fiddly, or are not drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CountControls {
    None,
    Chips(Vec<Move>),
    Stepper,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chip {
    pub number: u32,
    pub is_enabled: bool,
    /// The test hook, unless a piece has it.
    pub written: Option<String>,
}

impl Board {
    pub fn new(seated: SeatedGame, look: Look, access: Access) -> Self {
        Self { seated, look, access, shown: None, is_lifting: false, pick: None }
    }

    /// A picture of a game with this set-up, or without one of the classic heaps.
    pub fn sample(setup: Option<NimSetup>) -> Self {
        let setup = setup.unwrap_or_else(|| NimSetup::standard(Mode::Heaps, Level::default()));
        Self::new(SeatedGame::for_mover(setup.game(true, &mut dice(1))), setup.look, Access::Still)
    }

    /// With a pick, unless that was made in another position or it is not the player's move.
    pub fn with_pick(self, pick: Option<(Position, Move)>) -> Self {
        let current = pick.filter(|(made_in, _)| self.is_open() && made_in == self.position());
        Self { pick: current.map(|(_, step)| step), ..self }
    }

    pub fn start(&self) -> &Position {
        self.seated.game.start()
    }

    pub fn position(&self) -> &Position {
        self.seated.game.position()
    }

    pub fn is_open(&self) -> bool {
        self.access == Access::Open
    }

    /// Whether the heaps are drawn piece by piece, and not as tiles.
    pub fn is_drawn(&self) -> bool {
        grid(self.start().heaps(), 100).is_some()
    }

    /// A keyboard then needs the felt itself to take the focus.
    pub fn scrolls_without_controls(&self) -> bool {
        self.access == Access::Still && !self.is_drawn()
    }

    pub fn rule(&self) -> String {
        words::rule(self.start(), self.look)
    }

    /// A view may still ask about a heap of the game before.
    pub fn stones(&self, heap: usize) -> u32 {
        self.position().heaps().get(heap).copied().unwrap_or(0)
    }

    fn allows(&self, step: Move) -> bool {
        self.access != Access::Still && self.position().after(step).is_ok()
    }

    fn counted(&self) -> Option<u32> {
        (self.look == Look::Count).then(|| words::counted(self.start(), self.position()))
    }

    /// The pick, if it can be played.
    pub fn picked(&self) -> Option<Move> {
        self.pick.filter(|&step| self.allows(step))
    }

    /// Why the pick cannot be played.
    pub fn refusal(&self) -> Option<String> {
        let error = self.position().after(self.pick?).err()?;
        Some(match self.counted() {
            Some(counted) => t::count_between(counted + 1, counted + self.position().most(0)),
            None => explain_move(error),
        })
    }

    /// What the stepper's field asks for. In counting that is the number to stop on.
    pub fn count_prompt(&self) -> String {
        if self.look == Look::Count { t::count_to() } else { t::how_many() }
    }

    /// The pick as the stepper's field shows it.
    pub fn written_count(&self) -> String {
        typed::joined(self.picked().map(|step| self.counted().unwrap_or(0) + step.count), "")
    }

    pub fn typed_count(&self, text: &str) -> PickChange {
        let number = typed::number(text).unwrap_or(0);
        PickChange::Count(number.saturating_sub(self.counted().unwrap_or(0)))
    }

    fn marked(&self, heap: usize) -> Option<Move> {
        self.shown.or_else(|| self.picked()).filter(|step| step.heap == heap)
    }

    pub fn command(&self, step: Move) -> String {
        words::command(self.start(), self.position(), step, self.look)
    }

    pub fn confirm_label(&self) -> String {
        match self.picked() {
            Some(step) => self.command(step),
            None if self.look == Look::Count => t::pick_number(),
            None => t::pick_pieces(),
        }
    }

    /// What a key does to the pick. `code` is the key's place on the keyboard.
    pub fn change_for_key(&self, key: &str, code: &str) -> Option<PickChange> {
        Some(match key {
            "ArrowUp" | "+" => PickChange::More,
            "ArrowDown" => PickChange::Fewer,
            "ArrowRight" => PickChange::NextHeap,
            "ArrowLeft" => PickChange::PreviousHeap,
            _ => {
                let digit = u32::from(typed::key_digit(key, code)?);
                // In counting: on to the next number that ends in this digit.
                let up_to_digit = |counted| (digit + 9 - counted % 10) % 10 + 1;
                PickChange::Count(self.counted().map_or(digit, up_to_digit))
            }
        })
    }

    pub fn heap_name(&self, heap: usize) -> String {
        match (self.counted(), self.start().heaps().len()) {
            (Some(counted), _) => t::count_stands_at(counted),
            (_, 1) => t::left(self.stones(heap)),
            _ => t::heap_holds(heap + 1, self.stones(heap)),
        }
    }

    /// The places of a heap: how many pieces lie below each, and the move that it stands for, if that
    /// is legal. The top comes first, so that Tab goes from the smallest move to the largest.
    pub fn pieces(&self, heap: usize) -> Vec<(u32, Option<Move>)> {
        let places = 0..self.start().heaps().get(heap).copied().unwrap_or(0);
        let piece = |below| (below, self.reach(heap, below).filter(|&step| self.allows(step)));
        places.rev().map(piece).collect()
    }

    /// What a tap on a piece asks for, legal or not: it, and all above it.
    pub fn reach(&self, heap: usize, below: u32) -> Option<Move> {
        let count = self.stones(heap).saturating_sub(below);
        (count > 0).then_some(Move { heap, count })
    }

    /// In counting, the number on a piece.
    pub fn piece_number(&self, below: u32) -> Option<u32> {
        self.counted().map(|_| self.start().heaps()[0].saturating_sub(below))
    }

    pub fn piece(&self, heap: usize, below: u32) -> PieceState {
        let stones = self.stones(heap);
        let is_gone = below >= stones;
        let latest = self.seated.game.moves().last().filter(|latest| latest.heap == heap);
        PieceState {
            is_marked: !is_gone
                && self.marked(heap).is_some_and(|step| stones - below <= step.count),
            is_gone,
            went_last: is_gone && latest.is_some_and(|latest| below - stones < latest.count),
            is_yours: self.look == Look::Count && self.taker(below) == Some(Side::You),
        }
    }

    /// Who took the piece of a single heap that had `below` pieces under it.
    fn taker(&self, below: u32) -> Option<Side> {
        let mut positions = self.seated.game.positions();
        let first_without = positions.position(|position| position.heaps()[0] <= below)?;
        Some(self.seated.side_at(first_without.checked_sub(1)?))
    }

    pub fn tile(&self, heap: usize) -> Tile {
        let (marked, counted) = (self.marked(heap), self.counted());
        Tile {
            number: counted.unwrap_or(self.stones(heap)),
            caption: match (marked, counted) {
                (Some(step), Some(_)) => format!("+ {}", step.count),
                (Some(step), None) => format!("− {}", step.count),
                (None, Some(_)) => t::of_target(self.start().heaps()[0]),
                (None, None) => t::heap_number(heap + 1),
            },
            is_marked: marked.is_some(),
            was_taken_from: self.seated.game.moves().last().is_some_and(|last| last.heap == heap),
        }
    }

    /// What a tap on a tile picks. It chooses among several heaps, and the stepper the count.
    pub fn tile_move(&self, heap: usize) -> Option<Move> {
        let step =
            self.picked().filter(|step| step.heap == heap).unwrap_or(Move { heap, count: 1 });
        (self.start().heaps().len() > 1 && self.allows(step)).then_some(step)
    }

    pub fn count_controls(&self) -> CountControls {
        let is_one_heap = self.start().heaps().len() == 1;
        match self.start().rules().max.filter(|&max| is_one_heap && max <= MOST_CHIPS) {
            _ if self.access == Access::Still => CountControls::None,
            Some(max) => {
                CountControls::Chips((1..=max).map(|count| Move { heap: 0, count }).collect())
            }
            None if self.is_drawn() => CountControls::None,
            None => CountControls::Stepper,
        }
    }

    pub fn chip(&self, step: Move) -> Chip {
        let is_legal = self.allows(step);
        Chip {
            number: self.counted().unwrap_or(0) + step.count,
            is_enabled: is_legal && self.is_open(),
            written: (is_legal && !self.is_drawn()).then(|| write_moves(&[step])),
        }
    }
}
