//! The pictures of the first screens that `public/sketch.js` shows, with the app's own wording and
//! choices. A browser test fails if a control is not where the app puts it.

use knobel::app::{
    base::{
        choices::{Choice, Lang, Page},
        day::Day,
        html::escape,
    },
    bulls::{self, KEY_ORDER},
    daily::{PuzzleTile, Today},
    nim::Options,
    store::Store,
    text as t,
};

/// A `<template>` for each screen in each built-in language.
pub fn templates() -> String {
    let mut templates = String::new();
    for lang in Lang::BUILT_IN {
        t::speak(lang);
        for (screen, picture) in
            [("home", home()), ("nim", nim()), ("bulls", bulls()), ("other", frame("", "", ""))]
        {
            templates += &format!(
                "<template lang={} data-screen={screen}>{picture}</template>",
                lang.name()
            );
        }
    }
    templates
}

fn element(tag: &str, class: &str, content: &str) -> String {
    format!(r#"<{tag} class="{class}">{content}</{tag}>"#)
}

fn div(class: &str, content: &[String]) -> String {
    element("div", class, &content.concat())
}

fn text(tag: &str, class: &str, words: String) -> String {
    element(tag, class, &escape(&words))
}

/// A tap on it is kept for the app's control with this id.
fn control(tag: &str, class: &str, id: &str, label: String) -> String {
    format!(r##"<{tag} class="{class}" data-for="#{id}">{}</{tag}>"##, escape(&label))
}

fn frame(class: &str, beside_title: &str, content: &str) -> String {
    let bar = element("header", "bar", &(text("h1", "", t::app_name()) + beside_title));
    div(&["screen ", class].concat(), &[bar, element("main", "", content)])
}

fn home() -> String {
    let link =
        |class, page: Page, label| control("a", class, &["to-", page.name()].concat(), label);
    let Options { goal, summary } = Options::of(None, &mut Store::new(None));
    let length = bulls::words::length(Default::default());
    let games = [
        game(["pebbles", "nim"], [t::nim(), goal, summary, t::play()]),
        game(
            ["cipher", "bulls"],
            [t::bulls_and_cows(), t::find_the_secret(), length, t::lets_go()],
        ),
    ];
    let places = [
        format!("<a aria-current=page>{}</a>", escape(&t::place_play())),
        link("", Page::Learn, t::learn()),
        link("", Page::Friends, t::place_friends()),
        link("", Page::Stats, t::place_you()),
    ];
    let tools = div("tools", &[link("quiet", Page::Settings, t::settings())]);
    let content = div("stack", &[today(), div("columns", &games)]);
    frame("placed home", &(div("places", &places) + &tools), &content)
}

fn today() -> String {
    let Today { tiles, caption, .. } = Today::of(Day::FIRST, &mut Store::new(None));
    let tile = |(PuzzleTile { sign, name, state, .. }, number): (PuzzleTile, u32)| {
        format!(
            r##"<a class=plain data-for="#daily-{number}"><b>{sign}</b>{}{}</a>"##,
            escape(&name),
            text("span", "unseen", state)
        )
    };
    let calendar = format!(
        r##"<a class=quiet data-for="#to-daily"><span class=week></span>{}</a>"##,
        escape(&caption)
    );
    let tiles: Vec<_> = tiles.into_iter().zip(1..).map(tile).collect();
    div(
        "card today",
        &[div("title", &[text("h2", "", t::today()), calendar]), div("row dailies", &tiles)],
    )
}

fn game([picture, id]: [&str; 2], [name, caption, options, play]: [String; 4]) -> String {
    let buttons = [
        control("button", "plain opener", &format!("{id}-options"), options),
        control("a", "go", &format!("play-{id}"), play),
    ];
    let parts = [
        div(&format!("picture {picture}"), &["<i></i>".repeat(5)]),
        div("title", &[text("h2", "", name), text("span", "soft", caption)]),
        div("row starting", &buttons),
    ];
    div("card", &parts)
}

/// The link's heaps are unknown until the app has read it.
fn nim() -> String {
    let dock = div(
        "dock",
        &[div("status", &[]), r#"<div class="go" aria-disabled=true></div>"#.to_owned()],
    );
    frame(
        "game",
        "",
        &div("table", &[text("p", "rule soft", t::setting_the_table()), div("felt", &[]), dock]),
    )
}

fn bulls() -> String {
    let keys =
        KEY_ORDER.map(|digit| control("button", "key", &format!("key-{digit}"), digit.to_string()));
    let buttons = [
        control("button", "plain notes-toggle", "open-notes", t::notes()),
        control("button", "plain icon erase", "erase", String::new()),
        control("button", "go grow", "send", t::guess()),
    ];
    let rule = text("p", "rule row soft", t::thinking_of_a_secret());
    let dock = div("dock", &[div("pad", &keys), div("row", &buttons)]);
    frame("game", "", &div("table guessing", &[rule, div("scroller", &[]), dock]))
}
