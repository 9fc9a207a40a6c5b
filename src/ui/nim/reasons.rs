//! The parts of an explanation.

use leptos::prelude::*;

use crate::{app::nim::theory::Reason, ui::components::DataTable};

#[component]
pub fn Reasons(reasons: Vec<Reason>) -> impl IntoView {
    let reasons = reasons.into_iter().map(|reason| view! { <ReasonOf reason /> });
    view! { <div class="stack">{reasons.collect_view()}</div> }
}

#[component]
pub fn ReasonOf(reason: Reason) -> impl IntoView {
    match reason {
        Reason::Words(words) => view! { <p>{words}</p> }.into_any(),
        // The table may scroll, which a keyboard needs the focus for.
        Reason::Columns(note, table) => view! {
            <div class="stack">
                {note.map(|note| view! { <p class="soft">{note}</p> })}
                <div class="binary" tabindex="0"><DataTable table /></div>
            </div>
        }
        .into_any(),
    }
}
