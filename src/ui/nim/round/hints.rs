//! Hints in steps: in a practice game beside a live view of the theory, and in a task alone.

use crate::app::nim::{Board, Hints};
use crate::ui::{nim::review::Explained, prelude::*};

/// A task's hints, each of which counts once.
#[derive(Clone, Copy)]
pub struct CountedHints {
    /// The names of those that the pupil had taken when the screen opened.
    pub taken: StoredValue<Vec<String>>,
    /// Is given the name of each that is asked for.
    pub note: Callback<String>,
}

#[component]
pub fn PracticeHelp(board: Memo<Board>, shows_theory: RwSignal<bool>) -> impl IntoView {
    let hints = RwSignal::new(Hints::default());
    let theory = Memo::new(move |_| shows_theory.get().then(|| board.read().theory()));
    view! {
        <div class="coach">
            <div class="row">
                <span class="badge">{t::practice()}</span>
                <HintButton board hints on_press=move || hints.write().ask(&board.read()) />
                <Button class="quiet" pressed=shows_theory on_press=move || shows_theory.set(!shows_theory.get())>
                    {t::show_theory()}
                </Button>
            </div>
            <HintText board hints>
                <div data-testid="theory">
                    <ShowLet some=theory let:part><Explained part /></ShowLet>
                </div>
            </HintText>
        </div>
    }
}

#[component]
pub fn TaskHints(board: Memo<Board>, counted: CountedHints) -> impl IntoView {
    let hints = RwSignal::new(Hints::after(counted.taken.get_value()));
    let ask = move || {
        let name = hints.write().ask_for_idea(&board.read());
        counted.note.run(name);
    };
    view! {
        <div class="coach">
            <div class="row">
                <span class="soft grow">{t::hints_are_counted()}</span>
                <HintButton board hints on_press=ask />
            </div>
            <HintText board hints />
        </div>
    }
}

#[component]
fn HintButton(
    board: Memo<Board>,
    hints: RwSignal<Hints>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <Button class="quiet" test_id="hint" enabled=move || hints.read().has_more(&board.read()) on_press>
            {move || hints.read().label(&board.read())}
        </Button>
    }
}

#[component]
fn HintText(
    board: Memo<Board>,
    hints: RwSignal<Hints>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="told" tabindex="0" role="group" aria-label=t::hint()>
            <p role="status" data-testid="hint-text"><span>{move || hints.read().latest(&board.read())}</span></p>
            {children.map(|children| children())}
        </div>
    }
}
