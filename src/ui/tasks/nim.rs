//! The tasks in Nim.

use super::at_work::{NextTaskButton, TaskScreen, use_task};
use crate::app::{
    base::choices::Opponent,
    display::Ending,
    nim::{
        Attempt, NimReview, NimRound, NimSetup, Stage, StageResult, StageRound, play,
        values::TableSetup, words,
    },
    store::Store,
    tasks::{Outcome, PupilAction},
};
use crate::engine::dice;
use crate::ui::{
    nim::{
        boards::{ConfirmMove, Picker, RestartButton, Tabletop, play_when_due},
        path::{StageBanner, StageGame, StageTools},
        review::{Puzzle, ReviewWithRetries},
        round::{NimRules, TaskHints},
        values::{BegunTable, TableSignal, Workbench},
    },
    prelude::*,
};

#[component]
pub fn PuzzleTask(setup: NimSetup) -> impl IntoView {
    let task = use_task();
    let mut attempt = Attempt::new(setup.game(true, &mut dice(0)), setup.look);
    // The tasks after it may ask for the same idea.
    attempt.keeps_secret = true;
    let mark = task.mark();
    if mark.outcome == Outcome::Solved {
        let wins =
            words::winning_moves(attempt.seated().game.start(), &attempt.position(), setup.look);
        return Either::Left(view! {
            <TaskScreen>
                <Docked buttons=|| view! { <NextTaskButton class="go grow" /> }>
                    <Banner ending=Ending::Won title=t::right()><p>{wins}</p><p class="soft">{mark.words()}</p></Banner>
                </Docked>
            </TaskScreen>
        });
    }
    let on_answer = move |made: Attempt| {
        task.note(PupilAction::Answer { is_right: made.is_right() == Some(true) })
    };
    let when_solved = || view! { <NextTaskButton class="go grow" inherits_focus=true /> };
    let while_open = move || {
        (task.mark().outcome >= Outcome::Unsolved)
            .then(|| view! { <NextTaskButton class="plain grow" /> })
    };
    Either::Right(view! {
        <TaskScreen tools=move || view! { <NimRules setup /> }>
            <Puzzle attempt on_answer when_solved while_open counted=task.counted_hints() />
        </TaskScreen>
    })
}

#[component]
pub fn GameTask(setup: NimSetup) -> impl IntoView {
    let round = use_task().round::<NimRound>(&setup, PupilAction::in_game);
    let result = move || {
        let played = round.peek();
        let (ending, title) = play::ending(&played).zip(play::winner(&played))?;
        let mut review =
            NimReview::new(played.seated().clone(), Opponent::Bot, played.setup().look);
        review.keeps_secret = true;
        let banner = move || view! { <Banner ending title=title.clone() /> };
        let buttons = move || {
            view! {
                <WaysOn again=(ending != Ending::Won).then(t::try_again) on_again=move || round.restart() />
            }
        };
        Some(view! { <ReviewWithRetries review banner buttons /> })
    };
    view! {
        <TaskScreen tools=move || view! { <NimRules setup /> }>
            <UntilOver phase=round.phase result><TaskGame round /></UntilOver>
        </TaskScreen>
    }
}

/// There is no Undo, since a second try is to count as one.
#[component]
fn TaskGame(round: RoundSignal<NimRound>) -> impl IntoView {
    let (announcer, counted) = (use_announcer(), use_task().counted_hints());
    let make = move |step| {
        if round.act(|round| round.play(step)) == Some(Ok(())) {
            announcer.say(play::announcement(&round.peek()));
        }
    };
    let picker = Picker::new(move || play::board(&round.read()), make);
    play_when_due(play::BOT_PAUSE, move || round.read().bot_move(), make);
    let status = move || play::status_in_task(&round.read());
    let aid =
        move || view! { <BegunTable board=picker.board /><TaskHints board=picker.board counted /> };
    view! {
        <Tabletop picker status restart_question=t::restart_again() aid>
            <RestartButton picker enabled=move || round.read().is_begun() on_confirm=move || round.restart() />
            <ConfirmMove picker />
        </Tabletop>
    }
}

#[component]
pub fn StageTask(stage: &'static Stage) -> impl IntoView {
    let task = use_task();
    let round = task.round::<StageRound>(&stage, PupilAction::in_stage);
    let counted = task.counted_hints();
    let result = move || {
        // What the device's owner has passed is not the pupil's to see.
        let result = StageResult::of(&round.peek(), &mut Store::new(None))?;
        let review = result.review.clone();
        let banner = move || view! { <StageBanner result=result.clone() /> };
        let buttons = move || {
            view! {
                <WaysOn again=(!round.peek().passes()).then(t::fresh_start) on_again=move || round.restart() />
            }
        };
        Some(view! { <ReviewWithRetries review banner buttons /> })
    };
    view! {
        <TaskScreen tools=move || view! { <StageTools round /> }>
            <UntilOver phase=round.phase result><StageGame round counted /></UntilOver>
        </TaskScreen>
    }
}

#[component]
pub fn TableTask(setup: TableSetup) -> impl IntoView {
    let (task, rules, signal) = (use_task(), setup.as_game(), TableSignal::open(setup));
    let note = move |is_right| {
        let fills_table = signal.table.read_untracked().is_finished();
        task.note(PupilAction::Entry { is_right, fills_table });
    };
    // The pupil may have filled it in during another task.
    if signal.table.read_untracked().is_finished() {
        note(true);
    }
    let when_finished = || view! { <NextTaskButton class="go grow" inherits_focus=true /> };
    view! {
        <TaskScreen tools=move || view! { <NimRules setup=rules /> }>
            <Workbench signal when_finished on_entry=note />
        </TaskScreen>
    }
}

/// `again` is the label of the button for another game, while the task is not solved.
#[component]
fn WaysOn(again: Option<String>, #[prop(into)] on_again: Callback<()>) -> impl IntoView {
    view! {
        <NextTaskButton class=if again.is_some() { "plain grow" } else { "go grow" } />
        {again.map(|label| view! { <Button class="go grow" test_id="new-game" on_press=on_again>{label}</Button> })}
    }
}
