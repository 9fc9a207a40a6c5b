//! A lesson on one habit.

use super::question::QuestionView;
use crate::app::{
    base::choices::Habit,
    bulls::{HabitAnswer, HabitRun},
};
use crate::platform::random;
use crate::ui::prelude::*;

#[component]
pub fn HabitScreen(habit: Habit) -> impl IntoView {
    let records = use_records();
    let run =
        RwSignal::new(records.with(|store| HabitRun::resume(habit, random::seed().random, store)));
    let on_answer = move |answer: HabitAnswer| {
        let notation = records.notation();
        run.update(|run| records.with(|store| run.answer(answer, notation, store)));
    };
    let on_next = move || run.update(HabitRun::advance);
    let show = move |now: HabitRun| match now.question().cloned() {
        Some(question) => {
            let told = now.feedback.clone().zip(now.verdict());
            Either::Left(view! { <QuestionView question lead=now.lead() told on_answer on_next /> })
        }
        None => Either::Right(view! { <LessonFinished moral=habit.moral() worth=habit.worth() /> }),
    };
    let tools = move || view! { <div class="spaced"><span class="soft">{move || run.read().progress()}</span></div> };
    view! { <Screen class="game" title=habit.title() tools><Phases by=run children=show /></Screen> }
}
