//! Control flow beside Leptos's `<Show>` and `<For>`.

use leptos::{either::Either, prelude::*};

use crate::platform::document;
use crate::ui::reactive::keeping_last;

/// Builds its children anew whenever `by` changes. A plain closure would patch the old elements, and
/// so carry over their focus, their typed text or an open dialog.
#[component]
pub fn Keyed<K, V>(
    by: impl Get<Value = K> + Send + Sync + 'static,
    children: impl Fn(K) -> V + Send + 'static,
) -> impl IntoView
where
    K: 'static,
    V: IntoView + 'static,
{
    let mut is_left = false;
    move || {
        let key = by.get();
        let view = untrack(|| children(key)).into_any();
        // Leptos replaces an `Either` that changes sides.
        is_left = !is_left;
        if is_left { Either::Left(view) } else { Either::Right(view) }
    }
}

/// A [`Keyed`] for what fills a screen in turn, such as a game and its result. Each starts at the top.
#[component]
pub fn Phases<K, V>(
    by: impl Get<Value = K> + Send + Sync + 'static,
    children: impl Fn(K) -> V + Send + 'static,
) -> impl IntoView
where
    K: 'static,
    V: IntoView + 'static,
{
    let from_the_top = move |key| {
        Effect::new(document::scroll_to_top);
        children(key)
    };
    view! { <Keyed by children=from_the_top /> }
}

/// A `<For>` that is keyed by position. A row stays, with its focus, while its item changes.
#[component]
pub fn Indexed<T, V>(
    each: impl Fn() -> Vec<T> + Send + Sync + 'static,
    children: impl Fn(Memo<T>) -> V + Clone + Send + 'static,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let items = Memo::new(move |_| each());
    let row = move |(index, first): (usize, T)| {
        children(keeping_last(first, move || items.read().get(index).cloned()))
    };
    view! { <For each=move || items.get().into_iter().enumerate() key=|row| row.0 children=row /> }
}

/// Shows its children while there is a value. They stay while the value changes.
#[component]
pub fn IfSome<T, V>(
    value: impl Fn() -> Option<T> + Send + Sync + 'static,
    #[prop(optional, into)] fallback: ViewFn,
    children: impl Fn(Memo<T>) -> V + Send + 'static,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let value = Memo::new(move |_| value());
    let show = move |_| match value.get() {
        Some(first) => children(keeping_last(first, move || value.get())).into_any(),
        None => fallback.run(),
    };
    view! { <Keyed by=Memo::new(move |_| value.read().is_some()) children=show /> }
}
