//! Hints in three steps, on one button that keeps its place.

use crate::app::bulls::{BullsRound, Hint, clues_of};
use crate::engine::bulls::reasoning::Cited;
use crate::ui::prelude::*;

#[derive(Clone, Copy)]
pub struct Hints {
    shown: RwSignal<Option<Hint>>,
    find: Callback<(), Hint>,
    /// Puts a hint that has been told in full into the notes.
    take: Callback<Hint>,
}

impl Hints {
    pub fn new(
        find: impl Into<Callback<(), Hint>>,
        take: impl Fn(Hint) + Send + Sync + 'static,
    ) -> Self {
        Self { shown: RwSignal::new(None), find: find.into(), take: Callback::new(take) }
    }

    /// They close with each guess. `note` gets the name of each that has something to teach.
    pub fn in_round(round: RoundSignal<BullsRound>, note: Option<Callback<String>>) -> Self {
        let find = move || {
            let BullsRound { game, notes, .. } = round.peek();
            let hint = Hint::in_round(&clues_of(&game, game.turns().len()), &notes);
            if let Some((note, name)) = note.zip(hint.name()) {
                note.run(name);
            }
            hint
        };
        let hints = Self::new(find, move |hint| {
            _ = round.act(|round| round.notes = hint.taken_into(round.notes))
        });
        let guesses = Memo::new(move |_| round.read().game.turns().len());
        Effect::watch(move || guesses.get(), move |_, _, _| hints.close(), false);
        hints
    }

    pub fn lit(self) -> Cited {
        self.shown.read().as_ref().map(|hint| hint.lit).unwrap_or_default()
    }

    pub fn close(self) {
        self.shown.set(None);
    }

    fn go_on(self) {
        let shown = self.shown.get();
        let next = shown.as_ref().and_then(Hint::next_part).unwrap_or_else(|| {
            if let Some(told) = shown {
                self.take.run(told);
            }
            self.find.run(())
        });
        self.shown.set(Some(next));
    }
}

/// While no hint is shown, its children are beside the button and `said` is in the hint's place.
#[component]
pub fn HintPanel(
    hints: Hints,
    #[prop(optional, into)] said: ViewFn,
    /// Whether `said` shows anything, which a keyboard may then have to scroll.
    #[prop(optional, into)]
    has_said: Signal<bool>,
    children: ChildrenFn,
) -> impl IntoView {
    let (shown, button) = (hints.shown, NodeRef::<html::Button>::new());
    let close = move || {
        hints.close();
        focus(button);
    };
    view! {
        <div class="coach hints">
            <div class="told" role="status" tabindex=move || (shown.read().is_some() || has_said.get()).then_some("0")>
                <IfSome value=move || shown.get() fallback=said let:hint>
                    <StatusLine status=move || hint.read().told() test_id="hint-text" />
                </IfSome>
            </div>
            <div class="row">
                <IfSome value=move || shown.get() fallback=move || children() let:hint>
                    <span class="soft grow">{move || hint.read().place()}</span>
                    <Button class="quiet" on_press=close>{t::close()}</Button>
                </IfSome>
                <Button class="quiet onward" id="hint" test_id="hint" node_ref=button on_press=move || hints.go_on()>
                    {move || shown.read().as_ref().map_or_else(t::hint, Hint::button_label)}
                </Button>
            </div>
        </div>
    }
}
