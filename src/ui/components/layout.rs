//! What surrounds every screen: its heading, the notices above it, and an embedded board's footer.

use leptos::{html, prelude::*};
use web_sys::MouseEvent;

use super::{blocks::Message, link::Link, loading::LoadFailed, share::Selectable};
use crate::app::{refusals::explain_storage, text as t};
use crate::platform::{document, frames};
use crate::ui::{
    context::{use_navigator, use_preferences, use_records},
    reactive::track_until_cleanup,
};

/// Most screens use it through [`Screen`](super::Screen).
#[component]
pub fn Layout(
    class: &'static str,
    title: String,
    /// For the browser's tab, if that is not to follow `title`.
    #[prop(optional)]
    tab_title: Option<String>,
    #[prop(optional, into)] before_title: ViewFnOnce,
    #[prop(optional, into)] after_title: ViewFnOnce,
    children: Children,
) -> impl IntoView {
    let (navigator, heading) = (use_navigator(), NodeRef::<html::H1>::new());
    navigator.hand_focus_to(heading);
    let tab_title = tab_title.unwrap_or_else(|| t::page_title(&title));
    Effect::new(move || document::set_title(&tab_title));
    view! {
        <div class=format!("screen {class}")>
            <header class="bar">
                {before_title.run()}
                <h1 tabindex="-1" node_ref=heading>{title}</h1>
                {after_title.run()}
            </header>
            <main>
                <Notices />
                {children()}
            </main>
            {navigator.is_embedded().then(EmbedFooter)}
        </div>
    }
}

#[component]
fn Notices() -> impl IntoView {
    let (navigator, records, preferences) = (use_navigator(), use_records(), use_preferences());
    let left_game = navigator.left_game().map(|(to, warning)| {
        view! {
            <div class="notice row">
                <p class="grow">{warning}</p>
                <Link class="plain" to test_id="left-game">{t::back_to_rated_game()}</Link>
            </div>
        }
    });
    // An embedded board plays on without a word, since its reader can do nothing about it.
    let storage =
        move || records.problem().filter(|_| !navigator.is_embedded()).map(explain_storage);
    let language_failure = move || {
        track_until_cleanup(&preferences.language_failure);
        preferences.language_failure.get_untracked()
    };
    view! {
        <div class="notices" role="status">
            {left_game}
            <Message class="notice" test_id="notice" text=storage />
            <ShowLet some=language_failure let:failure>
                <LoadFailed class="quiet" failure on_retry=move || preferences.retry_language() />
            </ShowLet>
        </div>
    }
}

#[component]
fn EmbedFooter() -> impl IntoView {
    let (navigator, is_confined) = (use_navigator(), RwSignal::new(false));
    let address = Memo::new(move |_| navigator.link_out());
    let first_board = Memo::new(move |_| navigator.board_left_behind());
    // A sandbox would swallow the link's own click without a word.
    let open_tab = move |click: MouseEvent| {
        click.prevent_default();
        is_confined.set(!frames::open_tab(&address.get()));
    };
    view! {
        <footer>
            <ShowLet some=first_board let:to><Link to>{t::first_board()}</Link></ShowLet>
            <a href=address target="_blank" data-testid="full-game" on:click=open_tab>{t::play_on_knobel()}</a>
            <Show when=move || is_confined.get()>
                <div class="titled" role="alert">{t::open_by_hand()}<Selectable text=address /></div>
            </Show>
        </footer>
    }
}
