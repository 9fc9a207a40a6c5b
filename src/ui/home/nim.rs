//! The start screen's card for Nim: the set-up, and the ways to the path and to Blitz.

use leptos::prelude::*;

use crate::{
    app::{
        base::choices::{Choice, NimTab, Opponent, Page},
        nim::{Board, NimRound, NimSetup, Options, words},
        routes::Route,
        saved_rounds::start_label,
        text as t,
    },
    engine::nim::Level,
    ui::{
        chunk::when_loaded,
        kit::{Node, div, el, live, plain_button, refusal, span, watch},
        nim::{self, COACH, Coach, setting_switch},
        shell::Shell,
    },
};

pub fn card(shell: Shell) -> Node {
    let chosen = move || chosen(shell);
    let picture = live(move || {
        nim::felt(
            &Board::sample(chosen().and_then(Result::ok)),
            None,
            COACH.get().ok().map(|coach| coach.tiles),
        )
        .class_if("small", true)
        .decorative()
    });
    let tagline = live(move || span("soft", described(shell).goal));
    let title = div("title")
        .child(el("h2", "").child(t::nim()))
        .child(tagline)
        .child(nim::rules_on_demand(NimSetup::default()));
    let modes = live(move || setting_switch(shell, t::mode(), NimTab::ALL, words::tab));
    let levels = live(move || {
        (shell.setting::<Opponent>() == Opponent::Bot)
            .then(|| setting_switch(shell, t::level(), Level::ALL, words::level))
    });
    let play = live(move || match chosen() {
        Some(Ok(setup)) => div("stack").child(
            shell
                .link(
                    "go",
                    shell.records(|store| start_label::<NimRound>(&setup, t::play(), store)),
                    Route::Nim(setup),
                )
                .id("play-nim"),
        ),
        fault => div("stack")
            .child(fault.and_then(Result::err).map(refusal))
            .child(plain_button("go").child(t::play()).enabled(false)),
    });
    // As a `Memo` it would be the first load's only one, and add 1 kB.
    let is_custom = RwSignal::new(false);
    watch(move || {
        let is_now = shell.setting::<NimTab>() == NimTab::Custom;
        if untrack(|| is_custom.get()) != is_now {
            is_custom.set(is_now);
        }
    });
    let custom =
        live(move || is_custom.get().then(|| from_coach(shell, |coach| coach.custom_form)));
    let further = div("row further")
        .child(shell.link("quiet", t::path(), Route::Page(Page::Learn)).id("to-path"))
        .child(shell.link("quiet", t::blitz(), Route::Blitz).id("to-blitz"));
    let was_opened = RwSignal::new(false);
    let opener = el("summary", "")
        .id("options")
        .child(live(move || described(shell).summary))
        .on_click(move |_| was_opened.set(true));
    let options = el("details", "")
        .child(opener)
        .child(live(move || was_opened.get().then(|| from_coach(shell, |coach| coach.options))));
    el("section", "card")
        .child(picture)
        .child(title)
        .child(modes)
        .child(custom)
        .child(levels)
        .child(options)
        .child(play)
        .child(further)
}

/// Or its fault. `None` while a custom game waits for its chunk.
fn chosen(shell: Shell) -> Option<Result<NimSetup, String>> {
    shell.records(|store| match NimSetup::chosen_mode(store) {
        Some(setup) => Some(Ok(setup)),
        None => Some((COACH.get().ok()?.custom_game)(store)),
    })
}

fn described(shell: Shell) -> Options {
    let chosen = chosen(shell).and_then(Result::ok);
    shell.store(|store| Options::of(chosen, store))
}

fn from_coach(shell: Shell, part: fn(&Coach) -> fn(Shell) -> Node) -> Node {
    when_loaded(Box::new(move || {
        let view = part(COACH.get()?);
        // A custom game can be read now.
        shell.records_changed();
        Ok(untrack(|| view(shell)))
    }))
}
