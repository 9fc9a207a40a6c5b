//! The ladder on the start screen.

use leptos::prelude::*;

use crate::{
    app::{
        nim::{Ladder, Rung},
        routes::{Invitation, Route},
    },
    ui::{
        components::{Link, Swap},
        context::use_records,
    },
};

#[component]
pub fn LadderSteps() -> impl IntoView {
    let records = use_records();
    let ladder = Memo::new(move |_| records.follow(Ladder::of));
    let rung = |Rung { name, label, setup, is_beaten, is_next }| {
        view! {
            <li>
                <Link
                    class=if is_beaten { "rung beaten" } else { "rung" }
                    to=setup.map_or(Route::Online(Invitation::default()), Route::Nim)
                    attr:aria-label=label
                    attr:aria-current=is_next.then_some("step")
                >
                    {name}
                </Link>
            </li>
        }
    };
    let steps = move || {
        ladder.get().map(|Ladder { advice, rungs }| {
            view! {
                <span class="soft">{advice}</span>
                <ol>{rungs.into_iter().map(rung).collect_view()}</ol>
            }
        })
    };
    view! { <div class="ladder" data-testid="ladder"><Swap view=steps /></div> }
}
