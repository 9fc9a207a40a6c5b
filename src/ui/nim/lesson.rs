//! A lesson of the course.

use leptos::prelude::*;

use super::{
    picker::Picker,
    reasons::ReasonOf,
    tabletop::{ConfirmMove, Tabletop},
};
use crate::{
    app::{
        base::choices::{Lesson, Page},
        display::Ending,
        nim::{Aid, Ask, LessonRun, NumberMark, Reply},
        routes::Route,
        text as t,
    },
    platform::random,
    ui::{
        components::{Banner, Button, Frame, ResultLayout, Swap, Text, tone_class},
        context::{catch_focus, use_announcer, use_navigator, use_records},
    },
};

#[component]
pub fn LessonScreen(lesson: Lesson) -> impl IntoView {
    let run = RwSignal::new(
        use_records().with(|store| LessonRun::resume(lesson, random::seed().random, store)),
    );
    let tools = move || view! { <Text class="soft spaced" value=move || run.read().place() /> };
    view! {
        <Frame class="game" title=lesson.title() tools>
            <Show when=move || run.read().task().is_some() fallback=move || view! { <Finished lesson /> }>
                <Tasks run />
            </Show>
        </Frame>
    }
}

#[component]
fn Tasks(run: RwSignal<LessonRun>) -> impl IntoView {
    let (records, announcer) = (use_records(), use_announcer());
    let answer = move |reply| {
        run.write().answer(reply);
        announcer.say(run.read().status().spoken());
    };
    let picker = Picker::new(move || run.read().board(), move |step| answer(Reply::Move(step)));
    let judge = move |label: String, is_won: bool| {
        view! {
            <Button
                class="plain grow"
                ignores_double_tap=true
                on_press=move || answer(Reply::IsWon(is_won))
                attr:data-judge=is_won.to_string()
                use:catch_focus
            >
                {label}
            </Button>
        }
    };
    let advance = move || records.with(|store| run.write().advance(store));
    let ask = Memo::new(move |_| run.read().ask());
    let buttons = move || {
        match ask.get() {
        Some(Ask::Judge) => view! { {judge(t::judge_won(), true)} {judge(t::judge_lost(), false)} }.into_any(),
        Some(Ask::Move) => view! { <ConfirmMove picker /> }.into_any(),
        None => view! {
            <Button class="go grow" ignores_double_tap=true on_press=advance attr:data-testid="next" use:catch_focus>
                {t::next()}
            </Button>
        }
        .into_any(),
    }
    };
    let aid = move || match run.read().aid()? {
        Aid::Numbers(marks) => Some(view! { <Numbers marks /> }.into_any()),
        Aid::Theory(reason) => Some(view! { <ReasonOf reason /> }.into_any()),
    };
    view! {
        <Tabletop picker status=move || run.read().status() is_verdict=true aid=move || view! { <Swap view=aid /> }>
            <Swap view=buttons />
        </Tabletop>
    }
}

#[component]
fn Numbers(marks: Vec<NumberMark>) -> impl IntoView {
    let mark = |NumberMark { stones, word, tone }| {
        view! { <li class=tone_class(tone)><b>{stones.to_string()}</b> " " <small>{word}</small></li> }
    };
    view! { <ol class="marks">{marks.into_iter().map(mark).collect_view()}</ol> }
}

#[component]
fn Finished(lesson: Lesson) -> impl IntoView {
    let navigator = use_navigator();
    let (label, route) = match lesson.next() {
        Some(next) => (t::next_lesson(next.title()), Route::Lesson(next)),
        None => (t::try_the_sprint(), Route::Page(Page::Sprint)),
    };
    let go_on = move || navigator.replace(route.clone());
    let buttons = move || {
        view! {
            <div class="row">
                <Button class="go grow" ignores_double_tap=true on_press=go_on attr:data-testid="next">{label}</Button>
            </div>
        }
    };
    view! {
        <ResultLayout buttons>
            <Banner ending=Ending::Won title=t::lesson_finished() />
            <p class="card whole">{lesson.moral()}</p>
        </ResultLayout>
    }
}
