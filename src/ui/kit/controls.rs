//! Buttons, switches and fields.

use std::sync::Arc;

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement};

use super::{Child, Node, div, el, span};
use crate::{app::base::choices::Choice, platform::document};

pub fn button(class: &str, label: impl Child, action: impl Fn() + Send + Sync + 'static) -> Node {
    plain_button(class).child(label).on_click(move |_| action())
}

pub fn plain_button(class: &str) -> Node {
    el("button", class).attr("type", "button")
}

/// What opens a `<details>`. Its listener is there so that a double tap does not close it again.
pub fn summary(label: impl Child) -> Node {
    el("summary", "").child(label).on_click(|_| ())
}

/// A row of buttons, of which one is chosen.
pub fn switch<T: Choice>(
    title: String,
    options: &'static [T],
    chosen: T,
    name: impl Fn(T) -> String,
    choose: impl Fn(T) + Send + Sync + 'static,
) -> Node {
    let describe =
        |index: usize| ([T::KEY, "-", options[index].name()].concat(), name(options[index]));
    let chosen = options.iter().position(|&option| option == chosen);
    switch_by_index(
        title,
        options.len(),
        chosen,
        &describe,
        Arc::new(move |index| choose(options[index])),
    )
}

/// `describe` gives an option's id and its name.
pub fn switch_by_index(
    title: String,
    options: usize,
    chosen: Option<usize>,
    describe: &dyn Fn(usize) -> (String, String),
    choose: Arc<dyn Fn(usize) + Send + Sync>,
) -> Node {
    div("switch").role("group").label(title).children((0..options).map(|index| {
        let ((id, name), choose) = (describe(index), choose.clone());
        button("", name, move || choose(index)).id(&id).pressed(chosen == Some(index)).repeatable()
    }))
}

/// A control with its title above it. The control names itself to screen readers.
pub fn titled(title: String, control: Node) -> Node {
    div("titled").child(span("soft", title).decorative()).child(control)
}

pub fn field(
    id: &str,
    title: String,
    value: String,
    typed: impl Fn(String) + Send + Sync + 'static,
) -> Node {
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

/// One of a long list. `options` are values with their names.
pub fn select(
    id: &str,
    title: String,
    options: Vec<(String, String)>,
    chosen: &str,
    choose: impl Fn(String) + Send + Sync + 'static,
) -> Node {
    let option = |(value, name): (String, String)| {
        el("option", "").attr_if("selected", "", value == chosen).attr("value", value).child(name)
    };
    let list = el("select", "field").id(id).children(options.into_iter().map(option));
    let list = list.on("change", move |event| {
        choose(input_of(&event).map(|list| list.value()).unwrap_or_default())
    });
    el("label", "titled").child(span("soft", title)).child(list)
}

/// A field for a long text that is pasted. [`text_in`] reads it.
pub fn text_area(id: &str, title: String, rows: u32) -> Node {
    let area = el("textarea", "field").id(id).data("rows", &rows).attr("spellcheck", "false");
    el("label", "titled").child(span("soft", title)).child(area)
}

pub fn text_in(id: &str) -> String {
    field_with(id).map(|field| field.value()).unwrap_or_default()
}

pub fn fill_in(id: &str, text: &str) {
    field_with(id).inspect(|field| field.set_value(text));
}

fn field_with(id: &str) -> Option<HtmlInputElement> {
    document::find(&["#", id].concat()).map(JsCast::unchecked_into)
}

pub fn input_of(event: &Event) -> Option<HtmlInputElement> {
    event.target().map(JsCast::unchecked_into)
}
