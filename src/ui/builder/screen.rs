//! The builder's screen, which gives way to the recorder.

use super::{
    controls::Form,
    form::{BoardFields, CaptionsCard, KindSwitch, LooksCard},
    output::Output,
    paste::PasteBoard,
    recorder::RecorderScreen,
};
use crate::app::{
    base::choices::BoardKind,
    builder::{Draft, Recording},
};
use crate::engine::dice;
use crate::platform::{location, random};
use crate::ui::prelude::*;

/// How long typing must pause before the preview loads again, in milliseconds.
const SETTLE: u32 = 350;

#[component]
pub fn BuilderScreen() -> impl IntoView {
    let first = location::note().and_then(|note| Draft::read(&note)).unwrap_or_else(|| {
        let mut fresh = Draft::default();
        fresh.set("lang", t::spoken().name().to_owned());
        fresh
    });
    let (detour, draft, boards_pasted) = (use_detour(), RwSignal::new(first), RwSignal::new(0));
    let shown = Memo::new(move |_| (detour.is_open(), boards_pasted.get()));
    Effect::new(move || {
        let (draft, _) = (draft.get(), shown.get());
        // For a reload, or for Back from the board's link. Safari limits how often this may be.
        after(SETTLE, move || location::leave_note(&draft.write()));
    });
    let take = move |pasted| {
        draft.set(pasted);
        *boards_pasted.write() += 1;
    };
    let show = move |(is_recording, _): (bool, u32)| {
        let recording = Recording::of(&draft.read(), &mut dice(random::seed().random));
        match recording.filter(|_| is_recording) {
            Some(first) => Either::Left(view! { <RecorderScreen draft first /> }),
            None => Either::Right(view! { <SetUpScreen draft on_paste=take /> }),
        }
    };
    view! { <Keyed by=shown children=show /> }
}

#[component]
fn SetUpScreen(draft: RwSignal<Draft>, #[prop(into)] on_paste: Callback<Draft>) -> impl IntoView {
    let detour = use_detour();
    Form::provide(draft);
    let can_record = move || Recording::of(&draft.read(), &mut dice(0)).is_some();
    view! {
        <Screen title=t::builder()>
            <div class="columns">
                <div class="stack">
                    <PasteBoard on_read=on_paste />
                    <Card title=t::set_it_up()>
                        <KindSwitch options=BoardKind::ALL />
                        <BoardFields>
                            <Show when=move || matches!(draft.read().kind, BoardKind::Nim | BoardKind::Bulls)>
                                <Button
                                    class="plain"
                                    test_id="record"
                                    enabled=can_record
                                    on_press=move || detour.begin()
                                >
                                    {t::record_by_playing()}
                                </Button>
                            </Show>
                        </BoardFields>
                    </Card>
                    <CaptionsCard />
                    <LooksCard />
                </div>
                <div class="stack"><Preview draft /><Output draft /></div>
            </div>
        </Screen>
    }
}

#[component]
fn Preview(draft: RwSignal<Draft>) -> impl IntoView {
    let visit = use_navigator().visit();
    let shown = RwSignal::new(draft.read_untracked().query().unwrap_or_default());
    Effect::new(move || {
        if let Some(query) = draft.read().query().ok().filter(|it| *it != shown.get_untracked()) {
            after(SETTLE, move || shown.set(query));
        }
    });
    // A new frame each time, since pointing the old one elsewhere would add to Back.
    let frame = move |query: String| {
        let address = visit.link(&format!("{query}&embed=1&preview=1"));
        view! { <iframe class="preview" title=t::preview() height=Draft::height(&query) src=address /> }
    };
    view! { <Keyed by=shown children=frame /> }
}
