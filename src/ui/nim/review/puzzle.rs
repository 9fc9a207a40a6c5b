//! "Find the winning move", on a position from a link, from a task or from a finished game.

use crate::app::nim::{Attempt, play::BOT_PAUSE};
use crate::platform::sound;
use crate::ui::{
    nim::{
        boards::{ConfirmMove, Picker, Tabletop, play_when_due},
        round::{CountedHints, TaskHints},
        values::BegunTable,
    },
    prelude::*,
};

/// The moves of a refutation come more slowly than a bot's, since they are to be studied.
const REFUTATION_PAUSE: u32 = BOT_PAUSE + 300;

#[component]
pub fn Puzzle(
    attempt: Attempt,
    #[prop(optional, into)] on_answer: Option<Callback<Attempt>>,
    /// The button that leads on after the right answer.
    #[prop(into)]
    when_solved: ViewFn,
    /// The button that leads away before it.
    #[prop(optional, into)]
    while_open: ViewFn,
    /// With these it is a task, and hints take the place of "Show the answer".
    #[prop(optional)]
    counted: Option<CountedHints>,
) -> impl IntoView {
    let (announcer, attempt) = (use_announcer(), RwSignal::new(attempt));
    let answer = move |step| {
        attempt.write().play(step);
        let made = attempt.get();
        announcer.say(made.status().title);
        if made.is_right() == Some(true) {
            sound::cheer();
        }
        on_answer.inspect(|on_answer| on_answer.run(made));
    };
    let picker = Picker::new(move || attempt.read().board(), answer);
    let refute = move |step| attempt.write().play(step);
    play_when_due(REFUTATION_PAUSE, move || attempt.read().refutation(), refute);
    let reset = move || attempt.update(Attempt::reset);
    let show_answer = move || attempt.update(Attempt::show_answer);
    let buttons = move |is_right| match is_right {
        None => view! { {while_open.run()} <ConfirmMove picker /> }.into_any(),
        Some(true) => {
            let again = view! { <Button class="plain" on_press=reset>{t::again()}</Button> };
            (again, when_solved.run()).into_any()
        }
        Some(false) => view! {
            <Show when=move || counted.is_none() fallback=while_open.clone()>
                <Button class="plain grow" on_press=show_answer>{t::show_answer()}</Button>
            </Show>
            <OnwardButton text=t::try_again() test_id="try-again" on_press=reset />
        }
        .into_any(),
    };
    let aid = move || {
        let hints = counted.map(|counted| view! { <TaskHints board=picker.board counted /> });
        view! { <BegunTable board=picker.board />{hints} }
    };
    view! {
        <Tabletop picker status=move || attempt.read().status() status_test_id="verdict" aid>
            <Keyed by=Memo::new(move |_| attempt.read().is_right()) children=buttons />
        </Tabletop>
    }
}
