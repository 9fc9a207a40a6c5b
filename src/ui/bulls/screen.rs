//! The screen of a round of Bulls and Cows: the round, and then its result.

use leptos::prelude::*;

use super::{coach::COACH, help::Help, play::Play, rules::BullsRules};
use crate::{
    app::{
        base::typed::joined,
        bulls::{BullsRound, BullsSetup, BullsStats, words},
        saved_rounds::is_repeatable,
        text as t,
    },
    ui::{
        chunk::Fetch,
        components::{BareResult, Frame, Stage, Text},
        context::use_records,
        session::Session,
    },
};

/// The screen, or the chunk that it waits for.
pub fn screen(setup: BullsSetup) -> Result<AnyView, &'static dyn Fetch> {
    let help = if setup.practice { Some(COACH.get()?.help) } else { None };
    Ok(view! { <RoundScreen setup help /> }.into_any())
}

#[component]
fn RoundScreen(setup: BullsSetup, help: Option<fn(Session<BullsRound>) -> Help>) -> impl IntoView {
    let (records, session, length) =
        (use_records(), Session::<BullsRound>::open(&setup), setup.length);
    let is_over = session.is_over();
    let stage = move || match is_over().then(|| COACH.get()) {
        None => view! { <Play session help=help.map(|help| help(session)) /> }.into_any(),
        Some(Ok(coach)) => (coach.result)(session),
        Some(Err(chunk)) => {
            let round = session.peek();
            let (title, is_repeatable) = (words::outcome(&round.game), is_repeatable(&round));
            view! { <BareResult chunk title is_repeatable on_restart=move || session.restart() /> }
                .into_any()
        }
    };
    // `None` until the results are read.
    let best = Memo::new(move |_| {
        // The end of a round may bring a new best.
        is_over();
        records.follow(|store| Some(BullsStats::of(store.results_if_read()?, length).best()))
    });
    let tools = move || {
        view! {
            <Text
                class="soft"
                value=move || best.get().map(|best| best.map_or_else(t::no_best, t::best)).unwrap_or_default()
                attr:data-testid="best"
                attr:data-value=move || joined(best.get().flatten(), "")
            />
            <BullsRules />
        }
    };
    view! {
        <Frame class="game" title=words::length(length) tools>
            <Stage view=stage />
        </Frame>
    }
}
