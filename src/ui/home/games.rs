//! The start screen's card for each game: one button to play, and its set-up folded away.

use leptos::prelude::*;

use crate::{
    app::{
        bulls::{BullsRound, BullsSetup, best_of, words},
        nim::{NimRound, NimSetup, Options},
        routes::Route,
        saved_rounds::start_label,
        text as t,
    },
    ui::{
        bulls,
        chunk::{Download, when_loaded},
        kit::{Node, button, div, el, live, plain_button, refusal, span},
        nim,
        shell::Shell,
    },
};

type View = fn(Shell) -> Node;

/// Or the fault of a custom game.
pub fn chosen_nim(shell: Shell) -> Result<Result<NimSetup, String>, Download> {
    Ok(shell.records(NimSetup::chosen).map_err(crate::app::refusals::explain))
}

pub fn chosen_bulls(shell: Shell) -> BullsSetup {
    BullsSetup::standard(shell.setting())
}

pub fn nim(shell: Shell) -> Node {
    let is_open = RwSignal::new(false);
    let face = when_loaded(Box::new(move || {
        let chosen = chosen_nim(shell)?;
        let Options { goal, summary } =
            shell.store(|store| Options::of(chosen.clone().ok(), store));
        let play = match chosen.clone() {
            Ok(setup) => {
                let label = shell.store(|store| start_label::<NimRound>(&setup, t::play(), store));
                shell.link("go", label, Route::Nim(setup)).id("play-nim")
            }
            Err(_) => plain_button("go").child(t::play()).enabled(false),
        };
        let buttons = [opener("nim-options", summary, is_open), play];
        Ok(face(t::nim(), goal, buttons).child(chosen.err().map(refusal)))
    }));
    card(shell, "pebbles", face, is_open, || Ok(nim::COACH.get()?.options))
}

pub fn bulls(shell: Shell) -> Node {
    let is_open = RwSignal::new(false);
    let face = div("contents").child(live(move || {
        let setup = chosen_bulls(shell);
        let best = shell.store(|store| best_of(store.results_if_read()?, setup.length));
        let label = shell.store(|store| start_label::<BullsRound>(&setup, t::lets_go(), store));
        let options = opener("bulls-options", words::length(setup.length), is_open);
        let play = shell.link("go", label, Route::Bulls(setup)).id("play-bulls");
        face(t::bulls_and_cows(), best.map_or_else(t::find_the_secret, t::best), [options, play])
    }));
    card(shell, "cipher", face, is_open, || Ok(bulls::COACH.get()?.options))
}

fn opener(id: &str, summary: String, is_open: RwSignal<bool>) -> Node {
    button("plain opener", summary, move || is_open.set(!is_open.get()))
        .id(id)
        .data("aria-expanded", &is_open.get())
}

fn face(name: String, caption: String, [opener, play]: [Node; 2]) -> Node {
    div("contents")
        .child(div("title").child(el("h2", "").child(name)).child(span("soft", caption)))
        .child(div("row starting").child(opener).child(play))
}

/// `style/home.css` draws the `picture`.
fn card(
    shell: Shell,
    picture: &str,
    face: Node,
    is_open: RwSignal<bool>,
    options: fn() -> Result<View, Download>,
) -> Node {
    let unfolded =
        move || when_loaded(Box::new(move || options().map(|view| untrack(|| view(shell)))));
    let picture = div("picture").class_if(picture, true).children((0..5).map(|_| el("i", "")));
    el("section", "card")
        .child(picture.decorative())
        .child(face)
        .child(live(move || is_open.get().then(unfolded)))
}
