//! The start screen's card for Nim: the set-up, and the ladder.

use leptos::prelude::*;

use crate::{
    app::{
        base::choices::{Choice, Look, NimTab, Opponent, Side},
        nim::{Board, CustomField, Ladder, NimRound, NimSetup, Options, Rung, words},
        refusals,
        routes::{Invitation, Route},
        saved_rounds::start_label,
        text as t,
    },
    engine::nim::{Last, Level},
    ui::{
        kit::{Node, div, el, field, live, p, plain_button, refusal, span, switch, titled},
        nim,
        shell::Shell,
    },
};

pub fn card(shell: Shell) -> Node {
    let chosen = move || shell.records(NimSetup::chosen);
    let picture = live(move || {
        nim::felt(&Board::sample(chosen().ok()), None).class_if("small", true).decorative()
    });
    let tagline = live(move || span("soft", shell.records(Options::of).goal));
    let title = div("title").child(el("h2", "").child(t::nim())).child(tagline).child(nim::rules());
    let modes = live(move || setting(shell, t::mode(), NimTab::ALL, words::tab));
    let levels = live(move || {
        (shell.setting::<Opponent>() == Opponent::Bot)
            .then(|| setting(shell, t::level(), Level::ALL, words::level))
    });
    let play = live(move || match chosen() {
        Ok(setup) => div("stack").child(
            shell
                .link(
                    "go",
                    shell.records(|store| start_label::<NimRound>(&setup, t::play(), store)),
                    Route::Nim(setup),
                )
                .id("play-nim"),
        ),
        Err(problem) => div("stack")
            .child(refusal(refusals::explain_start(problem)))
            .child(plain_button("go").child(t::play()).enabled(false)),
    });
    let was_opened = RwSignal::new(false);
    let opener = el("summary", "")
        .id("options")
        .child(live(move || shell.records(Options::of).summary))
        .on_click(move |_| was_opened.set(true));
    let options = el("details", "")
        .child(opener)
        .child(live(move || was_opened.get().then(|| options(shell))));
    el("section", "card")
        .child(picture)
        .child(title)
        .child(modes)
        .child(live(move || custom(shell)))
        .child(levels)
        .child(options)
        .child(play)
        .child(live(move || ladder(shell)))
}

fn setting<T: Choice + Default>(
    shell: Shell,
    title: String,
    options: &'static [T],
    name: fn(T) -> String,
) -> Node {
    switch(title, options, shell.setting(), name, move |choice| shell.choose(choice))
}

fn custom(shell: Shell) -> Option<Node> {
    let typed = |kind: CustomField, title| {
        field(kind.key(), title, shell.store(|store| kind.text(store)), move |text| {
            shell.store(|store| store.set_setting(kind.key(), &text));
            shell.records_changed();
        })
    };
    (shell.setting::<NimTab>() == NimTab::Custom).then(|| {
        let opponent = shell.setting();
        let name = move |side| words::player(side, opponent);
        let sides = switch(t::who_starts(), Side::ALL, shell.setting(), name, move |side| {
            shell.choose(side)
        });
        let fields = div("row")
            .child(typed(CustomField::Heaps, t::heaps_field()))
            .child(typed(CustomField::Max, t::max_field()));
        div("custom stack").child(fields).child(titled(t::who_starts(), sides))
    })
}

fn options(shell: Shell) -> Node {
    div("stack")
        .child(titled(
            t::opponent(),
            setting(shell, t::opponent(), Opponent::PRESENT, words::opponent),
        ))
        .child(titled(t::last_piece(), setting(shell, t::last_piece(), Last::ALL, words::last)))
        .child(titled(
            t::pieces(),
            setting(shell, t::pieces(), Look::ALL, words::look).class_if("paired", true),
        ))
        .child(shell.records(Options::of).caveat.map(|caveat| p("soft", caveat)))
}

fn ladder(shell: Shell) -> Node {
    let Some(Ladder { advice, rungs }) = shell.records(Ladder::of) else { return div("ladder") };
    let rung = |Rung { name, label, setup, is_beaten, is_next }| {
        let route = setup.map_or(Route::Online(Invitation::default()), Route::Nim);
        let link = shell.link("rung", name, route).label(label).class_if("beaten", is_beaten);
        el("li", "").child(link.attr_if("aria-current", "step", is_next))
    };
    div("ladder")
        .test_id("ladder")
        .child(span("soft", advice))
        .child(el("ol", "").children(rungs.into_iter().map(rung)))
}
