//! The help that a practice game gives: hints in steps, and a live view of the theory.

use leptos::prelude::*;

use super::reasons::ReasonOf;
use crate::{
    app::{
        nim::{Board, Hints, theory},
        text as t,
    },
    ui::components::{Button, Swap, Text},
};

#[component]
pub fn HintPanel(board: Memo<Board>) -> impl IntoView {
    let (hints, shows_theory) = (RwSignal::new(Hints::default()), RwSignal::new(false));
    let working = Memo::new(move |_| theory::working(board.read().position()));
    let theory = move || shows_theory.get().then(|| view! { <ReasonOf reason=working.get().1 /> });
    view! {
        <div class="coach">
            <div class="row">
                <span class="badge">{t::practice()}</span>
                <Button
                    class="quiet"
                    enabled=Signal::derive(move || hints.read().has_more(&board.read()))
                    on_press=move || hints.write().ask(&board.read())
                    attr:data-testid="hint"
                >
                    <Text value=move || hints.read().label(&board.read()) />
                </Button>
                <Button class="quiet" pressed=shows_theory on_press=move || shows_theory.set(!shows_theory.get())>
                    {working.get_untracked().0}
                </Button>
            </div>
            <div class="told" tabindex="0" role="group" aria-label=t::hint()>
                <p role="status" data-testid="hint-text">
                    <Text value=move || hints.read().latest(&board.read()).unwrap_or_default() />
                </p>
                <div data-testid="theory">
                    <Swap view=theory />
                </div>
            </div>
        </div>
    }
}
