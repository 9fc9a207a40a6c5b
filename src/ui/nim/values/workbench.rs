//! Filling a table in, one size at a time.

use super::{
    parts::{InShort, Keys, ReachRow, SizeButton},
    pattern::PatternForm,
    signal::TableSignal,
};
use crate::app::{
    base::typed,
    display::{Status, Tone, sentences},
    nim::{
        rule_words,
        values::{Entry, Reach, ValueTable},
    },
};
use crate::platform::sound::Sound;
use crate::ui::prelude::*;

/// What the dock asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    Entry,
    /// The chosen size cannot be filled in now, but this one can.
    Astray(u32),
    Pattern,
    /// Marks are no longer enough.
    Numbers,
    Finished,
}

/// The answer to the latest entry or claim.
#[derive(Clone, PartialEq)]
struct Reply {
    status: Status,
    /// The move that shows a wrong entry to be wrong.
    refutation: Option<Reach>,
}

#[component]
pub fn Workbench(
    signal: TableSignal,
    /// The button that leads on from a finished table.
    #[prop(optional, into)]
    when_finished: ViewFn,
    /// A button that leads away before that.
    #[prop(optional, into)]
    while_open: ViewFn,
    /// Is told whether each entry or claim was right.
    #[prop(optional, into)]
    on_entry: Option<Callback<bool>>,
    /// Over a game, the digit keys are not the table's.
    #[prop(optional)]
    is_in_dialog: bool,
) -> impl IntoView {
    let (table, announcer, records) = (signal.table, use_announcer(), use_records());
    let (chosen, reply, is_claiming) =
        (RwSignal::new(None), RwSignal::new(None), RwSignal::new(false));
    let size = Memo::new(move |_| {
        table.with(|table| chosen.get().or(table.next_open()).unwrap_or(table.setup.largest()))
    });
    let question = Memo::new(move |_| {
        table.with(|table| table.case_for_numbers().unwrap_or_else(|| table.question(size.get())))
    });
    let step = Memo::new(move |_| match table.read() {
        _ if is_claiming.get() => Step::Pattern,
        table if table.is_finished() => Step::Finished,
        table if table.case_for_numbers().is_some() => Step::Numbers,
        _ if question.read().is_open => Step::Entry,
        table => table.next_open().map_or(Step::Finished, Step::Astray),
    });
    let answer = move |status: Status, refutation| {
        let is_right = status.tone == Tone::Good;
        if is_right {
            records.sound(Sound::Stone);
            chosen.set(None);
            is_claiming.set(false);
        }
        announcer.say(status.spoken());
        reply.set(Some(Reply { status, refutation }));
        on_entry.inspect(|on_entry| on_entry.run(is_right));
    };
    let enter = move |entry: Entry| {
        let (size, refutation) = (size.get(), table.read().refutation(size.get(), entry));
        if let Some(status) = signal.change(|table| table.enter(size, entry)) {
            answer(status, refutation);
        }
    };
    if !is_in_dialog {
        on_game_key(move |key, event| {
            let keys = Some(table.read().keys())
                .filter(|keys| step.get() == Step::Entry && keys.len() <= 10);
            let typed =
                typed::key_digit(key, &event.code()).map(|digit| Entry::Value(digit.into()));
            typed.filter(|entry| keys.is_some_and(|keys| keys.contains(entry))).map(enter).is_some()
        });
    }
    let choose = move |size| {
        chosen.set(Some(size));
        reply.set(None);
    };
    let toggle_claim = move || {
        is_claiming.set(!is_claiming.get());
        reply.set(None);
    };
    let status = move || match (step.get(), reply.get()) {
        (Step::Finished, reply) => {
            let moral = table.read().moral();
            let before = reply.map(|reply| reply.status.detail);
            Status { detail: sentences([before, Some(moral.detail)]), ..moral }
        }
        (Step::Numbers, _) => Status::new(String::new(), Some(t::numbers_tell_apart())),
        (_, Some(reply)) => reply.status,
        (_, None) => Status::new(String::new(), table.read().carried_over()),
    };
    let go_on_with_numbers = move || {
        signal.change(ValueTable::go_on_with_numbers);
        chosen.set(None);
        reply.set(None);
    };
    let onward = |text: String, test_id: &'static str, on_press: Callback<()>| {
        view! { <div class="row"><OnwardButton text test_id on_press /></div> }.into_any()
    };
    let controls = move |step| match step {
        Step::Entry => view! { <InShort question /><Keys table on_press=enter /> }.into_any(),
        Step::Astray(open) => {
            onward(t::go_on_with_size(open), "to-open-size", Callback::new(move |()| choose(open)))
        }
        Step::Pattern => {
            view! { <PatternForm signal on_reply=move |status| answer(status, None) /> }.into_any()
        }
        Step::Numbers => onward(t::go_on_with_numbers(), "to-numbers", go_on_with_numbers.into()),
        Step::Finished => view! { <div class="row">{when_finished.run()}</div> }.into_any(),
    };
    let refutation = Memo::new(move |_| reply.get()?.refutation);
    let piece = rule_words::row_piece(table.read_untracked().setup.rule().kind());
    view! {
        <div class="table workbench" data-testid="value-table" data-ask=move || table.read().ask().name()>
            <p class="rule soft">{table.read_untracked().setup.rule_line()}</p>
            <div class="on-felt bench" tabindex="0" role="group" aria-label=t::your_table()>
                <div class="sizes">
                    <Indexed each=move || table.read().cells() let:cell>
                        <SizeButton cell is_chosen=move || size.get() == cell.read().size on_choose=choose />
                    </Indexed>
                </div>
                <div class="asked">
                    <StatusLine status=move || question.get().status test_id="size-question" aria_live="polite" />
                    <ul class="reaches" aria-label=t::one_move_away()>
                        <Indexed each=move || question.get().reaches let:reach>
                            <ReachRow reach piece refutes=move || refutation.get() == Some(reach.get()) />
                        </Indexed>
                    </ul>
                    <Message class="soft" text=move || question.get().note />
                </div>
            </div>
            <div class="dock">
                <div class="status"><StatusLine status test_id="verdict" /></div>
                <Keyed by=step children=controls />
                <div class="row ways-out">
                    <Button
                        class="quiet"
                        test_id="claim-pattern"
                        enabled=move || table.read().takes_claims()
                        pressed=is_claiming
                        on_press=toggle_claim
                    >
                        {t::i_see_a_pattern()}
                    </Button>
                    <Show when=move || step.get() != Step::Finished>{while_open.run()}</Show>
                </div>
            </div>
        </div>
    }
}
