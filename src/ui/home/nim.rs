//! The start screen's card for Nim: the set-up, and the ladder.

use leptos::prelude::*;

use super::start_label;
use crate::{
    app::{
        choices::{Choice, Look, NimTab, Opponent, Side},
        link::Route,
        nim::{CustomField, NimRound, NimSetup, has_beaten_hard, next_rung},
    },
    engine::nim::{Last, Level, Mode},
    ui::{
        kit::{Node, div, el, field, live, plain_button, refusal, span, switch, titled},
        nim::{self, words},
        refusals,
        shell::Shell,
        text as t,
    },
};

pub fn card(shell: Shell) -> Node {
    let chosen = move || shell.records(NimSetup::chosen);
    let picture = live(move || {
        nim::sample(&chosen().unwrap_or_else(|_| NimSetup::standard(Mode::Heaps, Level::Hard)))
    });
    let look = move || chosen().map(|setup| setup.look).unwrap_or_default();
    let tagline = live(move || span("soft", words::goal(look(), shell.setting())));
    let title = div("title").child(el("h2", "").child(t::nim())).child(tagline).child(nim::rules());
    let modes = live(move || {
        setting(shell, t::mode(), NimTab::ALL, |tab| tab.mode().map_or_else(t::custom, words::mode))
    });
    let levels = live(move || {
        (shell.setting::<Opponent>() == Opponent::Bot)
            .then(|| setting(shell, t::level(), Level::ALL, words::level))
    });
    let play = live(move || match chosen() {
        Ok(setup) => div("stack").child(
            shell
                .link("go", start_label::<NimRound>(shell, &setup, t::play()), Route::Nim(setup))
                .id("play-nim"),
        ),
        Err(problem) => div("stack")
            .child(refusal(refusals::explain(problem)))
            .child(plain_button("go").child(t::play()).enabled(false)),
    });
    let was_opened = RwSignal::new(false);
    let opener = el("summary", "")
        .child(live(move || summary(shell)))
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

fn summary(shell: Shell) -> String {
    let last = if shell.setting::<Last>() == Last::Loses { t::misere() } else { t::normal_play() };
    [words::opponent(shell.setting()), last, words::look(shell.setting())].join(" · ")
}

fn options(shell: Shell) -> Node {
    div("stack")
        .child(titled(
            t::opponent(),
            setting(shell, t::opponent(), &[Opponent::Bot, Opponent::Friend], words::opponent),
        ))
        .child(titled(t::last_piece(), setting(shell, t::last_piece(), Last::ALL, words::last)))
        .child(titled(
            t::pieces(),
            setting(shell, t::pieces(), Look::ALL, words::look).class_if("paired", true),
        ))
}

fn ladder(shell: Shell) -> Node {
    let standing = shell.records(|store| {
        let results = store.results_at_hand()?;
        let beaten: Vec<_> = Mode::ALL.iter().map(|&mode| has_beaten_hard(results, mode)).collect();
        Some((next_rung(results), beaten))
    });
    let Some((next, beaten)) = standing else { return div("ladder") };
    let rungs = Mode::ALL.iter().zip(beaten).map(|(&mode, is_beaten)| {
        let setup = NimSetup { look: shell.setting(), ..NimSetup::standard(mode, Level::Hard) };
        let state = if is_beaten {
            t::rung_beaten(words::mode(mode))
        } else {
            t::rung_open(words::mode(mode))
        };
        let link = shell
            .link("rung", words::mode(mode), Route::Nim(setup.with_fitting_look()))
            .label(state);
        el("li", "").child(link.class_if("beaten", is_beaten).attr_if(
            "aria-current",
            "step",
            next == Some(mode),
        ))
    });
    let mut rungs: Vec<_> = rungs.collect();
    let online = shell.link("rung", t::online_rung(), Route::Online(Default::default()));
    rungs.push(el("li", "").child(online.attr_if("aria-current", "step", next.is_none())));
    let advice = next.map_or_else(t::ladder_done, |mode| t::ladder_next(words::mode(mode)));
    div("ladder").test_id("ladder").child(span("soft", advice)).child(el("ol", "").children(rungs))
}
