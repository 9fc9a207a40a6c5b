//! A code being entered: by the pad, by any keyboard, or by pasting.

use leptos::{html::Input, prelude::*};

use crate::{
    app::{
        base::typed,
        bulls::{Entry, Refusal, words},
    },
    engine::bulls::{Code, Length},
    platform::document,
    ui::{
        context::{Announcer, use_announcer},
        keys::{on_game_key, on_game_paste},
    },
};

#[derive(Clone, Copy)]
pub struct Typing {
    pub entry: RwSignal<Entry>,
    pub refusal: RwSignal<Option<String>>,
    /// It takes what no key event brings: composed or dictated text.
    pub field: NodeRef<Input>,
    /// The digits are neither shown nor announced.
    pub is_secret: bool,
    submit: Callback<Code, Result<(), String>>,
    announcer: Announcer,
}

impl Typing {
    /// The entry is emptied when `submit` accepts its code. Otherwise that says why not.
    pub fn new(
        length: Length,
        is_secret: bool,
        submit: Callback<Code, Result<(), String>>,
    ) -> Self {
        let typing = Self {
            entry: RwSignal::new(Entry::new(length)),
            refusal: RwSignal::new(None),
            field: NodeRef::new(),
            is_secret,
            submit,
            announcer: use_announcer(),
        };
        on_game_key(move |key, code| {
            match (key, typed::key_digit(key, code)) {
                (_, Some(digit)) => typing.push(digit),
                ("Backspace" | "Delete", _) => typing.delete(),
                ("Enter", _) => typing.enter(),
                _ => return false,
            }
            typing.focus_field();
            true
        });
        on_game_paste(move |text| {
            typing.paste(text);
            typing.focus_field();
        });
        typing
    }

    pub fn push(self, digit: u8) {
        self.edit(&|entry| entry.push(digit));
    }

    pub fn paste(self, text: &str) {
        self.edit(&|entry| entry.paste(text));
    }

    pub fn delete(self) {
        self.edit(&|entry| {
            entry.delete();
            Ok(())
        });
    }

    fn edit(self, change: &dyn Fn(&mut Entry) -> Result<(), Refusal>) {
        let mut entry = self.entry.get();
        let refusal = change(&mut entry).err();
        if refusal.is_none() && !self.is_secret && !entry.digits().is_empty() {
            self.announcer.say(words::spelled(entry.digits()));
        }
        self.refusal.set(refusal.map(|refusal| refusal.explain(entry.length())));
        self.entry.set(entry);
    }

    pub fn enter(self) {
        let mut entry = self.entry.get();
        let code = entry.code().map_err(|refusal| refusal.explain(entry.length()));
        let submitted = code.and_then(|code| self.submit.run(code)).map(|()| entry.clear());
        self.refusal.set(submitted.err());
        self.entry.set(entry);
    }

    /// So that Enter sends the code, and does not press the latest button again.
    pub fn focus_field(self) {
        if let Some(field) = self.field.get().filter(|field| !document::has_focus(field)) {
            // The field cannot take the focus while the notepad covers it.
            document::drop_focus();
            document::focus(&field);
        }
    }
}
