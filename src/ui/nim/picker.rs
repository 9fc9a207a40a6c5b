//! Picking a move by touch, mouse or keys, and playing it. The pick is not part of the game.

use leptos::prelude::*;
use web_sys::MouseEvent;

use crate::{
    app::nim::{Board, PickChange},
    engine::nim::{Move, Position},
    platform::document,
    ui::{
        kit::{Node, on_game_key, plain_button},
        shell::Shell,
    },
};

#[derive(Clone, Copy)]
pub struct Picker {
    shell: Shell,
    unpicked: Callback<(), Board>,
    play: Callback<Move>,
    /// The pick with the position it was made in. It lapses when the position changes.
    pick: RwSignal<Option<(Position, Move)>>,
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
        let picker = Self { shell, unpicked, play, pick: RwSignal::new(None) };
        on_game_key(move |key, event| picker.key(key, &event.code()).is_some());
        picker
    }

    /// With the pick on it.
    pub fn board(self) -> Board {
        self.unpicked.run(()).with_pick(self.pick.get())
    }

    pub fn pick(self) -> Option<Move> {
        self.pick.get().map(|(_, step)| step)
    }

    fn set(self, step: Move) {
        let board = self.board();
        self.pick.set(board.is_open().then(|| (board.position().clone(), step)));
    }

    pub fn clear(self) {
        self.pick.set(None);
    }

    /// The button that picks this move.
    pub fn control(self, class: &str, step: Move, board: &Board) -> Node {
        plain_button(class)
            .label(board.command(step))
            .pressed(board.picked() == Some(step))
            .repeatable()
            .on_click(move |click| self.tap(step, click))
    }

    /// A second Enter on a piece plays the move. A second tap does not, so that a double tap is one pick.
    pub fn tap(self, step: Move, click: &MouseEvent) {
        if click.detail() == 0 && self.board().picked() == Some(step) {
            self.confirm()
        } else {
            self.set(step)
        }
    }

    pub fn confirm(self) {
        if let Some(step) = self.board().picked() {
            if document::focus_is_in(".felt") {
                document::focus("#confirm");
            }
            self.clear();
            self.play.run(step);
        }
    }

    pub fn change(self, change: PickChange) {
        let board = self.board();
        if let Some(step) = change.apply(board.pick, board.position()) {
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
            "Escape" => board.pick.map(|_| self.clear()),
            _ => {
                self.change(board.change_for_key(key, code)?);
                document::focus("#confirm");
                Some(())
            }
        }
    }
}
