//! Links to other screens, alone and in menus.

use leptos::{html, prelude::*};
use web_sys::MouseEvent;

use super::{
    blocks::Captioned,
    confirm_button::ConfirmButton,
    motif::{MotifPicture, surface_of},
};
use crate::app::{base::choices::Choice, motif::Motif, routes::Route, text as t};
use crate::ui::{context::use_navigator, focus::inherit_focus};

/// A real link, which a plain click follows without loading the page again.
#[component]
pub fn Link(
    #[prop(into)] to: Signal<Route>,
    #[prop(optional, into)] class: Signal<&'static str>,
    #[prop(optional, into)] id: Option<String>,
    #[prop(optional, into)] label: Option<Signal<String>>,
    #[prop(optional)] test_id: Option<&'static str>,
    /// See [`inherit_focus`].
    #[prop(optional)]
    inherits_focus: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (navigator, link) = (use_navigator(), NodeRef::<html::A>::new());
    if inherits_focus {
        inherit_focus(link);
    }
    let follow = move |click: MouseEvent| {
        if !(click.ctrl_key() || click.meta_key() || click.shift_key()) {
            click.prevent_default();
            navigator.go(to.get());
        }
    };
    view! {
        <a
            href=move || navigator.href(&to.read())
            class=move || class.get()
            id=id
            aria-label=label
            data-testid=test_id
            node_ref=link
            on:click=follow
        >
            {children.map(|children| children())}
        </a>
    }
}

/// An item of a `<ul class="menu">`.
#[component]
pub fn MenuItem(
    #[prop(into)] to: Route,
    title: String,
    #[prop(optional)] caption: String,
    #[prop(optional)] motif: Option<Motif>,
    #[prop(optional)] is_done: bool,
    #[prop(optional)] inherits_focus: bool,
    /// With this, the item has a button that removes it.
    #[prop(optional, into)]
    on_remove: Option<Callback<()>>,
) -> impl IntoView {
    let remove_button = on_remove.map(|on_confirm| {
        let (label, question) = (t::remove_named(&title), t::remove_really());
        view! { <ConfirmButton class="quiet" text="×" label question on_confirm test_id="remove" /> }
    });
    let picture = motif.map(|motif| {
        let class = format!("thumbnail {}", surface_of(&motif));
        view! { <span class=class><MotifPicture motif /></span> }
    });
    view! {
        <li class:removable=on_remove.is_some()>
            <Link to class=if is_done { "done" } else { "" } inherits_focus>{picture}<Captioned title caption /></Link>
            {remove_button}
        </li>
    }
}

/// A menu item that leads to one of the articles, which are pages of their own.
#[component]
pub fn ArticleItem(name: &'static str, title: String, caption: String) -> impl IntoView {
    let address = format!("articles/{name}.{}.html", t::spoken().for_articles().name());
    view! { <li><a href=address><Captioned title caption /></a></li> }
}
