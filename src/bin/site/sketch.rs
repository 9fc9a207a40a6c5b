//! The pictures of the first screens that `public/sketch.js` shows, with the app's own wording and
//! choices. A browser test fails if a control is not where the app puts it.

use knobel::{
    app::{
        base::{
            choices::{Choice, Lang, Look, NimTab, Opponent, Page},
            html::escape,
        },
        bulls::{self, KEY_ORDER},
        nim::words,
        text as t,
    },
    engine::{
        bulls::Length,
        nim::{Last, Level},
    },
};

/// A `<template>` for each screen in each language.
pub fn templates() -> String {
    let mut templates = String::new();
    for &lang in Lang::ALL {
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

fn switch<T: Choice + Default>(name: fn(T) -> String) -> String {
    let option = |&choice: &T| {
        let (key, value, is_chosen) = (T::KEY, choice.name(), choice == T::default());
        format!(
            r##"<button data-for="#{key}-{value}" aria-pressed={is_chosen}>{}</button>"##,
            escape(&name(choice))
        )
    };
    element("div", "switch", &T::ALL.iter().map(option).collect::<String>())
}

fn frame(class: &str, tools: &str, content: &str) -> String {
    let bar = element(
        "header",
        "bar",
        &(text("h1", "", t::app_name()) + &element("div", "tools", tools)),
    );
    div(&["screen ", class].concat(), &[bar, element("main", "", content)])
}

fn home() -> String {
    let link =
        |class, page: Page, label| control("a", class, &["to-", page.name()].concat(), label);
    let title = |name, tagline, rules| {
        div(
            "title",
            &[
                text("h2", "", name),
                text("span", "soft", tagline),
                control("button", "quiet", rules, t::rules()),
            ],
        )
    };
    let (look, last) = (Look::default(), Last::default());
    let options = words::options(Opponent::default(), last, look);
    let nim = [
        div("felt small", &[]),
        title(t::nim(), words::goal(look, last), "open-nim-rules"),
        switch::<NimTab>(words::tab),
        switch::<Level>(words::level),
        element("details", "", &control("summary", "", "options", options)),
        control("a", "go", "play-nim", t::play()),
        div(
            "row further",
            &[
                control("a", "quiet", "to-path", t::path()),
                control("a", "quiet", "to-blitz", t::blitz()),
            ],
        ),
    ];
    let bulls = [
        div("history sample", &[]),
        title(t::bulls_and_cows(), String::new(), "open-bulls-rules"),
        switch::<Length>(bulls::words::length),
        control("a", "go", "play-bulls", t::lets_go()),
        div("row further", &[control("a", "quiet", "to-lock", t::crack_the_lock())]),
    ];
    let more =
        [(Page::Daily, t::daily()), (Page::Learn, t::learn()), (Page::Friends, t::with_friends())]
            .map(|(page, label)| link("plain grow", page, label));
    let tools = [
        link("quiet", Page::Stats, t::stats()),
        link("quiet icon sliders", Page::Settings, String::new()),
        control(
            "button",
            "quiet",
            "other-language",
            t::spoken().alternative().name().to_ascii_uppercase(),
        ),
    ];
    let second = div("stack", &[div("card", &bulls), div("row more", &more)]);
    frame("home", &tools.concat(), &div("columns", &[div("card", &nim), second]))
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
