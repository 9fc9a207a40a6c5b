//! Buttons, switches, fields and dialogs.

use std::rc::Rc;

use leptos::prelude::{Get, RwSignal, Set};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement};

use super::{Child, Node, div, el, live, p, span};
use crate::{app::choices::Choice, platform::document, ui::text as t};

pub fn button(class: &str, label: impl Child, action: impl Fn() + 'static) -> Node {
    plain_button(class).child(label).on_click(move |_| action())
}

pub fn plain_button(class: &str) -> Node {
    el("button", class).attr("type", "button")
}

/// A button that appears where the last move's button was, and so ignores a double tap's second half.
pub fn careful_button(class: &str, label: String, action: impl Fn() + 'static) -> Node {
    plain_button(class).child(label).on_click(move |click| {
        if click.detail() < 2 {
            action();
        }
    })
}

/// A row of buttons, of which one is chosen.
pub fn switch<T: Choice>(
    title: String,
    options: &'static [T],
    chosen: T,
    name: impl Fn(T) -> String,
    choose: impl Fn(T) + 'static,
) -> Node {
    let describe =
        |index: usize| ([T::KEY, "-", options[index].name()].concat(), name(options[index]));
    let chosen = options.iter().position(|&option| option == chosen);
    switch_by_index(
        title,
        options.len(),
        chosen,
        &describe,
        Rc::new(move |index| choose(options[index])),
    )
}

fn switch_by_index(
    title: String,
    options: usize,
    chosen: Option<usize>,
    describe: &dyn Fn(usize) -> (String, String),
    choose: Rc<dyn Fn(usize)>,
) -> Node {
    div("switch").role("group").label(title).children((0..options).map(|index| {
        let ((id, name), choose) = (describe(index), choose.clone());
        button("", name, move || choose(index)).id(&id).pressed(chosen == Some(index))
    }))
}

/// A control with its title above it. The control names itself to screen readers.
pub fn titled(title: String, control: Node) -> Node {
    div("titled").child(span("soft", title).decorative()).child(control)
}

pub fn field(id: &str, title: String, value: String, typed: impl Fn(String) + 'static) -> Node {
    let input = el("input", "field")
        .id(id)
        .attr("value", value)
        .attr("autocomplete", "off")
        .attr("spellcheck", "false")
        .on("input", move |event| {
            typed(input_of(&event).map(|input| input.value()).unwrap_or_default())
        });
    el("label", "titled").child(span("soft", title)).child(input)
}

pub fn input_of(event: &Event) -> Option<HtmlInputElement> {
    event.target().map(JsCast::unchecked_into)
}

pub fn card(title: String) -> Node {
    el("section", "card").child(el("h2", "").child(title))
}

pub fn refusal(message: String) -> Node {
    p("refusal", message).role("alert").test_id("error")
}

/// The button that opens a game's rules, and the dialog that holds them. It is filled on first use.
pub fn rules(id: &'static str, title: String, content: Box<dyn Fn() -> Node + Send>) -> Node {
    let was_opened = RwSignal::new(false);
    let set_open = move |open| {
        if !was_opened.get() {
            was_opened.set(true);
        }
        document::set_dialog_open(&["#", id].concat(), open);
        document::focus("dialog[open] h2");
    };
    let sheet = div("stack")
        .child(el("h2", "").attr("tabindex", "-1").child(title.clone()))
        .child(live(move || was_opened.get().then(&content)))
        .child(div("closer").child(button("go", t::close(), move || set_open(false))));
    let dialog =
        el("dialog", "").id(id).label(title.clone()).child(sheet).on("click", move |click| {
            // The sheet fills the dialog, so a click on the dialog itself is one on its backdrop.
            if click.target() == click.current_target() {
                set_open(false);
            }
        });
    let opener = button("quiet", t::rules(), move || set_open(true))
        .attr("aria-haspopup", "dialog")
        .attr("aria-controls", id);
    div("contents").child(opener.attr("title", title)).child(dialog)
}

pub fn paragraphs(texts: Vec<String>) -> Node {
    div("stack").children(texts.into_iter().map(|text| p("", text)))
}

/// A table whose first row and first column are headings.
pub fn table(head: Vec<String>, rows: Vec<Vec<Node>>) -> Node {
    let head = head.into_iter().map(|title| el("th", "").attr("scope", "col").child(title));
    let rows = rows.into_iter().map(|cells| el("tr", "").child(cells));
    el("table", "")
        .child(el("thead", "").child(el("tr", "").children(head)))
        .child(el("tbody", "").children(rows))
}

pub fn row_title(title: impl Child) -> Node {
    el("th", "").attr("scope", "row").child(title)
}

pub fn cell(content: impl Child) -> Node {
    el("td", "").child(content)
}

/// A number with what it counts underneath.
pub fn figure(value: String, caption: String) -> Node {
    p("figure", el("b", "").child(value)).child(" ").child(span("soft", caption))
}

/// The head of a result screen.
pub fn banner(outcome: &str, title: String) -> Node {
    el("section", "result")
        .id("result")
        .attr("tabindex", "-1")
        .test_id("result")
        .attr("data-outcome", outcome)
        .class_if("cheer", outcome == "won")
        .child(el("h2", "").child(title))
}

pub fn menu_item(link: Node, title: String, caption: String) -> Node {
    el("li", "").child(link.child(el("b", "").child(title)).child(" ").child(span("soft", caption)))
}

/// A screen that scrolls, under a row of buttons that stays.
pub fn aftermath(content: Node, buttons: Node) -> Node {
    div("aftermath").child(content).child(div("dock").child(buttons))
}
