//! A lock above its clues and the pad, and then its worked solution.

use super::padlock::{SetLock, TurningLock};
use crate::app::{
    bulls::{Hint, Lock, LockResult, LockRound, LockSetup, Spotlight},
    embed::Event,
    onward::Offer,
    saved_rounds::clear_out_locks,
};
use crate::engine::bulls::reasoning::Cited;
use crate::platform::clock;
use crate::ui::{
    bulls::{
        coach::{GivenClues, HintButton, HintNote, Hints, WholeReasoning},
        round::{GiveUpButton, GuessScroller, GuessingTable, Noting, PadDock, Typing},
    },
    embed,
    prelude::*,
};

#[component]
pub fn LockScreen(setup: LockSetup) -> impl IntoView {
    setup.form.symbols().show();
    let lock = match Lock::new(&setup) {
        Ok(lock) => lock,
        Err(why) => {
            let to_solver = |clues| (Route::Solve(setup.form, clues), t::open_in_solver());
            let way_on =
                setup.clues.map_or((Route::Page(Page::SetLock), t::set_a_lock()), to_solver);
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
        let hint = Hint::new(&clues, &round.peek().notes);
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
    let failures = RwSignal::new(0);
    let try_code = move |code| {
        let outcome = round.act(|round| round.try_code(code)).unwrap_or(Ok(()));
        report_end();
        outcome.map_err(|(clue, why)| {
            hints.close();
            broken.set(Cited::NONE.with(clue));
            *failures.write() += 1;
            why
        })
    };
    let typing = Typing::new(setup.form.rules(), try_code).on_wheels();
    // After a wrong code, the next one is typed from the first wheel on. A hint ends the refusal.
    Effect::new(move || match broken.get().is_empty() {
        true => typing.refusal.set(None),
        false => typing.entry.update(|entry| entry.move_caret(0)),
    });
    let give_up = move || {
        round.act(|round| round.gave_up = true);
        report_end();
    };
    let noting = Noting::new(
        move || round.read().notes,
        move |notes| _ = round.act(|round| round.notes = notes),
    );
    let lit = move || Spotlight { clues: hints.lit().clues.union(broken.get()), ..hints.lit() };
    let hint_button = move || view! { <HintButton hints class="plain hint-button" /> };
    view! {
        <GuessingTable
            class="locked"
            place=setup.heading()
            tools=move || view! { <GiveUpButton typing on_confirm=give_up /> }
        >
            <TurningLock typing failures />
            <GuessScroller label=t::the_clues() lit=move || lit().clues><GivenClues turns noting lit test_id="lock" /></GuessScroller>
            <PadDock typing noting label=t::open_the_lock() middle=hint_button><HintNote hints /></PadDock>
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
    let offer = use_records().with(|store| Offer::after_lock(&played, store));
    Some(
        view! { <Docked offer buttons><LockSolution lock=played.setup().clone() result /></Docked> },
    )
}

#[component]
pub fn LockSolution(lock: Lock, result: LockResult) -> impl IntoView {
    let (rules, secret) = (lock.clues.rules(), lock.secret());
    let LockResult { ending, title, standing, solution, .. } = result;
    view! {
        <div class="review">
            <Banner ending title secret=secret.to_string()>
                <SetLock rules code=secret />
                <Message class="soft" text=standing />
            </Banner>
            <Card class="whole" title=t::worked_solution()><WholeReasoning outline=solution /></Card>
        </div>
    }
}
