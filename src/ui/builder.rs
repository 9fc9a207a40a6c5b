//! The builder: set a board up, see it live, and take its link, snippet or QR code.

use leptos::prelude::*;

use super::{
    frame::frame,
    kit::{
        Node, after, card, copy_button, div, el, field, keep_focus, keyed, live, p, qr_code,
        refusal, selectable, summary, switch, titled, watch,
    },
    nim::rule_switch,
    settings::{language_name, theme_name},
    shell::Shell,
};
use crate::{
    app::{
        base::{
            choices::{BoardKind, Choice, Opponent, Practice, Side},
            visit::Visit,
        },
        builder::Draft,
        bulls,
        nim::words,
        text as t,
    },
    platform::location,
};

/// How long typing must pause before the preview loads again.
const SETTLE: u32 = 350;

pub fn screen(shell: Shell) -> Node {
    let first = location::note().and_then(|note| Draft::read(&note)).unwrap_or_else(|| {
        let mut fresh = Draft::default();
        fresh.set("lang", t::spoken().name().to_owned());
        fresh
    });
    let (draft, previewed) =
        (RwSignal::new(first.clone()), RwSignal::new(first.query().unwrap_or_default()));
    watch(move || {
        let draft = draft.get();
        after(SETTLE, move || {
            // For a reload, or for Back from the board's link.
            location::leave_note(&draft.write());
            if let Some(query) = draft.query().ok().filter(|query| *query != previewed.get()) {
                previewed.set(query);
            }
        });
    });
    // A new frame each time, since pointing the old one elsewhere would add to Back.
    let preview = keyed(
        move || previewed.get(),
        move |query| {
            el("iframe", "preview")
                .attr("title", t::preview())
                .attr("src", shell.visit().link(&format!("{query}&embed=1&preview=1")))
        },
    );
    let output = keyed(move || draft.get(), move |draft| output(draft, &shell.visit()));
    // A rule brings its own heaps, and a field keeps what was typed into it.
    let rule = Memo::new(move |_| draft.get().rule().map(|kind| kind.name));
    let content = div("columns")
        .child(keyed(
            move || rule.get(),
            move |_| {
                keep_focus("[id^=rule-][aria-pressed=true]");
                div("contents").child(live(move || form(draft)))
            },
        ))
        .child(div("stack").child(preview).child(output));
    frame(shell, "", t::builder(), "", content)
}

fn choice<T: Choice + Default>(
    draft: RwSignal<Draft>,
    title: String,
    options: &'static [T],
    name: impl Fn(T) -> String,
) -> Option<Node> {
    let current = draft.get();
    let choose = move |value: T| draft.update(|draft| draft.set(T::KEY, value.name().to_owned()));
    let chosen = current.choice().unwrap_or_default();
    current.asks_for(T::KEY).then(|| {
        titled(
            title.clone(),
            switch(title, options, chosen, name, choose).class_if("paired", options.len() == 4),
        )
        .child(current.fault_at(T::KEY).map(refusal))
    })
}

fn form(draft: RwSignal<Draft>) -> Node {
    let current = draft.get();
    let typed = |name: &'static str, title: String| {
        let input = field(name, title, current.get(name).to_owned(), move |text| {
            draft.update(|draft| draft.set(name, text))
        });
        let fault = current.fault_at(name).map(refusal);
        current.asks_for(name).then(|| div("titled").child(input).child(fault))
    };
    let board_name = |board| match board {
        BoardKind::Nim => t::nim(),
        BoardKind::Puzzle => t::puzzle(),
        BoardKind::Bulls => t::bulls_and_cows(),
    };
    let kinds = switch(t::kind_of_board(), BoardKind::ALL, current.kind, board_name, move |kind| {
        draft.update(|draft| draft.kind = kind)
    });
    let practice_name =
        |practice| if practice == Practice::On { t::with_hints() } else { t::without_hints() };
    let opponent: Opponent = current.choice().unwrap_or_default();
    card(t::set_it_up())
        .child(kinds)
        .child(current.asks_for("mode").then(|| {
            rule_switch(current.rule(), move |kind| draft.update(|draft| draft.set_rule(kind)))
        }))
        .child(typed("take", t::counts_field()))
        .child(typed("heaps", t::heaps_field()))
        .child(typed("max", t::max_field()))
        .child(typed("moves", t::moves_field()))
        .child(choice(draft, t::last_piece(), Choice::ALL, words::last))
        .child(choice(draft, t::pieces(), Choice::ALL, words::look))
        .child(choice(draft, t::opponent(), Opponent::PRESENT, words::opponent))
        .child(choice(draft, t::level(), Choice::ALL, words::level))
        .child(choice(draft, t::who_starts(), Side::ALL, |side| words::player(side, opponent)))
        .child(typed("secret", t::secret_field()))
        .child(typed("guesses", t::guesses_field()))
        .child(choice(draft, t::secret_length(), Choice::ALL, bulls::words::length))
        .child(choice(draft, t::hints(), Practice::ALL, practice_name))
        .child(choice(draft, t::language(), Choice::ALL, language_name))
        .child(choice(draft, t::theme(), Choice::ALL, theme_name))
        .child(typed("accent", t::accent_field()))
        .child(typed("title", t::title_field()))
}

fn output(draft: &Draft, visit: &Visit) -> Node {
    let Ok(query) = draft.query() else { return p("soft", t::mend_the_set_up()) };
    let (app, link, title) = (visit.link(""), visit.link(&query), draft.title());
    let block = |name: String, text: String, id: &str| {
        let head = div("row").child(el("h3", "grow").child(name)).child(copy_button(
            "quiet",
            t::copy(),
            text.clone(),
        ));
        div("titled").test_id(id).child(head).child(selectable(text))
    };
    card(t::pass_it_on())
        .child(block(t::link(), link.clone(), "link"))
        .child(el("details", "").child(summary(t::show_qr())).child(qr_code(&link)))
        .child(block(t::snippet(), Draft::element(&app, &query, &title), "snippet"))
        .child(block(t::iframe(), Draft::iframe(&app, &query, &title), "iframe"))
}
