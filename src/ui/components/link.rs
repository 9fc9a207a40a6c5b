//! Links within the app.

use leptos::prelude::*;
use web_sys::MouseEvent;

use crate::{app::routes::Route, ui::context::use_navigator};

/// A real link, which a plain click follows without loading the page again.
#[component]
pub fn Link(
    to: Route,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let navigator = use_navigator();
    let href = navigator.href(&to);
    let follow = move |click: MouseEvent| {
        if !(click.ctrl_key() || click.meta_key() || click.shift_key()) {
            click.prevent_default();
            navigator.go(to.clone());
        }
    };
    view! { <a class=class href=href on:click=follow>{children.map(|children| children())}</a> }
}

#[component]
pub fn MenuItem(
    to: Route,
    title: String,
    caption: String,
    #[prop(optional)] is_done: bool,
) -> impl IntoView {
    view! {
        <li>
            <Link to class=if is_done { "done" } else { "" }>
                <b>{title}</b> " " <span class="soft">{caption}</span>
            </Link>
        </li>
    }
}
