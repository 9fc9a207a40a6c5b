//! Choosing a lock.

use super::switches::length_switch;
use crate::{
    app::{
        base::choices::{Choice, Page},
        bulls::{Lock, LockSetup},
        daily::{Puzzle, words},
        routes::Route,
        text as t,
    },
    engine::bulls::{Length, lock::Level},
    platform::clock,
    ui::{
        frame::frame,
        kit::{Node, div, el, live, menu_item, p},
        shell::Shell,
    },
};

pub fn screen(shell: Shell) -> Node {
    let item = move |route, title, caption| menu_item(shell.anchor("", route), title, caption);
    let numbered = live(move || {
        let length = shell.setting::<Length>();
        let levels = Level::ALL.iter().map(|&level| {
            let next =
                shell.store(|store| Lock::next_shut(LockSetup::numbered(length, level, 1), store));
            item(
                Route::Lock(next.clone()),
                next.name(),
                shell.store(|store| Lock::caption(length, level, store)),
            )
        });
        div("card")
            .child(p("soft", t::locks_help()))
            .child(length_switch(length, move |length| shell.choose(length)))
            .child(el("ul", "menu").children(levels))
    });
    let today = clock::today();
    let state = shell
        .store(|store| words::state(Puzzle::Lock, Puzzle::Lock.result(today, store.results())));
    let more = el("ul", "menu")
        .child(item(Route::of_puzzle(Puzzle::Lock, today), t::todays_lock(), state))
        .child(item(Route::Page(Page::SetLock), t::set_a_lock(), t::set_a_lock_caption()));
    frame(shell, "narrow", t::crack_the_lock(), "", div("stack").child(numbered).child(more))
}
