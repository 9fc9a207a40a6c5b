//! The parts of the document that no view owns: title, language, theme, focus and scrolling.

use wasm_bindgen::JsCast;
use web_sys::{Document, Element, HtmlDialogElement, HtmlElement};

use super::window;

fn document() -> Document {
    window().document().expect("a page has a document")
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

pub fn set_root_attribute(name: &str, value: &str) {
    let _ = document().document_element().map(|root| root.set_attribute(name, value));
}

pub fn languages() -> Vec<String> {
    let navigator = window().navigator();
    navigator
        .languages()
        .iter()
        .filter_map(|tag| tag.as_string())
        .chain(navigator.language())
        .collect()
}

pub fn is_hidden() -> bool {
    document().hidden()
}

pub fn focused() -> Option<Element> {
    document().active_element()
}

/// Whether the focus is on or inside an element that matches.
pub fn focus_is_in(selector: &str) -> bool {
    focused().and_then(|element| element.closest(selector).ok()?).is_some()
}

/// Says whether there was such an element.
pub fn focus(selector: &str) -> bool {
    find(selector).is_some_and(|element| element.focus().is_ok())
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Scrolls one box, and unlike `scrollIntoView` nothing around it.
pub fn scroll_to_end(selector: &str) {
    if let Some(element) = find(selector) {
        element.set_scroll_top(element.scroll_height());
    }
}

pub fn set_dialog_open(selector: &str, open: bool) {
    match find(selector).map(JsCast::unchecked_into::<HtmlDialogElement>) {
        Some(dialog) if open => drop(dialog.show_modal()),
        Some(dialog) => dialog.close(),
        None => {}
    }
}
