//! The computer guesses the player's secret.

use leptos::prelude::*;

use super::{
    clue::ClueWords,
    history::{CodeTiles, Guess, Scroller, Turns},
    rules::BullsRules,
    solver::{Advice, SolverFailure},
};
use crate::{
    app::{
        base::typed::joined,
        bulls::{BullsSetup, ReverseRound, words},
        display::Ending,
        embed::Event,
        round::Round,
        routes::Route,
        text as t,
    },
    engine::bulls::{Clue, Code, Turn},
    ui::{
        components::{Banner, Button, Field, Frame, Refusal, ResultLayout, Stage, Swap, Text},
        context::{catch_focus, use_announcer, use_navigator, use_records},
        embed,
        reactive::effect,
        session::Session,
    },
};

#[component]
pub fn ReverseScreen(setup: BullsSetup) -> impl IntoView {
    let session = Session::<ReverseRound>::open(&setup);
    let is_over = session.is_over();
    let stage = move || match is_over() {
        true => view! { <Found round=session.peek() /> }.into_any(),
        false => view! { <Answering session /> }.into_any(),
    };
    view! {
        <Frame class="game" title=t::computer_guesses() tools=BullsRules>
            <Stage view=stage />
        </Frame>
    }
}

/// What the parts of a round in progress share.
#[derive(Clone, Copy)]
struct Reverse {
    session: Session<ReverseRound>,
    /// The index of the turn whose clue is being changed.
    correcting: RwSignal<Option<usize>>,
    /// The secret, as far as the player has typed it to have the clues checked.
    told: RwSignal<String>,
}

#[component]
fn Answering(session: Session<ReverseRound>) -> impl IntoView {
    let (announcer, advice, setup) =
        (use_announcer(), Advice::default(), session.peek().setup().clone());
    let reverse = Reverse {
        session,
        correcting: RwSignal::new(None),
        told: RwSignal::new(joined(setup.secret, "")),
    };
    effect(move || advice.ask(session.get().question()));
    let guess = Memo::new(move |_| advice.answer_to(&session.get().question())?.guesses().pop());
    effect(move || {
        guess.get().map_or((), |guess| announcer.say(t::is_it(words::spelled(guess.digits()))))
    });
    let left = Memo::new(move |_| session.get().secrets_left());
    let turns = move || session.get().turns().iter().copied().enumerate().collect::<Vec<_>>();
    view! {
        <div class="table guessing">
            <div class="rule row">
                <Text class="soft grow" value=move || t::secrets_left(left.get()) />
                <Button class="quiet" on_press=move || session.restart() attr:data-testid="new-game">{t::restart()}</Button>
            </div>
            <Scroller
                intro=t::think_of_a_secret(setup.length.digits())
                is_empty=Signal::derive(move || turns().is_empty())
                changes=move || _ = turns()
                use:catch_focus
            >
                <For each=turns key=|&row| row let((index, turn))>
                    <GivenClue reverse index turn />
                </For>
            </Scroller>
            <Show
                when=move || left.get() != 0 || reverse.correcting.get().is_some()
                fallback=move || view! { <Conflict reverse /> }
            >
                <ClueChoice reverse advice guess />
            </Show>
        </div>
    }
}

#[component]
fn GivenClue(reverse: Reverse, index: usize, turn: Turn) -> impl IntoView {
    let (Reverse { session, correcting, told }, notation) = (reverse, use_records().setting());
    let is_open = Signal::derive(move || correcting.get() == Some(index));
    let right_clue = move || {
        let round = session.get();
        let clue = round.right_clue(index, round.told_secret(&told.read()).ok()?)?;
        Some(
            view! { <p class="warn" data-testid="wrong-clue">{t::clue_should_be(words::clue(clue, notation.get()))}</p> },
        )
    };
    view! {
        <li>
            <Guess turn notation is_accepted=true>
                <Button
                    class="quiet"
                    pressed=is_open
                    on_press=move || correcting.set((!is_open.get()).then_some(index))
                    attr:aria-label=t::change_clue(index + 1)
                >
                    {t::change()}
                </Button>
            </Guess>
            <Swap view=right_clue />
        </li>
    }
}

/// The guess in question, and a button for each clue that it may get.
#[component]
fn ClueChoice(reverse: Reverse, advice: Advice, guess: Memo<Option<Code>>) -> impl IntoView {
    let Reverse { session, correcting, .. } = reverse;
    let (notation, length) = (use_records().setting(), session.peek().setup().length);
    let corrected = Memo::new(move |_| Some(session.get().turns().get(correcting.get()?)?.guess));
    let in_question = move || corrected.get().or(guess.get());
    let give = move |clue| {
        let Some(turn) = in_question().map(|guess| Turn { guess, clue }) else { return };
        let index = correcting.write().take();
        session.act(|round| match index {
            Some(index) => round.correct(index, clue),
            None => round.answer(turn),
        });
        let round = session.peek();
        embed::tell(Event::guess(turn));
        embed::tell(round.is_over().then(|| Event::end("bulls", Ending::Won, round.turns().len())));
    };
    let tiles = move || {
        match (corrected.get(), guess.get()) {
        (Some(code), _) => view! { <CodeTiles code /> }.into_any(),
        (None, Some(code)) => {
            view! { <CodeTiles code attr:data-testid="bot-guess" attr:data-code=code.to_string() /> }.into_any()
        }
        (None, None) => {
            let slots = (0..length.digits()).map(|_| view! { <span class="slot"></span> });
            view! { <div class="slots">{slots.collect_view()}</div> }.into_any()
        }
    }
    };
    // The second half of a double tap would answer a guess that nobody has seen.
    let choice = move |clue: Clue| {
        view! {
            <Button
                class="plain"
                enabled=Signal::derive(move || in_question().is_some())
                ignores_double_tap=true
                on_press=move || give(clue)
                attr:data-clue=format!("{}-{}", clue.bulls, clue.cows)
            >
                <ClueWords clue notation />
            </Button>
        }
    };
    let prompt =
        move || correcting.get().map_or_else(t::which_clue, |index| t::change_clue(index + 1));
    view! {
        <div class="dock">
            <SolverFailure advice />
            <div class="status"><p class="soft"><Text value=prompt /></p></div>
            <Swap view=tiles />
            <div class="clues">{Clue::all(length).map(choice).collect_view()}</div>
        </div>
    }
}

#[component]
fn Conflict(reverse: Reverse) -> impl IntoView {
    let Reverse { session, told, .. } = reverse;
    let fault = move || {
        let fault = session.get().told_secret(&told.read()).err()??;
        Some(view! { <p class="soft">{fault}</p> })
    };
    view! {
        <section class="dock" tabindex="-1" use:catch_focus>
            <Refusal message=t::clues_conflict() />
            <Field id="told" title=t::tell_the_secret() value=told.get_untracked() on_input=move |text| told.set(text) />
            <Swap view=fault />
        </section>
    }
}

#[component]
fn Found(round: ReverseRound) -> impl IntoView {
    let (navigator, turns, length) =
        (use_navigator(), round.turns().to_vec(), round.setup().length);
    let secret = turns.last().map(|turn| turn.guess);
    let again = move || navigator.replace(Route::Reverse(BullsSetup::standard(length)));
    let buttons = move || {
        view! {
            <div class="row">
                <Button class="go grow" ignores_double_tap=true on_press=again attr:data-testid="new-game">{t::new_round()}</Button>
            </div>
        }
    };
    view! {
        <ResultLayout buttons>
            <Banner ending=Ending::Won title=t::computer_found_it(turns.len()) attr:data-secret=joined(secret, "")>
                {secret.map(|code| view! { <CodeTiles code /> })}
            </Banner>
            <ol class="history whole"><Turns turns is_accepted=true /></ol>
        </ResultLayout>
    }
}
