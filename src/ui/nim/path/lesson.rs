//! A lesson of Nim.

use crate::app::{
    base::choices::Lesson,
    nim::{LessonAid, LessonAnswer, LessonRun, NumberMark, QuestionKind},
};
use crate::platform::random;
use crate::ui::{
    nim::{
        boards::{ConfirmMove, Picker, Tabletop},
        review::Explained,
    },
    prelude::*,
};

#[component]
pub fn LessonScreen(lesson: Lesson) -> impl IntoView {
    let run = RwSignal::new(
        use_records().with(|store| LessonRun::resume(lesson, random::seed().random, store)),
    );
    let finished = move || view! { <LessonFinished moral=lesson.moral() /> };
    let tools = move || view! { <div class="spaced"><span class="soft">{move || run.read().place()}</span></div> };
    view! {
        <Screen class="game" title=lesson.title() tools>
            <Show when=move || run.read().question().is_some() fallback=finished><Questions run /></Show>
        </Screen>
    }
}

#[component]
fn Questions(run: RwSignal<LessonRun>) -> impl IntoView {
    let (records, announcer) = (use_records(), use_announcer());
    let answer = move |answer| {
        run.update(|run| records.with(|store| run.answer(answer, store)));
        announcer.say(run.read().status().spoken());
    };
    let picker =
        Picker::new(move || run.read().board(), move |step| answer(LessonAnswer::Move(step)));
    let judge = move |label: String, is_won: bool| {
        let on_press = move || answer(LessonAnswer::IsWon(is_won));
        view! {
            <Button class="plain grow" inherits_focus=true on_press attr:data-judge=is_won.to_string()>{label}</Button>
        }
    };
    let next = move || run.update(LessonRun::advance);
    let buttons = move |kind| match kind {
        Some(QuestionKind::Judge) => {
            (judge(t::judge_won(), true), judge(t::judge_lost(), false)).into_any()
        }
        Some(QuestionKind::Move) => view! { <ConfirmMove picker /> }.into_any(),
        None => view! { <OnwardButton test_id="next" on_press=next /> }.into_any(),
    };
    let aid =
        move || view! { <ShowLet some=move || run.read().aid() let:aid><Aid aid /></ShowLet> };
    view! {
        <Tabletop picker status=move || run.read().status() status_test_id="verdict" aid>
            <Keyed by=Memo::new(move |_| run.read().open_kind()) children=buttons />
        </Tabletop>
    }
}

#[component]
fn Aid(aid: LessonAid) -> impl IntoView {
    let mark = |NumberMark { stones, word, tone }| {
        view! { <li class=tone_class(tone)><b>{stones}</b>" "<small>{word}</small></li> }
    };
    match aid {
        LessonAid::Numbers(marks) => Either::Left(
            view! { <ol class="marks">{marks.into_iter().map(mark).collect_view()}</ol> },
        ),
        LessonAid::Theory(part) => Either::Right(view! { <Explained part /> }),
    }
}
