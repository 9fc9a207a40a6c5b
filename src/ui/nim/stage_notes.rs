//! What helps in a stage: the player's marks, an experiment, and hints when they are asked for.

use leptos::prelude::*;

use crate::{
    app::{
        nim::{Board, Mark, Marks, SeatedGame, StageRound},
        round::Round,
        routes::Route,
        text as t,
    },
    ui::{
        kit::{Node, button, div, span, status_line},
        session::Session,
    },
};

#[derive(Clone, Copy)]
pub struct StageNotes {
    session: Session<StageRound>,
    trial: RwSignal<Option<SeatedGame>>,
    hint: RwSignal<Option<usize>>,
    /// In a task, hints are counted, and none leads away to a lesson.
    hinted: Option<Callback<()>>,
}

impl StageNotes {
    pub fn new(
        session: Session<StageRound>,
        trial: RwSignal<Option<SeatedGame>>,
        hinted: Option<Callback<()>>,
    ) -> Self {
        Self { session, trial, hint: RwSignal::new(None), hinted }
    }

    pub fn view(self, board: &Board) -> Node {
        let Self { session, trial, hint, hinted } = self;
        let (round, shown, is_trying) = (session.get(), hint.get(), trial.get().is_some());
        let toggle_trial = move || trial.set((!is_trying).then(|| session.peek().seated().clone()));
        let label = if is_trying { t::back_to_the_game() } else { t::experiment() };
        let ask = button("quiet", StageRound::hint_label(shown), move || {
            hint.set(StageRound::hint_after(shown));
            hinted.filter(|_| hint.get().is_some()).inspect(|hinted| hinted.run(()));
        });
        let tools = div("row")
            .child(
                button("quiet", label, toggle_trial)
                    .enabled(round.is_choosing())
                    .test_id("experiment"),
            )
            .child(ask.test_id("hint"));
        let lesson = round.setup().lesson.filter(|_| {
            hinted.is_none() && shown.is_some() && StageRound::hint_after(shown).is_none()
        });
        let told =
            div("")
                .role("status")
                .child(shown.map(|index| status_line(round.hint(index)).test_id("hint-text")))
                .child(lesson.map(|lesson| {
                    session.shell.link("", t::take_the_lesson(), Route::Lesson(lesson))
                }));
        let mark = |Mark { heaps, text, is_set, is_here }| {
            button("", text, move || _ = session.act(|round| round.marks.toggle(heaps.clone())))
                .pressed(is_set)
                .attr_if("aria-current", "true", is_here)
        };
        let marks = div(if board.start().heaps().len() == 1 { "strip" } else { "strip positions" })
            .role("group")
            .label(Marks::prompt(board))
            .test_id("marks")
            .children(round.marks.buttons(board).into_iter().map(mark));
        let notes =
            div("titled").child(span("soft", Marks::prompt(board)).decorative()).child(marks);
        div("stage-notes").child(told).child(notes).child(tools)
    }
}
