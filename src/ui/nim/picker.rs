//! Picking a move by touch, mouse or keys, and playing it. The pick is not part of the game.

use leptos::prelude::*;
use web_sys::{KeyboardEvent, MouseEvent};

use super::{board::Scene, words};
use crate::{
    app::{
        choices::Look,
        nim::{Nudge, Table, write_moves},
        typed,
    },
    engine::nim::{Move, MoveError, Position},
    platform::document,
    ui::{
        kit::{Node, button, div, el, input_of, on_game_key, refusal},
        refusals::explain_move,
        shell::Shell,
        text as t,
    },
};

/// Up to this limit, a one-heap game has a button for each move.
const MOST_CHIPS: u32 = 7;

#[derive(Clone, Copy)]
pub struct Picker {
    shell: Shell,
    look: Look,
    /// The game, while it is for someone at this screen to move.
    open_table: Callback<(), Option<Table>>,
    play: Callback<Move>,
    /// The pick with the position it was made in. It lapses when the position changes.
    pick: RwSignal<Option<(Position, Move)>>,
}

impl Picker {
    pub fn new(
        shell: Shell,
        look: Look,
        open_table: impl Fn() -> Option<Table> + Send + Sync + 'static,
        play: impl Fn(Move) + Send + Sync + 'static,
    ) -> Self {
        Self::listening(shell, look, Callback::new(move |()| open_table()), Callback::new(play))
    }

    fn listening(
        shell: Shell,
        look: Look,
        open_table: Callback<(), Option<Table>>,
        play: Callback<Move>,
    ) -> Self {
        let picker = Self { shell, look, open_table, play, pick: RwSignal::new(None) };
        on_game_key(move |key, event| picker.key(key, event).is_some());
        picker
    }

    pub fn is_open(self) -> bool {
        self.open_table.run(()).is_some()
    }

    /// The pick, or why it cannot be played.
    fn checked(self) -> Option<Result<Move, MoveError>> {
        let (position, step) = self.pick.get()?;
        let is_current = *self.open_table.run(())?.game.position() == position;
        is_current.then(|| position.after(step).map(|_| step))
    }

    fn picked(self) -> Option<Move> {
        self.checked()?.ok()
    }

    fn set(self, step: Move) {
        self.pick.set(self.open_table.run(()).map(|table| (table.game.position().clone(), step)));
    }

    pub fn clear(self) {
        self.pick.set(None);
    }

    /// A second Enter on a piece plays the move. A second tap does not, so that a double tap is one pick.
    pub fn tap(self, step: Move, click: &MouseEvent) {
        if click.detail() == 0 && self.picked() == Some(step) {
            self.confirm()
        } else {
            self.set(step)
        }
    }

    fn confirm(self) {
        if let Some(step) = self.picked() {
            if document::focus_is_in(".felt") {
                document::focus("#confirm");
            }
            self.clear();
            self.play.run(step);
        }
    }

    fn nudge(self, nudge: Nudge) -> Option<()> {
        let table = self.open_table.run(())?;
        let (start, position) = (table.game.start(), table.game.position());
        let lapsed = self.checked().is_none();
        let step =
            nudge.apply(self.pick.get().filter(|_| !lapsed).map(|(_, step)| step), position)?;
        self.set(step);
        if self.picked().is_some() {
            self.shell.announce(words::command(start, position, step, self.look));
        }
        Some(())
    }

    fn key(self, key: &str, event: &KeyboardEvent) -> Option<()> {
        let game = self.open_table.run(())?.game;
        let nudge = match key {
            "Enter" => return self.picked().map(|_| self.confirm()),
            "Escape" => return self.checked().map(|_| self.clear()),
            "ArrowUp" | "+" => Nudge::More,
            "ArrowDown" => Nudge::Fewer,
            "ArrowRight" => Nudge::NextHeap,
            "ArrowLeft" => Nudge::PreviousHeap,
            _ if self.look == Look::Count => {
                // The next number that ends in this digit.
                let digit = u32::from(typed::key_digit(key, &event.code())?);
                Nudge::Count(
                    (digit + 9 - words::counted(game.start(), game.position()) % 10) % 10 + 1,
                )
            }
            _ => Nudge::Count(typed::key_digit(key, &event.code())?.into()),
        };
        document::focus("#confirm");
        self.nudge(nudge)
    }

    pub fn scene(self, table: &Table) -> Scene<'_> {
        Scene {
            marked: self.picked(),
            picker: Some(self),
            is_open: self.is_open(),
            ..Scene::still(table, self.look)
        }
    }

    pub fn refusal(self) -> Option<Node> {
        self.checked()?.err().map(|error| refusal(explain_move(error)))
    }

    /// Buttons for the count, where the pieces alone would be fiddly or are not drawn.
    pub fn counts(self, scene: &Scene) -> Option<Node> {
        let start = scene.table.game.start();
        match start.rules().max.filter(|&max| max <= MOST_CHIPS && start.heaps().len() == 1) {
            Some(max) => {
                Some(div("chips").children((1..=max).map(|count| self.chip(scene, count))))
            }
            None => (!scene.is_drawn()).then(|| self.stepper()),
        }
    }

    fn chip(self, scene: &Scene, count: u32) -> Node {
        let game = &scene.table.game;
        let step = Move { heap: 0, count };
        let is_legal = count <= game.position().most(0);
        let counted = if self.look == Look::Count {
            words::counted(game.start(), game.position())
        } else {
            0
        };
        let chip = scene.control("key", step, self).child(counted + count).enabled(is_legal);
        chip.attr_if("data-move", &write_moves(&[step]), is_legal && !scene.is_drawn())
    }

    fn stepper(self) -> Node {
        let step = |sign: &str, label, nudge| {
            button("key", sign, move || _ = self.nudge(nudge)).label(label).enabled(self.is_open())
        };
        // Its value is set by hand: the attribute has no effect once somebody has typed.
        let shown = self.picked().map(|step| step.count.to_string()).unwrap_or_default();
        let is_being_typed = document::focus_is_in("#count") && self.checked().is_some();
        if let Some(input) = document::find("#count").filter(|_| !is_being_typed) {
            wasm_bindgen::JsCast::unchecked_into::<web_sys::HtmlInputElement>(input)
                .set_value(&shown);
        }
        let input = el("input", "field")
            .id("count")
            .label(t::how_many())
            .attr("placeholder", t::how_many())
            .attr("inputmode", "numeric")
            .attr("autocomplete", "off")
            .on("input", move |event| {
                let count = input_of(&event).and_then(|input| typed::number(&input.value()));
                self.nudge(Nudge::Count(count.unwrap_or(0)));
            })
            .on_enter(move || self.confirm());
        div("chips").child(step("−", t::fewer(), Nudge::Fewer)).child(input).child(step(
            "+",
            t::more(),
            Nudge::More,
        ))
    }

    pub fn confirm_button(self, table: &Table) -> Node {
        let label = match self.picked() {
            Some(step) => {
                words::command(table.game.start(), table.game.position(), step, self.look)
            }
            None if self.look == Look::Count => t::pick_number(),
            None => t::pick_pieces(),
        };
        button("go grow", label, move || self.confirm())
            .id("confirm")
            .test_id("confirm")
            .enabled(self.picked().is_some())
    }
}
