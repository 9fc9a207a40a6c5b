//! The parts of the document that no component owns: title, language, theme, focus and scrolling.

use wasm_bindgen::JsCast;
use web_sys::{
    CustomEvent, CustomEventInit, Document, Element, FocusOptions, HtmlElement,
    ScrollIntoViewOptions, ScrollLogicalPosition,
};

use super::{frames, window};

fn document() -> Document {
    window().document().expect("a page has a document")
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

pub fn title() -> String {
    document().title()
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

pub fn set_root_attribute(name: &str, value: &str) {
    let _ = document().document_element().map(|root| root.set_attribute(name, value));
}

pub fn set_root_property(name: &str, value: &str) {
    let _ = find(":root").map(|root| root.style().set_property(name, value));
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

fn focused() -> Option<Element> {
    document().active_element()
}

pub fn focused_id() -> Option<String> {
    focused().map(|element| element.id()).filter(|id| !id.is_empty())
}

pub fn has_focus(element: &Element) -> bool {
    focused().as_ref() == Some(element)
}

pub fn blur() {
    focused().inspect(|element| _ = element.unchecked_ref::<HtmlElement>().blur());
}

/// Whether the focus is on or inside an element that matches.
pub fn focus_is_in(selector: &str) -> bool {
    focused().and_then(|element| element.closest(selector).ok()?).is_some()
}

/// Says whether that was allowed: a frame never takes the focus from the page around it. It scrolls nothing.
pub fn focus(element: &HtmlElement) -> bool {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let may_focus = !frames::is_framed() || document().has_focus().unwrap_or(false);
    may_focus && element.is_connected() && element.focus_with_options(&options).is_ok()
}

/// Removes the shield against double taps, and puts a new one at this point of the window.
pub fn place_shield(point: Option<[i32; 2]>) -> Option<()> {
    find(".shield").inspect(|earlier| earlier.remove());
    let (point, shield) = (point?, document().create_element("div").ok()?);
    shield.set_class_name("shield");
    for (name, pixels) in ["--x", "--y"].into_iter().zip(point) {
        shield
            .unchecked_ref::<HtmlElement>()
            .style()
            .set_property(name, &pixels.to_string())
            .ok()?;
    }
    document().body()?.append_child(&shield).ok().map(drop)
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

/// Scrolls no further than it takes to show the element.
pub fn bring_into_view(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Centres `first` in the box around it that the selector names, unless the box shows any of what lies
/// from `first` to `last`. Unlike [`bring_into_view`], this never scrolls the page.
pub fn scroll_within(selector: &str, first: &Element, last: &Element) -> Option<()> {
    let scroller = first.closest(selector).ok()??;
    let [from, to, view] = [first, last, &scroller].map(Element::get_bounding_client_rect);
    let half = from.height() / 2.0;
    if to.top() + half < view.top() || from.top() + half > view.bottom() {
        scroller.scroll_by_with_x_and_y(0.0, from.top() + half - view.top() - view.height() / 2.0);
    }
    Some(())
}

pub fn print() {
    _ = window().print();
}

pub fn may_fill_screen() -> bool {
    document().fullscreen_enabled()
}

pub fn toggle_full_screen() {
    match find(":root") {
        Some(root) if find(":fullscreen").is_none() => _ = root.request_fullscreen(),
        _ => document().exit_fullscreen(),
    }
}
