//! Hints in three steps, on one button that keeps its place.

use super::cases::CaseGrid;
use crate::app::bulls::{BullsRound, Hint, Spotlight, clues_of};
use crate::ui::prelude::*;

#[derive(Clone, Copy)]
pub struct Hints {
    shown: RwSignal<Option<Hint>>,
    find: Callback<(), Hint>,
    /// Puts a hint that has been told in full into the notes.
    take: Callback<Hint>,
    button: NodeRef<html::Button>,
}

impl Hints {
    pub fn new(
        find: impl Into<Callback<(), Hint>>,
        take: impl Fn(Hint) + Send + Sync + 'static,
    ) -> Self {
        Self {
            shown: RwSignal::new(None),
            find: find.into(),
            take: Callback::new(take),
            button: NodeRef::new(),
        }
    }

    /// They close with each guess. `note` gets the name of each that has something to teach.
    pub fn in_round(round: RoundSignal<BullsRound>, note: Option<Callback<String>>) -> Self {
        let find = move || {
            let BullsRound { game, notes, .. } = round.peek();
            let hint = Hint::new(&clues_of(&game, game.turns().len()), &notes);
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

    pub fn lit(self) -> Spotlight {
        self.shown.read().as_ref().map(Hint::lit).unwrap_or_default()
    }

    pub fn close(self) {
        self.shown.set(None);
    }

    /// For the button that closes the hint, and goes with it.
    fn dismiss(self) {
        self.close();
        focus(self.button);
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
    view! {
        <div class="coach hints">
            <HintText hints said has_said />
            <div class="row">
                <IfSome value=move || hints.shown.get() fallback=move || children() let:hint>
                    <span class="soft grow">{move || hint.read().place()}</span>
                    <Button class="quiet" on_press=move || hints.dismiss()>{t::close()}</Button>
                </IfSome>
                <HintButton hints class="quiet onward" />
            </div>
        </div>
    }
}

/// For a screen that has its [`HintButton`] elsewhere. It takes no room until there is a hint.
#[component]
pub fn HintNote(hints: Hints) -> impl IntoView {
    view! {
        <div class="coach hints hint-note">
            <HintText hints />
            <Show when=move || hints.shown.read().is_some()>
                <Button class="quiet cross" label=t::close() on_press=move || hints.dismiss()>"×"</Button>
            </Show>
        </div>
    }
}

#[component]
fn HintText(
    hints: Hints,
    #[prop(optional, into)] said: ViewFn,
    #[prop(optional, into)] has_said: Signal<bool>,
) -> impl IntoView {
    let shown = hints.shown;
    view! {
        <div class="told" role="status" tabindex=move || (shown.read().is_some() || has_said.get()).then_some("0")>
            <IfSome value=move || shown.get() fallback=said let:hint>
                <StatusLine status=move || hint.read().told() test_id="hint-text" />
                {move || hint.read().table().map(|table| view! { <CaseGrid table nostrip:cases=hint.get().cases /> })}
            </IfSome>
        </div>
    }
}

#[component]
pub fn HintButton(hints: Hints, class: &'static str) -> impl IntoView {
    view! {
        <Button class id="hint" test_id="hint" node_ref=hints.button on_press=move || hints.go_on()>
            {move || hints.shown.read().as_ref().map_or_else(t::hint, Hint::button_label)}
        </Button>
    }
}
