//! A field for a link, for an installed app that links do not open.

use leptos::prelude::*;

use super::{blocks::Refusal, field::FieldWithButton};
use crate::app::{pasted_link, routes::Route, text as t};
use crate::ui::context::use_navigator;

/// Any link to Knobel opens where it belongs.
#[component]
pub fn LinkField(
    id: &'static str,
    title: String,
    /// What the field says to a text with no link.
    missing: String,
    /// May lead elsewhere with a link that is meant for this field, or refuse it.
    #[prop(optional, into)]
    redirect: Option<Callback<Route, Result<Route, String>>>,
) -> impl IntoView {
    let (navigator, fault) = (use_navigator(), RwSignal::new(None));
    let open = move |text: String| {
        let found = pasted_link::find(&text).ok_or_else(|| missing.clone());
        match found.and_then(|route| redirect.map_or(Ok(route.clone()), |it| it.run(route))) {
            Ok(route) => navigator.go(route),
            Err(why) => fault.set(Some(why)),
        }
    };
    view! {
        <div class="titled" on:input=move |_| fault.set(None)>
            <FieldWithButton id title button=t::open_link() on_submit=open />
            <Refusal text=fault />
        </div>
    }
}
