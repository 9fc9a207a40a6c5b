//! An element's attributes and listeners, as one Leptos attribute that changes only what differs.
//!
//! Leptos's own erased list removes and sets them all on every redraw, and the browser then works
//! out the styles of the whole board again for each tap.

use std::{cell::RefCell, rc::Rc, sync::Arc};

use leptos::attr::{Attribute, NamedAttributeKey, NextAttribute};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement};

use super::lifetime::untracked;

/// In the place of an attribute's name: the text that the element starts with.
pub const TEXT: &str = "#text";

/// Handlers and effects are `Send`, since the wrapper for others adds 3 kB to the first load.
pub type Handler = Arc<dyn Fn(Event) + Send + Sync>;

#[derive(Clone)]
pub struct Attributes {
    /// A name that starts with `--` is a custom property.
    values: Vec<(&'static str, String)>,
    handlers: Vec<(&'static str, Handler)>,
}

impl Attributes {
    pub fn new(values: Vec<(&'static str, String)>) -> Self {
        Self { values, handlers: Vec::new() }
    }

    /// Takes the place of an earlier value with this name.
    pub fn set(&mut self, name: &'static str, value: String) {
        self.values.retain(|(earlier, _)| *earlier != name);
        self.values.push((name, value));
    }

    pub fn has(&self, name: &str) -> bool {
        self.values.iter().any(|(known, _)| *known == name)
    }

    pub fn listen(&mut self, event: &'static str, handler: Handler) {
        self.handlers.push((event, handler));
    }
}

/// What an element has been given.
pub struct Applied {
    element: Element,
    values: Vec<(&'static str, String)>,
    listeners: Vec<Listener>,
}

/// Stays attached while its handler is exchanged.
struct Listener {
    element: Element,
    event: &'static str,
    handler: Rc<RefCell<Handler>>,
    closure: Closure<dyn FnMut(Event)>,
}

impl Listener {
    fn attach(element: &Element, event: &'static str, handler: Handler) -> Self {
        let handler = Rc::new(RefCell::new(handler));
        let current = handler.clone();
        let closure = Closure::new(move |event: Event| {
            let handler = current.borrow().clone();
            untracked(|| handler(event));
        });
        let _ = element.add_event_listener_with_callback(event, closure.as_ref().unchecked_ref());
        Self { element: element.clone(), event, handler, closure }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = self
            .element
            .remove_event_listener_with_callback(self.event, self.closure.as_ref().unchecked_ref());
    }
}

/// Sets or removes. Properties go through the style object, which a strict content security
/// policy allows where it forbids a `style` attribute.
fn write(element: &Element, name: &str, value: Option<&str>) {
    let _ = match value {
        _ if name == TEXT => write_text(element, value),
        _ if name.starts_with("--") => {
            element.unchecked_ref::<HtmlElement>().style().set_property(name, value.unwrap_or(""))
        }
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    };
}

/// A browser's page translation puts `<font>` in the place of a text node, so the node that was
/// written last may be gone.
fn write_text(element: &Element, text: Option<&str>) -> Result<(), JsValue> {
    let is_text = |node: &web_sys::Node| matches!(node.node_name().as_str(), "#text" | "FONT");
    while let Some(old) = element.first_child().filter(is_text) {
        element.remove_child(&old)?;
    }
    text.map_or(Ok(()), |text| element.prepend_with_str_1(text))
}

impl Attribute for Attributes {
    const MIN_LENGTH: usize = 0;

    type State = Applied;
    type AsyncOutput = Self;
    type Cloneable = Self;
    type CloneableOwned = Self;

    fn build(self, element: &Element) -> Applied {
        let mut applied =
            Applied { element: element.clone(), values: Vec::new(), listeners: Vec::new() };
        self.rebuild(&mut applied);
        applied
    }

    #[inline(never)]
    fn rebuild(self, applied: &mut Applied) {
        for (name, _) in &applied.values {
            if !self.has(name) {
                write(&applied.element, name, None);
            }
        }
        for pair in self.values.iter().filter(|pair| !applied.values.contains(pair)) {
            write(&applied.element, pair.0, Some(&pair.1));
        }
        applied.values = self.values;
        applied
            .listeners
            .retain(|listener| self.handlers.iter().any(|(event, _)| *event == listener.event));
        for (event, handler) in self.handlers {
            match applied.listeners.iter().find(|listener| listener.event == event) {
                Some(listener) => drop(listener.handler.replace(handler)),
                None => applied.listeners.push(Listener::attach(&applied.element, event, handler)),
            }
        }
    }

    fn into_cloneable(self) -> Self {
        self
    }

    fn into_cloneable_owned(self) -> Self {
        self
    }

    // The rest is for rendering on a server, which Knobel has none of.

    fn html_len(&self) -> usize {
        0
    }

    fn to_html(self, _: &mut String, _: &mut String, _: &mut String, _: &mut String) {}

    fn hydrate<const FROM_SERVER: bool>(self, element: &Element) -> Applied {
        self.build(element)
    }

    fn dry_resolve(&mut self) {}

    async fn resolve(self) -> Self {
        self
    }

    fn keys(&self) -> Vec<NamedAttributeKey> {
        Vec::new()
    }
}

impl NextAttribute for Attributes {
    type Output<Next: Attribute> = (Self, Next);

    fn add_any_attr<Next: Attribute>(self, next: Next) -> (Self, Next) {
        (self, next)
    }
}
