//! Text that changes.

use leptos::{html::Span, prelude::*};

use crate::{app::display::Tone, ui::reactive::effect};

/// Use this in the place of `{move || text}`. A browser's page translation replaces text nodes, and
/// Leptos would go on writing to the old one. This replaces all that the element holds.
#[component]
pub fn Text(#[prop(into)] value: TextProp, #[prop(optional)] class: &'static str) -> impl IntoView {
    let span = NodeRef::<Span>::new();
    let first = untrack(|| value.get());
    let mut shown = first.clone();
    effect(move || {
        let text = value.get();
        if let Some(span) = span.get_untracked().filter(|_| text != shown) {
            span.set_text_content(Some(&text));
            shown = text;
        }
    });
    view! { <span class=class node_ref=span>{first.into_owned()}</span> }
}

pub fn tone_class(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "",
        Tone::Good => "good",
        Tone::Bad => "warn",
    }
}
