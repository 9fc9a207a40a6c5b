//! "Find the winning move", on a position from a link or from a finished game.

use leptos::prelude::*;

use super::{
    picker::Picker,
    rules::NimRules,
    tabletop::{ConfirmMove, Tabletop},
};
use crate::{
    app::{
        display::Ending,
        embed::Event,
        nim::{Attempt, NimSetup, play::BOT_PAUSE},
        routes::Route,
        text as t,
    },
    engine::dice,
    platform::random,
    ui::{
        components::{Button, Frame, Swap},
        context::{catch_focus, use_announcer, use_navigator},
        embed,
        reactive::{after, effect},
    },
};

/// The moves of a refutation come more slowly than a bot's, since they are to be studied.
const REFUTATION_PAUSE: u32 = BOT_PAUSE + 300;

#[component]
pub fn PuzzleScreen(setup: NimSetup) -> impl IntoView {
    let navigator = use_navigator();
    let attempt = Attempt::new(setup.game(false, &mut dice(random::seed().random)), setup.look);
    let whole_game = attempt.as_whole_game(setup.level);
    let play_on = move || navigator.replace(Route::Nim(whole_game.clone()));
    view! {
        <Frame class="game" title=t::puzzle() tools=NimRules>
            <Puzzle attempt onward=t::play_this_game() on_onward=play_on is_the_authors=true />
        </Frame>
    }
}

#[component]
pub fn Puzzle(
    attempt: Attempt,
    /// The label of the button that leads on once it is solved.
    onward: String,
    #[prop(into)] on_onward: Callback<()>,
    /// A button to show until it is answered.
    #[prop(optional, into)]
    way_out: ViewFn,
    /// A page that embeds it hears of each answer.
    #[prop(optional)]
    is_the_authors: bool,
) -> impl IntoView {
    let (announcer, attempt) = (use_announcer(), RwSignal::new(attempt));
    let answer = move |step| {
        attempt.write().play(step);
        let attempt = attempt.get();
        announcer.say(attempt.status().title);
        if is_the_authors {
            embed::tell(Event::latest_nim_move(attempt.seated()));
            embed::tell(Event::end("nim", Ending::won_if(attempt.is_right() == Some(true)), 1));
        }
    };
    let picker = Picker::new(move || attempt.read().board(), answer);
    effect(move || {
        if let Some(step) = attempt.read().refutation() {
            after(REFUTATION_PAUSE, move || attempt.write().play(step));
        }
    });
    let (is_right, reset) =
        (Memo::new(move |_| attempt.read().is_right()), move || attempt.write().reset());
    let buttons = move || {
        match is_right.get() {
        None => view! { {way_out.run()} <ConfirmMove picker /> }.into_any(),
        Some(true) => {
            let onward = onward.clone();
            view! {
                <Button class="plain" on_press=reset>{t::again()}</Button>
                <Button class="go grow" ignores_double_tap=true on_press=on_onward use:catch_focus>{onward}</Button>
            }
            .into_any()
        }
        Some(false) => view! {
            <Button class="plain grow" on_press=move || attempt.write().show_answer()>{t::show_answer()}</Button>
            <Button class="go grow" ignores_double_tap=true on_press=reset attr:data-testid="try-again" use:catch_focus>
                {t::try_again()}
            </Button>
        }
        .into_any(),
    }
    };
    view! {
        <Tabletop picker status=move || attempt.read().status() is_verdict=true>
            <Swap view=buttons />
        </Tabletop>
    }
}
