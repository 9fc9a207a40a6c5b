//! The parts of the document that no view owns: title, language, theme, focus and scrolling.

use wasm_bindgen::JsCast;
use web_sys::{
    CustomEvent, CustomEventInit, Document, Element, FocusOptions, HtmlDialogElement, HtmlElement,
    ScrollIntoViewOptions, ScrollLogicalPosition,
};

use super::{frames, window};

fn document() -> Document {
    window().document().expect("a page has a document")
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

pub fn text_of(selector: &str) -> Option<String> {
    find(selector)?.text_content()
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

pub fn focused() -> Option<Element> {
    document().active_element()
}

pub fn blur() {
    focused().inspect(|element| _ = element.unchecked_ref::<HtmlElement>().blur());
}

/// Whether the focus is on or inside an element that matches.
pub fn focus_is_in(selector: &str) -> bool {
    focused().and_then(|element| element.closest(selector).ok()?).is_some()
}

/// Says whether there was such an element. It scrolls nothing, and a frame never takes the focus
/// from the page around it.
pub fn focus(selector: &str) -> bool {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let may_focus = !frames::is_framed() || document().has_focus().unwrap_or(false);
    may_focus && find(selector).is_some_and(|element| element.focus_with_options(&options).is_ok())
}

/// Puts an empty element of this class at a point of the window, in the place of any earlier one.
pub fn place(class: &str, point: Option<[i32; 2]>) -> Option<()> {
    find(&[".", class].concat()).inspect(|earlier| earlier.remove());
    let (point, element) = (point?, document().create_element("div").ok()?);
    element.set_attribute("class", class).ok()?;
    for (name, pixels) in ["--x", "--y"].into_iter().zip(point) {
        element
            .unchecked_ref::<HtmlElement>()
            .style()
            .set_property(name, &pixels.to_string())
            .ok()?;
    }
    document().body()?.append_child(&element).ok().map(drop)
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

/// Scrolls one box, and unlike `scrollIntoView` nothing around it.
pub fn scroll_to_end(selector: &str) {
    if let Some(element) = find(selector) {
        element.set_scroll_top(element.scroll_height());
    }
}

/// The same, until this child is at the top of the box, which is its offset parent.
pub fn scroll_to(selector: &str, child: &str) {
    if let Some((element, child)) = find(selector).zip(find(child)) {
        element.set_scroll_top(child.offset_top());
    }
}

/// Scrolls the page until the element is at its top.
pub fn reveal(selector: &str) {
    find(selector).inspect(|element| element.scroll_into_view());
}

/// Scrolls no further than it takes to show the element.
pub fn bring_into_view(selector: &str) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    find(selector).inspect(|it| it.scroll_into_view_with_scroll_into_view_options(&options));
}

pub fn set_dialog_open(selector: &str, open: bool) {
    match find(selector).map(JsCast::unchecked_into::<HtmlDialogElement>) {
        Some(dialog) if open => drop(dialog.show_modal()),
        Some(dialog) => dialog.close(),
        None => {}
    }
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
