//! What helps in a stage: the player's marks or table, an experiment, and hints when they are asked for.

use crate::app::nim::{Board, Marks, SeatedGame, StageHints, StageRound};
use crate::ui::{
    nim::{
        round::CountedHints,
        values::{TableAtHand, TableSignal},
    },
    prelude::*,
};

#[component]
pub fn StageNotes(
    round: RoundSignal<StageRound>,
    board: Memo<Board>,
    experiment: RwSignal<Option<SeatedGame>>,
    table: Option<TableSignal>,
    /// In a task, hints are counted, and none leads away to a lesson.
    counted: Option<CountedHints>,
) -> impl IntoView {
    let taken = counted.map(|counted| counted.taken.get_value()).unwrap_or_default();
    let hints = RwSignal::new(StageHints::after(&taken));
    let hint_button = NodeRef::<html::Button>::new();
    let ask = move || {
        let is_new = hints.write().ask();
        counted.filter(|_| is_new).inspect(|counted| counted.note.run(hints.get().name()));
    };
    let close = move || {
        hints.update(StageHints::close);
        focus(hint_button);
    };
    let lesson = move || {
        round.peek().setup().lesson.filter(|_| counted.is_none() && hints.get().shows_last())
    };
    let is_trying = move || experiment.read().is_some();
    let toggle_experiment =
        move || experiment.set((!is_trying()).then(|| round.peek().seated().clone()));
    // With rows, the table takes the place of the marks.
    let has_marks = table.is_none() || board.read_untracked().row_piece().is_none();
    view! {
        <div class="stage-notes">
            <div class="stage-hint">
                <div role="status">
                    <IfSome value=move || hints.get().shown() let:index>
                        <StatusLine status=move || round.read().hint(index.get()) test_id="hint-text" />
                    </IfSome>
                    <ShowLet some=lesson let:lesson>
                        <Link to=Route::Lesson(lesson)>{t::take_the_lesson()}</Link>
                    </ShowLet>
                </div>
                <Show when=move || hints.get().shown().is_some()>
                    <Button class="quiet cross" label=t::close() test_id="close-hint" on_press=close>"×"</Button>
                </Show>
            </div>
            {table.map(|signal| view! { <TableAtHand signal board /> })}
            {has_marks.then(|| view! { <MarkedPositions round board /> })}
            <div class="row">
                <Button
                    class="quiet"
                    test_id="experiment"
                    enabled=move || round.read().is_choosing()
                    on_press=toggle_experiment
                >
                    {move || if is_trying() { t::back_to_the_game() } else { t::experiment() }}
                </Button>
                <Button
                    class="quiet"
                    id="hint"
                    test_id="hint"
                    enabled=move || !hints.get().shows_last()
                    node_ref=hint_button
                    on_press=ask
                >
                    {move || hints.get().label()}
                </Button>
            </div>
        </div>
    }
}

#[component]
fn MarkedPositions(round: RoundSignal<StageRound>, board: Memo<Board>) -> impl IntoView {
    let prompt = Memo::new(move |_| Marks::prompt(&board.read()));
    view! {
        <Titled title=prompt>
            <div
                class="strip"
                class:positions=move || !Marks::are_numbers(&board.read())
                role="group"
                aria-label=prompt
                data-testid="marks"
            >
                <Indexed each=move || round.read().marks.buttons(&board.read()) let:mark>
                    <button
                        type="button"
                        aria-pressed=move || mark.read().is_set.to_string()
                        aria-current=move || true_if(mark.read().is_here)
                        on:click=move |_| _ = round.act(|round| round.marks.toggle(mark.get().heaps))
                    >
                        {move || mark.get().text}
                    </button>
                </Indexed>
            </div>
        </Titled>
    }
}
