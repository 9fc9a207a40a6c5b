//! Keeping the focus in the game when the element that held it goes.

use leptos::prelude::*;
use web_sys::Element;

use crate::{platform::document, ui::reactive::once_drawn};

#[derive(Clone, Copy, Default)]
pub struct Focus {
    /// The focus has been in the main part of this screen.
    pub has_entered: StoredValue<bool>,
}

pub fn use_focus() -> Focus {
    expect_context()
}

/// A directive for an element that takes the place of others. The first such takes a focus that is lost.
pub fn catch_focus(element: Element) {
    focus_if(element, |has_entered| has_entered && document::is_focus_lost());
}

/// Like [`catch_focus`], for an element that should have the focus on a new screen too.
pub fn claim_focus(element: Element) {
    focus_if(element, |has_entered| !has_entered || document::is_focus_lost());
}

fn focus_if(element: Element, is_due: fn(bool) -> bool) {
    let focus = use_focus();
    once_drawn(move || {
        if is_due(focus.has_entered.get_value()) {
            document::focus(&element);
        }
    });
}
