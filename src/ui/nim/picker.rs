//! Picking a move by touch, mouse or keys, and playing it. The pick is not part of the game.

use leptos::{html::Button, prelude::*};
use web_sys::MouseEvent;

use crate::{
    app::nim::{Board, PickChange},
    engine::nim::{Move, Position},
    platform::document,
    ui::{
        context::{Announcer, use_announcer},
        keys::on_game_key,
    },
};

#[derive(Clone, Copy)]
pub struct Picker {
    /// With the pick on it.
    pub board: Memo<Board>,
    pub confirm_button: NodeRef<Button>,
    /// The pick with the position it was made in. It lapses when the position changes.
    pick: RwSignal<Option<(Position, Move)>>,
    play: Callback<Move>,
    announcer: Announcer,
}

impl Picker {
    pub fn new(
        board: impl Into<Callback<(), Board>>,
        play: impl Fn(Move) + Send + Sync + 'static,
    ) -> Self {
        Self::listening(board.into(), Callback::new(play))
    }

    fn listening(unpicked: Callback<(), Board>, play: Callback<Move>) -> Self {
        let (unpicked, pick) = (Memo::new(move |_| unpicked.run(())), RwSignal::new(None));
        let board = Memo::new(move |_| unpicked.get().with_pick(pick.get()));
        let picker =
            Self { board, confirm_button: NodeRef::new(), pick, play, announcer: use_announcer() };
        on_game_key(move |key, code| picker.key(key, code).is_some());
        picker
    }

    pub fn set(self, step: Move) {
        let board = self.board.get();
        self.pick.set(board.is_open().then(|| (board.position().clone(), step)));
    }

    pub fn clear(self) {
        self.pick.set(None);
    }

    /// A second Enter on a piece plays the move. A second tap does not, so that a double tap is one pick.
    pub fn tap(self, step: Move, click: &MouseEvent) {
        if click.detail() == 0 && self.board.read().picked() == Some(step) {
            // The piece is about to go.
            self.focus_confirm_button();
            self.confirm();
        } else {
            self.set(step);
        }
    }

    pub fn confirm(self) {
        let picked = self.board.read().picked();
        if let Some(step) = picked {
            self.clear();
            self.play.run(step);
        }
    }

    pub fn change(self, change: PickChange) {
        let board = self.board.get();
        if let Some(step) = change.apply(board.pick, board.position()) {
            self.set(step);
            if self.board.read().picked().is_some() {
                self.announcer.say(board.command(step));
            }
        }
    }

    fn key(self, key: &str, code: &str) -> Option<()> {
        let board = Some(self.board.get()).filter(Board::is_open)?;
        match key {
            "Enter" => board.picked().map(|_| self.confirm()),
            "Escape" => board.pick.map(|_| self.clear()),
            _ => {
                self.change(board.change_for_key(key, code)?);
                self.focus_confirm_button();
                Some(())
            }
        }
    }

    fn focus_confirm_button(self) {
        if let Some(button) = self.confirm_button.get() {
            document::focus(&button);
        }
    }
}
