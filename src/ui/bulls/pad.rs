//! Entering a code: by the pad, by any keyboard, or by pasting.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Event, InputEvent, MouseEvent};

use super::notepad;
use crate::{
    app::{
        base::typed,
        bulls::{Entry, EntryError, KEY_ORDER, Notes, words},
        text as t,
    },
    engine::bulls::{Code, Length},
    platform::{document, sound::Sound},
    ui::{
        kit::{
            Node, div, el, input_of, on_game_key, on_window, once_drawn, plain_button, refusal,
            span,
        },
        shell::Shell,
    },
};

#[derive(Clone, Copy)]
pub struct Pad {
    shell: Shell,
    typing: RwSignal<(Entry, Option<String>)>,
    submit: Callback<Code, Result<(), String>>,
    /// The digits are neither shown nor announced.
    is_secret: bool,
}

impl Pad {
    /// The entry is emptied when `submit` accepts its code. An empty refusal holds it back without a word.
    pub fn new(shell: Shell, length: Length, submit: Callback<Code, Result<(), String>>) -> Self {
        Self::with_secrecy(shell, length, submit, false)
    }

    pub fn with_secrecy(
        shell: Shell,
        length: Length,
        submit: Callback<Code, Result<(), String>>,
        is_secret: bool,
    ) -> Self {
        let pad =
            Self { shell, typing: RwSignal::new((Entry::new(length), None)), submit, is_secret };
        once_drawn(|| {
            if !document::focus_is_in("main") {
                document::focus("#entry");
            }
        });
        on_game_key(move |key, event| {
            match (key, typed::key_digit(key, &event.code())) {
                (_, Some(digit)) => pad.edit(&|entry| entry.push(digit)),
                ("Backspace" | "Delete", _) => pad.delete(),
                ("Enter", _) => pad.enter(),
                _ => return false,
            }
            focus_entry();
            true
        });
        on_window("paste", move |event| {
            if let Some(text) = pasted_text(&event) {
                event.prevent_default();
                pad.edit(&|entry| entry.paste(&text));
                focus_entry();
            }
        });
        pad
    }

    pub fn entry(self) -> Entry {
        self.typing.get().0
    }

    fn edit(self, change: &dyn Fn(&mut Entry) -> Result<(), EntryError>) {
        let mut entry = self.entry();
        let refusal = change(&mut entry).err().map(|refusal| refusal.explain(entry.length()));
        if refusal.is_none() && !self.is_secret && !entry.digits().is_empty() {
            self.shell.announce(words::spelled(entry.digits()));
        }
        self.typing.set((entry, refusal));
    }

    fn delete(self) {
        self.edit(&|entry| {
            entry.delete();
            Ok(())
        });
    }

    /// Empties the entry, and leaves a refusal standing.
    pub fn clear(self) {
        let (mut entry, refusal) = self.typing.get();
        entry.clear();
        self.typing.set((entry, refusal));
    }

    pub fn forget_refusal(self) {
        self.typing.set((self.entry(), None));
    }

    pub fn enter(self) {
        let mut entry = self.entry();
        let code = entry.code().map_err(|refusal| refusal.explain(entry.length()));
        let submitted = code.and_then(|code| self.submit.run(code)).map(|()| entry.clear());
        if submitted.is_ok() {
            self.shell.sound(Sound::Clue);
        }
        self.typing.set((entry, submitted.err()));
    }

    /// Why the latest digit or code was not taken.
    pub fn status(self) -> Node {
        div("status").child(self.typing.get().1.filter(|why| !why.is_empty()).map(refusal))
    }

    /// The slots, under a field that takes what no key event brings: composed or dictated text.
    pub fn slots(self) -> Node {
        let entry = self.entry();
        let slot = |place: usize| {
            let digit = entry
                .digits()
                .get(place)
                .map(|digit| if self.is_secret { "•".to_owned() } else { digit.to_string() });
            span("slot", digit).class_if("current", place == entry.digits().len()).decorative()
        };
        let take = move |event: Event| {
            let is_composing = event.dyn_ref::<InputEvent>().is_some_and(InputEvent::is_composing);
            if let Some(input) = input_of(&event).filter(|_| !is_composing) {
                self.edit(&|entry| entry.paste(&input.value()));
                input.set_value("");
            }
        };
        let field = el("input", "")
            .id("entry")
            .label(t::entry_label(entry.length().digits()))
            .attr("inputmode", "none")
            .attr("autocomplete", "off")
            .on("input", take)
            .on("compositionend", take);
        div("slots").test_id("entry").children((0..entry.length().digits()).map(slot)).child(field)
    }

    pub fn keys(self, notes: &Notes) -> Node {
        let entry = self.entry();
        let keys = KEY_ORDER.into_iter().map(|digit| {
            let mark = notes.mark(digit);
            key("key", move || self.edit(&|entry| entry.push(digit)))
                .class_if(notepad::class(mark), true)
                .class_if("unlikely", entry.is_unlikely(digit, notes))
                .id(&format!("key-{digit}"))
                .repeatable()
                .data("data-digit", &digit)
                .label(words::digit(digit, mark))
                .child(u32::from(digit))
        });
        div("pad").test_id("pad").role("group").label(t::digit_pad()).children(keys)
    }

    /// All of the pad, for a screen with no notes.
    pub fn dock(self, label: String) -> Node {
        div("dock")
            .child(self.status())
            .child(self.slots())
            .child(self.keys(&Notes::default()))
            .child(div("row").child(self.delete_button()).child(self.enter_button(label)))
    }

    pub fn delete_button(self) -> Node {
        key("plain icon erase", move || self.delete()).id("erase").label(t::delete()).repeatable()
    }

    pub fn enter_button(self, label: String) -> Node {
        key("go grow", move || self.enter()).id("send").test_id("confirm").child(label)
    }
}

/// Unless it is meant for a field.
pub fn pasted_text(event: &Event) -> Option<String> {
    let text = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?.get_data("text").ok();
    text.filter(|_| !document::focus_is_in("dialog, .field"))
}

/// After a click, Enter must send the guess and not press that key again.
fn key(class: &str, action: impl Fn() + Send + Sync + 'static) -> Node {
    plain_button(class).on_click(move |click: &MouseEvent| {
        action();
        if click.detail() > 0 {
            focus_entry();
        }
    })
}

fn focus_entry() {
    if document::focus_is_in("#entry") {
        return;
    }
    // The entry cannot take the focus while the notepad covers it.
    document::blur();
    document::focus("#entry");
}
