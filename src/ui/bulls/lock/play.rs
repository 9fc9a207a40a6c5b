//! A lock: its clues above the pad, and then its worked solution.

use crate::app::{
    bulls::{Entry, Hint, Lock, LockResult, LockRound, LockSetup},
    embed::Event,
    saved_rounds::clear_out_locks,
};
use crate::engine::bulls::{Code, reasoning::Cited};
use crate::platform::clock;
use crate::ui::{
    bulls::{
        coach::{GivenClues, HintPanel, Hints, Steps},
        review::SecretBanner,
        round::{GiveUpButton, GuessScroller, GuessingTable, NotesDock, Typing},
    },
    embed,
    prelude::*,
};

#[component]
pub fn LockScreen(setup: LockSetup) -> impl IntoView {
    let lock = match Lock::new(&setup) {
        Ok(lock) => lock,
        Err(why) => {
            let way_on = (Route::Solve(setup.clues.unwrap_or_default()), t::open_in_solver());
            return Either::Left(view! { <RefusedScreen title=t::not_a_lock() why way_on /> });
        }
    };
    use_records().with(|store| clear_out_locks(&lock, clock::today(), store));
    let round = RoundSignal::<LockRound>::open(&lock);
    Either::Right(view! {
        <Screen class="game" title=t::crack_the_lock()>
            <DailyCaveat phase=round.phase day=setup.daily />
            <UntilOver phase=round.phase result=move || view! { <LockOutcome round /> }><LockGame round /></UntilOver>
        </Screen>
    })
}

#[component]
pub fn LockGame(round: RoundSignal<LockRound>) -> impl IntoView {
    let Lock { setup, clues } = round.peek().setup().clone();
    // The clue that the latest wrong code breaks.
    let (turns, broken) = (clues.turns().to_vec(), RwSignal::new(Cited::NONE));
    let find = move || {
        let hint = Hint::in_lock(&clues, &round.peek().notes);
        round.act(|round| round.count_hint(&hint));
        broken.set(Cited::NONE);
        hint
    };
    let hints = Hints::new(find, move |hint| {
        _ = round.act(|round| round.notes = hint.taken_into(round.notes))
    });
    let report_end = move || {
        let round = round.peek();
        embed::tell(round.ending().map(|ending| Event::end("bulls", ending, round.tries())));
    };
    let typing = Typing::new(setup.length, move |code| {
        let outcome = round.act(|round| round.try_code(code)).unwrap_or(Ok(()));
        report_end();
        outcome.map_err(|(clue, why)| {
            hints.close();
            broken.set(Cited::NONE.with(clue));
            why
        })
    });
    // The refusal names the wrong code, so the next one can be typed at once. A hint ends the refusal.
    Effect::new(move || {
        if broken.get().is_empty() {
            typing.refusal.set(None)
        } else {
            typing.entry.update(Entry::clear)
        }
    });
    let give_up = move || {
        round.act(|round| round.gave_up = true);
        report_end();
    };
    let notes = Memo::new(move |_| round.read().notes);
    let lit = move || hints.lit().union(broken.get());
    let (digits, scroller) = (setup.length.digits(), NodeRef::new());
    view! {
        <GuessingTable
            class="locked"
            place=setup.name()
            tools=move || view! { <GiveUpButton typing on_confirm=give_up /> }
        >
            <GuessScroller label=t::the_clues() lit node_ref=scroller>
                <GivenClues turns notes lit test_id="lock" />
            </GuessScroller>
            <NotesDock
                typing
                notes
                on_note=move |notes| _ = round.act(|round| round.notes = notes)
                scroller
                label=t::open_the_lock()
            >
                <HintPanel hints><span class="soft grow">{t::secret_is_set(digits)}</span></HintPanel>
            </NotesDock>
        </GuessingTable>
    }
}

#[component]
fn LockOutcome(round: RoundSignal<LockRound>) -> impl IntoView {
    let (navigator, played) = (use_navigator(), round.peek());
    let visit = navigator.visit();
    let result = use_records().with(|store| LockResult::of(&played, store, &visit))?;
    let (share, (label, step)) = (result.share.clone(), result.next_step.clone());
    let go_on = move || navigator.take_step(step.clone(), Route::Lock, || ());
    let buttons = move || {
        view! {
            {share.map(|share| view! { <ShareButton class="plain grow" share /> })}
            <Button class="go grow" test_id="new-game" on_press=go_on>{label}</Button>
        }
    };
    Some(view! { <Docked buttons><LockSolution secret=played.setup().secret() result /></Docked> })
}

#[component]
pub fn LockSolution(secret: Code, result: LockResult) -> impl IntoView {
    let LockResult { ending, title, standing, solution, remainder, .. } = result;
    view! {
        <div class="review">
            <SecretBanner ending title secret detail=standing />
            <Card class="whole" title=t::worked_solution()><Steps steps=solution /><Message text=remainder /></Card>
        </div>
    }
}
