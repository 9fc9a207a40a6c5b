//! Picking a move by touch, mouse or keys, and playing it. The pick is not part of the game.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

use crate::{
    app::nim::{Board, Hand, Pick, PickChange},
    engine::takeaway::{Move, Position},
    online::Millis,
    platform::{clock, document, sound::Sound},
    ui::{
        kit::{Node, on_game_key, plain_button, watch},
        shell::Shell,
    },
};

/// A piece that is touched again sooner than this has had a double tap.
const DOUBLE_TAP: Millis = 400;

#[derive(Clone, Copy)]
pub struct Picker {
    shell: Shell,
    unpicked: Callback<(), Board>,
    play: Callback<Move>,
    /// With the position in which it last picked.
    hand: RwSignal<Option<(Position, Hand)>>,
    /// The heap and place of the latest tap, and its time.
    tapped: StoredValue<Option<(usize, u32, Millis)>>,
}

impl Picker {
    pub fn new(
        shell: Shell,
        board: impl Fn() -> Board + Send + Sync + 'static,
        play: impl Fn(Move) + Send + Sync + 'static,
    ) -> Self {
        Self::listening(shell, Callback::new(move |()| board()), Callback::new(play))
    }

    fn listening(shell: Shell, unpicked: Callback<(), Board>, play: Callback<Move>) -> Self {
        let picker = Self {
            shell,
            unpicked,
            play,
            hand: RwSignal::new(None),
            tapped: StoredValue::new(None),
        };
        on_game_key(move |key, event| picker.key(key, &event.code()).is_some());
        // The number of the move that the other side is to make.
        let awaited = AtomicUsize::new(usize::MAX);
        watch(move || {
            let board = unpicked.run(());
            let moves = board.seated.game.moves().len();
            if awaited.swap(if board.is_open() { usize::MAX } else { moves + 1 }, Relaxed) == moves
            {
                shell.sound(Sound::Stone);
            }
        });
        picker
    }

    /// With the pick on it.
    pub fn board(self) -> Board {
        self.unpicked.run(()).with_hand(self.hand.get())
    }

    /// Has whatever calls it follow the player's picks.
    pub fn track(self) {
        self.hand.track();
    }

    fn hold(self, change: &dyn Fn(&Board) -> Option<Hand>) {
        let board = self.board();
        if let Some(hand) = change(&board).filter(|_| board.is_open()) {
            self.hand.set(Some((board.position().clone(), hand)));
        }
    }

    fn set(self, step: Move) {
        self.hold(&|board| Some(board.hand.holding(Some(Pick::Move(step)))));
    }

    pub fn clear(self) {
        self.hand.set(self.hand.get().map(|(made_in, hand)| (made_in, hand.holding(None))));
    }

    /// Makes a piece answer to a finger that lands on it, or passes over it.
    pub fn touchable(self, piece: Node, heap: usize, place: u32) -> Node {
        let land = move |event: Event| {
            let now = clock::monotonic();
            let is_repeat = |(its_heap, its_place, at)| {
                (its_heap, its_place) == (heap, place) && now < at + DOUBLE_TAP
            };
            if is_pressing(&event) && !self.tapped.get_value().is_some_and(is_repeat) {
                self.tapped.set_value(Some((heap, place, now)));
                self.hold(&|board| board.touched(heap, place, false));
            }
        };
        let pass = move |event: Event| {
            // A finger enters the piece that it lands on, and that is no sweep.
            if is_pressing(&event) && event.unchecked_ref::<MouseEvent>().related_target().is_some()
            {
                self.hold(&|board| board.touched(heap, place, true));
            }
        };
        piece.on("pointerdown", land).on("pointerover", pass)
    }

    /// The button that picks this move.
    pub fn control(self, class: &str, step: Move, board: &Board) -> Node {
        plain_button(class)
            .label(board.command(step))
            .pressed(board.picked() == Some(step))
            .repeatable()
            .on_click(move |click| self.tap(step, click))
    }

    /// A second Enter on a chip plays the move. A second tap does not, so that a double tap is one pick.
    pub fn tap(self, step: Move, click: &MouseEvent) {
        if click.detail() == 0 && self.board().picked() == Some(step) {
            self.confirm()
        } else {
            self.set(step)
        }
    }

    pub fn confirm(self) {
        if let Some(step) = self.board().picked() {
            if document::focus_is_in(".felt, .chips .key") {
                document::focus("#confirm");
            }
            self.clear();
            self.shell.sound(Sound::Stone);
            self.play.run(step);
        }
    }

    pub fn change(self, change: PickChange) {
        let board = self.board();
        if let Some(step) = change.apply(board.hand.pick.and_then(Pick::step), board.position()) {
            self.set(step);
            if self.board().picked().is_some() {
                self.shell.announce(board.command(step));
            }
        }
    }

    fn key(self, key: &str, code: &str) -> Option<()> {
        let board = Some(self.board()).filter(Board::is_open)?;
        match key {
            "Enter" => board.picked().map(|_| self.confirm()),
            "Escape" => board.hand.pick.map(|_| self.clear()),
            _ => {
                self.change(board.change_for_key(key, code)?);
                document::focus("#confirm");
                Some(())
            }
        }
    }
}

fn is_pressing(event: &Event) -> bool {
    event.unchecked_ref::<MouseEvent>().buttons() == 1
}

/// A browser sends a finger's events to where it landed, unless it is told to let go.
pub fn free_finger(event: Event) {
    let pointer = event.unchecked_ref::<PointerEvent>().pointer_id();
    if let Some(target) = event.target() {
        _ = target.unchecked_into::<Element>().release_pointer_capture(pointer);
    }
}
