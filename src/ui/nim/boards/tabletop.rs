//! A board to play on, with the rule above it and the controls under the thumb.

use super::{bot::BotAcross, counts::Counts, felt::Felt, picker::Picker};
use crate::app::{base::choices::WythoffView, display::Status};
use crate::ui::prelude::*;

/// The [`RestartButton`] is an icon, so its tabletop shows its question in the status line.
#[derive(Clone, Copy)]
struct Restart {
    question: Signal<Option<String>>,
    is_asking: RwSignal<bool>,
}

/// Its children are the buttons below the board.
#[component]
pub fn Tabletop(
    picker: Picker,
    /// Why a pick cannot be played takes its place for a while.
    #[prop(into)]
    status: Signal<Status>,
    #[prop(optional, into)] status_test_id: Signal<Option<&'static str>>,
    /// Without one there is nothing to lose, and one tap restarts.
    #[prop(optional, into)]
    restart_question: Signal<Option<String>>,
    /// Hints or theory.
    #[prop(optional, into)]
    aid: ViewFnOnce,
    children: Children,
) -> impl IntoView {
    let is_asking = RwSignal::new(false);
    provide_context(Restart { question: restart_question, is_asking });
    let board = picker.board;
    let status = Signal::derive(move || board.read().with_outlook(status.get()));
    let status = move || match is_asking.get().then(|| restart_question.get()).flatten() {
        Some(question) => Either::Left(view! { <p class="warn">{question}</p> }),
        None => Either::Right(view! { <StatusLine status test_id=status_test_id /> }),
    };
    let refusal = Memo::new(move |_| board.read().refusal());
    let bot = Memo::new(move |_| board.read().bot);
    view! {
        <div class="table">
            <div class="across">
                <ShowLet some=bot let:level><BotAcross level board=picker.unpicked /></ShowLet>
                <p class="rule soft">{move || picker.unpicked.read().rule()}</p>
            </div>
            <Felt board picker />
            <div class="dock">
                <div class="aid">{aid.run()}</div>
                <div class="status">
                    <Show when=move || refusal.read().is_some() fallback=move || status><Refusal text=refusal /></Show>
                    <Show when=move || picker.unpicked.read().offers_queen()><QueenOrStones /></Show>
                </div>
                <Counts picker />
                <div class="row">{children()}</div>
            </div>
        </div>
    }
}

#[component]
fn QueenOrStones() -> impl IntoView {
    let records = use_records();
    let other = move || match records.setting() {
        WythoffView::Queen => (WythoffView::Stones, t::show_as_stones()),
        WythoffView::Stones => (WythoffView::Queen, t::show_as_queen()),
    };
    view! {
        <Button class="quiet" test_id="queen-or-stones" on_press=move || records.choose(other().0)>
            {move || other().1}
        </Button>
    }
}

#[component]
pub fn ConfirmMove(picker: Picker) -> impl IntoView {
    view! {
        <Button
            class="go grow"
            id="confirm"
            test_id="confirm"
            enabled=move || picker.picked.get().is_some()
            inherits_focus=true
            node_ref=picker.confirm_button
            on_press=move || picker.confirm()
        >
            {move || picker.board.read().confirm_label()}
        </Button>
    }
}

#[component]
pub fn RestartButton(
    picker: Picker,
    #[prop(into)] on_confirm: Callback<()>,
    #[prop(default = t::restart())] label: String,
    #[prop(default = true.into(), into)] enabled: Signal<bool>,
) -> impl IntoView {
    let Restart { question, is_asking } = expect_context();
    let (class, called_off_by) = ("plain icon again", move || picker.track());
    view! { <ConfirmButton class label question is_asking called_off_by enabled on_confirm test_id="new-game" /> }
}

/// For the first paint. The link's heaps are unknown until the app has read it.
#[component]
pub fn TabletopSketch() -> impl IntoView {
    view! {
        <div class="table">
            <div class="across"><p class="rule soft">{t::setting_the_table()}</p></div>
            <div class="felt" />
            <div class="dock"><div class="status" /><div class="go" aria-disabled="true" /></div>
        </div>
    }
}
