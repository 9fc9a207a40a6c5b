//! The screen of a game of Nim: the game, and then its result.

use leptos::prelude::*;

use super::{coach::COACH, play::Play, rules::NimRules};
use crate::{
    app::{
        base::choices::Opponent,
        nim::{NimRound, NimSetup, play},
        round::Round,
        saved_rounds::is_repeatable,
    },
    ui::{
        chunk::Fetch,
        components::{BareResult, Frame, Stage},
        session::Session,
    },
};

/// The screen, or the chunk that it waits for.
pub fn screen(setup: NimSetup) -> Result<AnyView, &'static dyn Fetch> {
    if setup.puzzle {
        return Ok((COACH.get()?.puzzle)(setup));
    }
    if setup.practice || setup.opponent == Opponent::Post {
        COACH.get()?;
    }
    Ok(view! { <GameScreen setup /> }.into_any())
}

#[component]
fn GameScreen(setup: NimSetup) -> impl IntoView {
    let session = Session::<NimRound>::open(&setup);
    let is_over = session.is_over();
    let stage = move || {
        let (is_over, round) = (is_over(), session.peek());
        // A round that an undo has made practice resumes with its hints.
        match (is_over || round.is_practice()).then(|| COACH.get()) {
            Some(Err(chunk)) => {
                let (title, is_repeatable) = (play::winner(&round), is_repeatable(&round));
                view! { <BareResult chunk title is_repeatable on_restart=move || session.restart() /> }.into_any()
            }
            Some(Ok(coach)) if round.is_over() => (coach.result)(session),
            _ => view! { <Play session /> }.into_any(),
        }
    };
    let opponent = play::opponent(&setup);
    let tools = move || view! { <span class="soft">{opponent.clone()}</span> <NimRules /> };
    view! {
        <Frame class="game" title=play::title(&setup) tools>
            <Stage view=stage />
        </Frame>
    }
}
