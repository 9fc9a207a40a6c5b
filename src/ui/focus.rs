//! Moving the keyboard's focus.

use leptos::{html::ElementType, prelude::*};
use wasm_bindgen::JsCast;

use crate::platform::document;

/// Says whether the element is there and may take the focus.
pub fn focus<E>(node: NodeRef<E>) -> bool
where
    E: ElementType + 'static,
    E::Output: JsCast + Clone + 'static,
{
    let element = node.try_get_untracked().flatten();
    element.is_some_and(|element| document::focus(element.unchecked_ref()))
}

/// For a component that takes the place of another. If the old one had the focus, this element gets
/// it. Where several ask for it, the first one wins.
pub fn inherit_focus<E>(node: NodeRef<E>)
where
    E: ElementType + 'static,
    E::Output: JsCast + Clone + 'static,
{
    let had_focus = document::focus_is_in("main");
    Effect::new(move || {
        if had_focus && !document::focus_is_in("main") {
            focus(node);
        }
    });
}
