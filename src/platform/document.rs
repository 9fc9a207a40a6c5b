//! The parts of the document that no view owns: title, language, theme, focus and scrolling.

use wasm_bindgen::JsCast;
use web_sys::{CustomEvent, CustomEventInit, Document, Element, FocusOptions, HtmlElement};

use super::window;

fn document() -> Document {
    window().document().expect("a page has a document")
}

/// The element that `index.html` keeps for the app.
pub fn app_root() -> Option<HtmlElement> {
    document().get_element_by_id("app").map(JsCast::unchecked_into)
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

pub fn set_root_attribute(name: &str, value: &str) {
    let _ = document().document_element().map(|root| root.set_attribute(name, value));
}

pub fn set_root_property(name: &str, value: &str) {
    let root = document().document_element().map(JsCast::unchecked_into::<HtmlElement>);
    let _ = root.map(|root| root.style().set_property(name, value));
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

pub fn has_focus(element: &Element) -> bool {
    document().active_element().as_ref() == Some(element)
}

/// No element has the focus, as when its holder has been removed.
pub fn is_focus_lost() -> bool {
    document().body().is_some_and(|body| has_focus(&body))
}

pub fn drop_focus() {
    let _ = document().active_element().map(|holder| holder.unchecked_into::<HtmlElement>().blur());
}

/// It scrolls nothing, and a frame never takes the focus from the page around it.
pub fn focus(element: &Element) {
    let is_framed = window().parent().ok().flatten().is_some_and(|parent| parent != window());
    if !is_framed || document().has_focus().unwrap_or(false) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        let _ = element.unchecked_ref::<HtmlElement>().focus_with_options(&options);
    }
}

pub fn dispatch(event: &str, detail: &str) {
    let options = CustomEventInit::new();
    options.set_detail(&detail.into());
    let _ = CustomEvent::new_with_event_init_dict(event, &options)
        .map(|event| window().dispatch_event(&event));
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}
