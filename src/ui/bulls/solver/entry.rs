//! Adding clues to the clue solver: by pad, or as text.

use web_sys::KeyboardEvent;

use crate::app::{
    base::typed,
    bulls::{ClueSheet, Findings, words},
    pasted_link,
};
use crate::engine::bulls::{Clue, Length, Turn};
use crate::ui::{
    bulls::round::{
        ClueButton, DeleteButton, EntryStatus, Keys, LengthSwitch, Slots, Typing, pasted_text,
    },
    prelude::*,
};

#[component]
pub fn ClueEntry(
    sheet: RwSignal<ClueSheet>,
    findings: Memo<Option<Findings>>,
    /// The card that is scrolled to after a paste.
    found: NodeRef<html::Section>,
    /// Is told the pad's field, which changes with the length.
    field: RwSignal<NodeRef<html::Input>>,
) -> impl IntoView {
    let (navigator, area) = (use_navigator(), NodeRef::<html::Textarea>::new());
    // The lines that could not be read stay in the field, to be corrected.
    let unread = Memo::new(move |_| sheet.read().unread_text());
    let show_unread = move || _ = area.get().inspect(|area| area.set_value(&unread.read()));
    Effect::new(show_unread);
    let take = move |text: &str, read: fn(&mut ClueSheet, &str)| {
        if let Some(route) = pasted_link::instead_of_clues(text) {
            return navigator.go(route);
        }
        read(&mut sheet.write(), text);
        show_unread();
        once_drawn_on(found, |card| card.scroll_into_view());
    };
    // This listens before the pad does, which takes only digits.
    on_window(ev::paste, move |event| {
        if let Some(text) = pasted_text(&event)
            .filter(|text| !typed::digits(text).is_ok_and(|digits| digits.len() <= 4))
        {
            event.prevent_default();
            event.stop_immediate_propagation();
            take(&text, ClueSheet::add_text);
        }
    });
    let add_typed =
        move || _ = area.get().inspect(|area| take(&area.value(), ClueSheet::replace_unread));
    let add_on_shortcut = move |key: KeyboardEvent| {
        if (key.ctrl_key() || key.meta_key()) && key.key() == "Enter" {
            add_typed();
        }
    };
    let length = Memo::new(move |_| sheet.read().length);
    let clues = Memo::new(move |_| sheet.read().turns().len());
    let count = move || Some(t::clues_so_far(clues.get(), findings.read().as_ref()?.title()));
    let placeholder = format!("{}\n614 0A1B\n206 0-2", t::paste_example());
    view! {
        <Card title=t::add_a_clue()>
            <Keyed by=length let:length><ByPad sheet length field /></Keyed>
            <div class="clue-count">
                <Show when=move || clues.get() == 0 fallback=move || view! { <span>{count}</span> }>
                    <LengthSwitch chosen=length on_choose=move |length| sheet.write().length = length />
                </Show>
            </div>
            <TextArea id="clue-text" title=t::paste_clues() placeholder node_ref=area on:keydown=add_on_shortcut />
            <Button class="plain" test_id="add-clues" on_press=add_typed>{t::add_clue()}</Button>
        </Card>
    }
}

#[component]
fn ByPad(
    sheet: RwSignal<ClueSheet>,
    length: Length,
    field: RwSignal<NodeRef<html::Input>>,
) -> impl IntoView {
    let records = use_records();
    let chosen = StoredValue::new(None);
    let first_clue = NodeRef::<html::Button>::new();
    let typing = Typing::new(length, move |guess| match chosen.get_value() {
        Some(clue) => sheet.write().add(Turn { guess, clue }),
        None => {
            once_drawn(move || _ = focus(first_clue));
            Err(t::choose_its_clue())
        }
    });
    field.set(typing.field);
    let button = move |(index, clue): (usize, Clue)| {
        let give = move || {
            chosen.set_value(Some(clue));
            typing.enter();
            chosen.set_value(None);
            focus(typing.field);
        };
        view! { <ClueButton clue node_ref=if index == 0 { first_clue } else { NodeRef::new() } on_press=give /> }
    };
    view! {
        <div class="dock guessing">
            <div class="row entering"><Slots typing /><DeleteButton typing /></div>
            <Keys typing />
            <EntryStatus typing />
            <p class="soft">{t::which_clue_was_it()}</p>
            <div class="clues">{Clue::all(length).enumerate().map(button).collect_view()}</div>
            <p class="soft">{move || words::legend(records.notation())}</p>
        </div>
    }
}
