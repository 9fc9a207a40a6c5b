//! A board as it is to be drawn: its pieces, which of them are moves, and the move being picked.

use super::{
    hand::Hand,
    layout::grid,
    pick::{Pick, PickChange},
    queen::{QueenGrid, Square},
};
use crate::{
    app::{
        base::{
            choices::{Look, Side, WythoffView},
            typed,
        },
        nim::{
            round::{seated::SeatedGame, setup::NimSetup},
            words,
        },
        refusals::explain_move,
        text as t,
    },
    engine::{
        dice,
        nim::{Last, Level, Mode},
        takeaway::{Allowed, Move, MoveError, Position},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// A picture, with no controls.
    Still,
    /// The controls wait for the other side.
    Waiting,
    /// Someone at this screen is to move.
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
    /// The bot that sits across the table.
    pub bot: Option<Level>,
    pub hand: Hand,
    pub wythoff_view: WythoffView,
    /// In practice: the player has asked for the theory.
    pub shows_theory: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PieceState {
    /// In counting, the number on it.
    pub number: Option<u32>,
    /// The move that a tap on it picks: this piece and all that lie on it.
    pub step: Option<Move>,
    /// The piece is part of the picked or shown move.
    pub is_marked: bool,
    pub is_gone: bool,
    pub went_last: bool,
    /// In counting: the player said this number.
    pub is_yours: bool,
}

impl Board {
    pub fn new(seated: SeatedGame, look: Look, access: Access) -> Self {
        let start = seated.game.start();
        let hand = Hand::over(start, grid(start.heaps(), 100).is_some());
        Self {
            seated,
            look,
            access,
            shown: None,
            is_lifting: false,
            bot: None,
            hand,
            wythoff_view: WythoffView::default(),
            shows_theory: false,
        }
    }

    /// A still picture of a game with this set-up, or of the classic heaps if there is none.
    pub fn sample(setup: Option<NimSetup>) -> Self {
        let setup = setup.unwrap_or_else(|| NimSetup::standard(Mode::Heaps, Level::default()));
        Self::new(SeatedGame::for_mover(setup.game(true, &mut dice(1))), setup.look, Access::Still)
    }

    /// Applies a hand, together with the position in which it was used. Its pick is dropped if the
    /// position has changed or it is not the player's move. The gaps that it left in the heaps stay
    /// for the rest of the game.
    pub fn with_hand(self, hand: Option<(Position, Hand)>) -> Self {
        let Some((made_in, hand)) = hand.filter(|(_, hand)| hand.has_places_of(&self.hand)) else {
            return self;
        };
        let pick = hand.pick.filter(|_| self.is_open() && made_in == *self.position());
        if pick.is_none() && self.seated.game.moves().is_empty() {
            return self;
        }
        Self { hand: hand.holding(pick), ..self }
    }

    /// The hand after a tap on a piece, or a sweep over it. A piece within reach is lifted with all
    /// that lie on it, and any other is picked up alone. In counting, a tap picks every number up to
    /// that one.
    pub fn touched(&self, heap: usize, place: u32, is_swept: bool) -> Option<Hand> {
        let lifting = |step| self.hand.holding(Some(Pick::Move(step)));
        let holds = |hand: &Hand| hand.pick.map_or(0, |pick| pick.count_in(heap));
        let (position, most) = (self.position(), self.position().allowed().most());
        match self.move_at(heap, place) {
            _ if is_swept && !self.hand.may_sweep(heap, position) => None,
            _ if self.look == Look::Count => self.down_to(heap, place).map(lifting),
            Some(step) => Some(lifting(step)),
            // A sweep stops at the limit. A tap may go one beyond it, and is then told why not.
            None if is_swept => {
                self.hand.sweeping(heap, place, position).filter(|hand| holds(hand) <= most)
            }
            None => self
                .hand
                .touching(heap, place, position)
                .filter(|hand| holds(hand).saturating_sub(1) <= most),
        }
    }

    /// The move that would take this piece and all that lie on it, whether or not it is legal.
    fn down_to(&self, heap: usize, place: u32) -> Option<Move> {
        let count = self.stones(heap).saturating_sub(self.hand.below(heap, place));
        (count > 0).then(|| Move::new(heap, count))
    }

    fn move_at(&self, heap: usize, place: u32) -> Option<Move> {
        let is_move = self.pieces_are_moves() && !self.hand.is_gathering;
        self.down_to(heap, place).filter(|&step| is_move && self.allows(step))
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
        self.start().rule().has_rows() || grid(self.start().heaps(), 100).is_some()
    }

    /// Whether each move has a piece of its own. No piece can stand for a move on both heaps.
    pub(super) fn pieces_are_moves(&self) -> bool {
        !self.start().rule().takes_from_both()
    }

    /// Whether the board scrolls but has no controls. The felt itself must then take the focus, so
    /// that a keyboard can scroll it.
    pub fn scrolls_without_controls(&self) -> bool {
        let has_tiles = !self.is_drawn() && self.queen_grid().is_none();
        self.access == Access::Still && (has_tiles || self.has_scrolling_rows())
    }

    /// Whether the player may choose between the queen and the heaps.
    pub fn offers_queen(&self) -> bool {
        QueenGrid::to_play_on(self.start(), self.look).is_some()
    }

    /// The grid, if the board is shown as the queen's.
    pub fn queen_grid(&self) -> Option<QueenGrid> {
        QueenGrid::to_play_on(self.start(), self.look)
            .filter(|_| self.wythoff_view == WythoffView::Queen)
    }

    pub fn rule(&self) -> String {
        match self.queen_grid().map(|_| self.start().rule().terms().last) {
            Some(Last::Wins) => format!("{} · {}", t::queen_moves(), t::star_wins()),
            Some(Last::Loses) => format!("{} · {}", t::queen_moves(), t::star_loses()),
            None => words::rule(self.start(), self.look),
        }
    }

    /// Whether the rule puts some pieces out of reach. Those within reach then carry their count.
    pub fn marks_reach(&self) -> bool {
        self.look != Look::Count
            && self.start().moves().count() < self.start().heaps().iter().sum::<u32>() as usize
    }

    /// The size of a heap, or 0 if there is no such heap: a view may still ask about one from the
    /// previous game.
    pub fn stones(&self, heap: usize) -> u32 {
        self.position().heaps().get(heap).copied().unwrap_or(0)
    }

    pub fn allows(&self, step: Move) -> bool {
        self.access != Access::Still && self.position().after(step).is_ok()
    }

    pub fn counted(&self) -> Option<u32> {
        (self.look == Look::Count).then(|| words::counted(self.start(), self.position()))
    }

    /// The pick, if it can be played.
    pub fn picked(&self) -> Option<Move> {
        self.hand.pick?.step().filter(|&step| self.allows(step))
    }

    /// Why the pick cannot be played.
    pub fn refusal(&self) -> Option<String> {
        let Some(step) = self.hand.pick?.step() else { return Some(t::equally_many()) };
        let (position, error) = (self.position(), self.position().after(step).err()?);
        let ends =
            |counted: u32| position.moves().map(|step| counted + step.count).collect::<Vec<_>>();
        Some(match (self.counted(), position.allowed(), error) {
            (Some(counted), Allowed::OneOf(_), _) => t::stop_on(words::alternatives(ends(counted))),
            (Some(counted), ..) => t::count_between(counted + 1, ends(counted).pop()?),
            (_, Allowed::OneOf(counts), MoveError::NotInSet) => {
                t::take_only(step.count, words::alternatives(counts.to_vec()))
            }
            _ => explain_move(error),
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

    /// How many pieces of the heap are about to go.
    fn marked(&self, heap: usize) -> u32 {
        self.shown.map(Pick::Move).or(self.hand.pick).map_or(0, |pick| pick.count_in(heap))
    }

    /// The safe squares of the queen's grid, while the theory is shown.
    pub fn safe_squares(&self) -> Vec<Square> {
        let grid = self.queen_grid().filter(|_| self.shows_theory);
        grid.map(|grid| grid.safe_squares(self.position())).unwrap_or_default()
    }

    /// The latest move, and the position before it.
    pub fn latest_move(&self) -> Option<(Position, Move)> {
        let (&step, earlier) = self.seated.game.moves().split_last()?;
        Some((self.seated.game.positions().nth(earlier.len())?, step))
    }

    /// The side that took the pieces of the latest move.
    pub fn latest_taker(&self) -> Option<Side> {
        Some(self.seated.side_at(self.seated.game.moves().len().checked_sub(1)?))
    }

    pub fn command(&self, step: Move) -> String {
        words::command(self.start(), self.position(), step, self.look)
    }

    pub fn confirm_label(&self) -> String {
        match self.picked() {
            Some(step) if let Some(piece) = self.row_piece() => piece.button(step.count),
            Some(step) => self.command(step),
            None if self.look == Look::Count => t::pick_number(),
            None if self.queen_grid().is_some() => t::pick_square(),
            None => t::pick_pieces(),
        }
    }

    /// What a key does to the pick. `code` is the key's place on the keyboard.
    pub fn change_for_key(&self, key: &str, code: &str) -> Option<PickChange> {
        let has_rows = self.start().rule().has_rows();
        Some(match key {
            "ArrowUp" if has_rows => PickChange::PreviousRow,
            "ArrowDown" if has_rows => PickChange::NextRow,
            "ArrowUp" | "+" => PickChange::More,
            "ArrowDown" | "-" => PickChange::Fewer,
            "ArrowRight" => PickChange::NextHeap,
            "ArrowLeft" => PickChange::PreviousHeap,
            _ => {
                let digit = u32::from(typed::key_digit(key, code)?);
                // In counting, a digit picks the next number that ends in it.
                let up_to_digit = |counted| (digit + 9 - counted % 10) % 10 + 1;
                PickChange::Count(self.counted().map_or(digit, up_to_digit))
            }
        })
    }

    pub fn heap_name(&self, heap: usize) -> String {
        words::heap_name(heap, self.stones(heap), self.counted(), self.start().heaps().len() == 1)
    }

    /// `place` counts from the bottom of the heap as it was at the start.
    pub fn piece(&self, heap: usize, place: u32) -> PieceState {
        let (stones, below) = (self.stones(heap), self.hand.below(heap, place));
        let is_gone = below >= stones;
        let latest = self.seated.game.moves().last().map_or(0, |latest| latest.count_in(heap));
        let number = self.counted().map(|_| self.start().heaps()[0].saturating_sub(place));
        PieceState {
            number,
            step: self.move_at(heap, place),
            is_marked: !is_gone && stones - below <= self.marked(heap),
            is_gone,
            went_last: is_gone && below - stones < latest,
            is_yours: number.is_some() && self.taker(below) == Some(Side::You),
        }
    }

    /// Who took the piece of a single heap that had `below` pieces under it.
    fn taker(&self, below: u32) -> Option<Side> {
        let mut positions = self.seated.game.positions();
        let first_without = positions.position(|position| position.heaps()[0] <= below)?;
        Some(self.seated.side_at(first_without.checked_sub(1)?))
    }
}
