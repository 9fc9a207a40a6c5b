//! A lesson on one habit.

use super::answers::AnswerControls;
use crate::app::{
    base::choices::Habit,
    bulls::{Feedback, HabitAnswer, HabitQuestion, HabitRun, Split},
    display::Status,
};
use crate::platform::random;
use crate::ui::{
    bulls::{
        coach::{GivenClues, Steps},
        review::{SplitHeading, SplitPicture},
    },
    prelude::*,
};

#[component]
pub fn HabitScreen(habit: Habit) -> impl IntoView {
    let run = RwSignal::new(
        use_records().with(|store| HabitRun::resume(habit, random::seed().random, store)),
    );
    let show = move |now: HabitRun| match now.question().cloned() {
        Some(question) => Either::Left(view! { <Question run question /> }),
        None => Either::Right(view! { <LessonFinished moral=habit.moral() /> }),
    };
    let tools = move || view! { <div class="spaced"><span class="soft">{move || run.read().progress()}</span></div> };
    view! { <Screen class="game" title=habit.title() tools><Phases by=run children=show /></Screen> }
}

/// A question before its answer, or after it.
#[component]
fn Question(run: RwSignal<HabitRun>, question: HabitQuestion) -> impl IntoView {
    let (records, announcer, now) = (use_records(), use_announcer(), run.get_untracked());
    let answer = move |answer: HabitAnswer| {
        let notation = records.notation();
        run.update(|run| records.with(|store| run.answer(answer, notation, store)));
        announcer.say(run.read().verdict().unwrap_or_default().spoken());
    };
    let lit = now.feedback.as_ref().map(|feedback| feedback.lit).unwrap_or_default();
    let (text, turns) = (question.prompt(), question.clues.turns().to_vec());
    let (told, dock) = match now.feedback.clone().zip(now.verdict()) {
        Some((feedback, verdict)) => (
            view! { <Told feedback verdict /> }.into_any(),
            Either::Left(view! { <NextDock run /> }),
        ),
        None => (
            view! { <p class="soft">{now.lead()}</p> }.into_any(),
            Either::Right(view! { <AnswerControls question answer /> }),
        ),
    };
    view! {
        <div class="table guessing lesson">
            <p class="rule question">{text}</p>
            <Scroller label=t::the_clues()>
                <GivenClues turns lit test_id="task" />
                <div class="stack outcome">{told}</div>
            </Scroller>
            {dock}
        </div>
    }
}

#[component]
fn Told(feedback: Feedback, verdict: Status) -> impl IntoView {
    let Feedback { steps, splits, .. } = feedback;
    let scale = splits.iter().map(Split::largest).max().unwrap_or(1);
    let picture = |split: Split| {
        view! {
            <div class="stack"><SplitHeading guess=split.guess /><SplitPicture split scale /></div>
        }
    };
    view! {
        <StatusLine status=verdict test_id="verdict" />
        {splits.into_iter().map(picture).collect_view()}
        <Steps steps />
    }
}

#[component]
fn NextDock(run: RwSignal<HabitRun>) -> impl IntoView {
    let advance = move || run.update(HabitRun::advance);
    on_game_key(move |key, _| (key == "Enter").then(advance).is_some());
    view! {
        <div class="dock">
            <Button class="go" id="go-on" test_id="next" inherits_focus=true on_press=advance>{t::next()}</Button>
        </div>
    }
}
