//! Choosing a lock.

use super::switches::length_switch;
use crate::{
    app::{
        base::choices::Choice,
        bulls::{Lock, LockSetup},
        routes::Route,
        text as t,
    },
    engine::bulls::{Length, lock::Level},
    ui::{
        kit::{self, Node, div, el, live, menu_item, p},
        shell::Shell,
    },
};

pub fn card(shell: Shell) -> Node {
    let numbered = live(move || {
        let length = shell.setting::<Length>();
        let levels = Level::ALL.iter().map(|&level| {
            let next =
                shell.store(|store| Lock::next_shut(LockSetup::numbered(length, level, 1), store));
            let caption = shell.store(|store| Lock::caption(length, level, store));
            menu_item(shell.anchor("", Route::Lock(next.clone())), next.name(), caption)
        });
        div("contents")
            .child(length_switch(length, move |length| shell.choose(length)))
            .child(el("ul", "menu").children(levels))
    });
    kit::card(t::crack_the_lock()).child(p("soft", t::locks_help())).child(numbered)
}
