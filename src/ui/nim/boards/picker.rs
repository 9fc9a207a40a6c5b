//! Picking a move by touch, mouse or keys, and playing it. The pick is not part of the game.

use web_sys::{MouseEvent, PointerEvent};

use crate::app::nim::{Board, Hand, Pick, PickChange};
use crate::engine::takeaway::{Move, Position};
use crate::online::Millis;
use crate::platform::{clock, document, sound::Sound};
use crate::ui::prelude::*;

/// A piece that is touched again sooner than this has had a double tap.
const DOUBLE_TAP: Millis = 400;

#[derive(Clone, Copy)]
pub struct Picker {
    /// With the pick on it.
    pub board: Memo<Board>,
    pub(super) unpicked: Memo<Board>,
    pub(super) picked: Memo<Option<Move>>,
    pub(super) confirm_button: NodeRef<html::Button>,
    play: Callback<Move>,
    /// With the position in which it last picked.
    hand: RwSignal<Option<(Position, Hand)>>,
    /// The heap and place of the latest tap, and its time.
    tapped: StoredValue<Option<(usize, u32, Millis)>>,
    records: Records,
    announcer: Announcer,
}

impl Picker {
    pub fn new(
        board: impl Fn() -> Board + Send + Sync + 'static,
        play: impl Fn(Move) + Send + Sync + 'static,
    ) -> Self {
        let (records, hand) = (use_records(), RwSignal::new(None));
        let wythoff_view = Memo::new(move |_| records.setting());
        let unpicked = Memo::new(move |_| Board { wythoff_view: wythoff_view.get(), ..board() });
        let board = Memo::new(move |_| unpicked.get().with_hand(hand.get()));
        let picker = Self {
            board,
            unpicked,
            picked: Memo::new(move |_| board.read().picked()),
            confirm_button: NodeRef::new(),
            play: Callback::new(play),
            hand,
            tapped: StoredValue::new(None),
            records,
            announcer: use_announcer(),
        };
        on_game_key(move |key, event| picker.key(key, &event.code()).is_some());
        // Sounds the other side's move. The effect's value is the number of the move that is awaited.
        Effect::new(move |awaited: Option<Option<usize>>| {
            let board = unpicked.read();
            let moves = board.seated.game.moves().len();
            if awaited == Some(Some(moves)) {
                picker.records.sound(Sound::Stone);
            }
            (!board.is_open()).then_some(moves + 1)
        });
        picker
    }

    /// Tracks the player's picks.
    pub fn track(self) {
        self.hand.track();
    }

    pub fn clear(self) {
        self.hand.set(self.hand.get().map(|(made_in, hand)| (made_in, hand.holding(None))));
    }

    fn hold(self, change: impl FnOnce(&Board) -> Option<Hand>) {
        let board = self.board.get();
        if let Some(hand) = change(&board).filter(|_| board.is_open()) {
            self.hand.set(Some((board.position().clone(), hand)));
        }
    }

    fn pick(self, step: Move) {
        self.set_pick(Some(Pick::Move(step)));
    }

    pub(super) fn set_pick(self, pick: Option<Pick>) {
        self.hold(|board| (board.hand.pick != pick).then(|| board.hand.holding(pick)));
    }

    /// Notes a tap on a piece, and says whether it is the second half of a double tap.
    fn is_repeat(self, heap: usize, place: u32) -> bool {
        let now = clock::monotonic();
        let is_repeat = self.tapped.get_value().is_some_and(|(its_heap, its_place, at)| {
            (its_heap, its_place) == (heap, place) && now < at + DOUBLE_TAP
        });
        if !is_repeat {
            self.tapped.set_value(Some((heap, place, now)));
        }
        is_repeat
    }

    /// A tap on a piece of a row. As on other boards, a second Enter plays the move.
    pub(super) fn tap_in_row(self, row: usize, place: u32, click: &MouseEvent) {
        let picked = self.picked.get().and_then(|step| step.places_in(row));
        if click.detail() == 0 && picked.is_some_and(|places| places.contains(&place)) {
            self.confirm();
        } else if click.detail() == 0 || !self.is_repeat(row, place) {
            let step = self.board.read().tapped(row, place);
            self.set_pick(step.map(Pick::Move));
            self.announce_pick();
        }
    }

    fn announce_pick(self) {
        if let Some(words) = self.board.read().spoken_pick() {
            self.announcer.say(words);
        }
    }

    /// A finger lands on a piece.
    pub(super) fn touch(self, heap: usize, place: u32, event: &PointerEvent) {
        if is_pressing(event) && !self.is_repeat(heap, place) {
            self.hold(|board| board.touched(heap, place, false));
        }
    }

    /// A finger passes over a piece. It also enters the one that it lands on, and that is no sweep.
    pub(super) fn sweep(self, heap: usize, place: u32, event: &PointerEvent) {
        if is_pressing(event) && event.related_target().is_some() {
            self.hold(|board| board.touched(heap, place, true));
        }
    }

    /// A finger lands on a square of the queen's grid, or drags her over it.
    pub(super) fn point_at(self, step: Move, event: &PointerEvent) {
        if is_pressing(event) {
            self.pick(step);
        }
    }

    /// On a low screen, the queen's grid pushes the button out of view.
    pub(super) fn show_confirm_button(self) {
        if let Some(button) = self.confirm_button.get().filter(|_| self.picked.get().is_some()) {
            document::bring_into_view(&button);
        }
    }

    /// A second Enter on a button plays its move. A second tap does not, so that a double tap is one pick.
    pub(super) fn press(self, step: Move, click: &MouseEvent) {
        if click.detail() == 0 && self.picked.get() == Some(step) {
            self.confirm()
        } else if self.picked.get() != Some(step) {
            self.pick(step)
        }
    }

    pub(super) fn confirm(self) {
        if let Some(step) = self.board.get().picked() {
            // The button that has picked the move may be gone after it.
            if document::focus_is_in(".felt, .chips .key") {
                focus(self.confirm_button);
            }
            self.clear();
            self.records.sound(Sound::Stone);
            self.play.run(step);
        }
    }

    pub(super) fn change(self, change: PickChange) {
        let board = self.board.get();
        if let Some(step) = change.apply(board.hand.pick.and_then(Pick::step), board.position()) {
            self.pick(step);
            self.announce_pick();
        }
    }

    fn key(self, key: &str, code: &str) -> Option<()> {
        let board = Some(self.board.get()).filter(Board::is_open)?;
        match key {
            "Enter" => board.picked().map(|_| self.confirm()),
            "Escape" => board.hand.pick.map(|_| self.clear()),
            _ => {
                self.change(board.change_for_key(key, code)?);
                focus(self.confirm_button);
                Some(())
            }
        }
    }
}

pub(super) fn is_pressing(event: &PointerEvent) -> bool {
    event.buttons() == 1
}

/// Plays each move that is `due` after a pause. A change to what `due` reads starts the pause again,
/// so no move lands after an undo or a restart.
pub fn play_when_due(
    pause: u32,
    due: impl Fn() -> Option<Move> + 'static,
    play: impl Fn(Move) + Copy + 'static,
) {
    Effect::new(move || {
        if let Some(step) = due() {
            after(pause, move || play(step));
        }
    });
}
