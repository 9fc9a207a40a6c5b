//! A set on paper, with its answers on a page of their own.

use crate::app::{
    base::choices::TeacherTab,
    bulls::CaseTable,
    tasks::{Answer, AnswerSpace, Exercise, TaskSet, TasksLink},
};
use crate::platform::document;
use crate::ui::{bulls::coach::CaseGrid, nim::review::ExplanationParts, prelude::*};

/// For a secret, in two columns.
const GUESS_ROWS: usize = 10;

#[component]
pub fn WorksheetScreen(set: TaskSet) -> impl IntoView {
    let exercises: Vec<_> = set.tasks.iter().map(Exercise::of).collect();
    let parent = TasksLink::Own(set.id(), TeacherTab::Share);
    let numbered = move |body: fn(Exercise) -> AnyView| {
        let article = |(exercise, number): (Result<Exercise, String>, usize)| match exercise {
            Ok(exercise) => Either::Left(view! {
                <article class="exercise">
                    <h3>{format!("{number}. {}", exercise.title)}</h3>
                    {body(exercise)}
                </article>
            }),
            Err(why) => Either::Right(view! { <Refusal text=why /> }),
        };
        exercises.iter().cloned().zip(1..).map(article).collect_view()
    };
    view! {
        <Screen class="worksheet" title=t::worksheet() parent>
            <div class="stack papers">
                <p class="soft">{t::worksheet_help()}</p>
                <Button class="go" on_press=document::print>{t::print()}</Button>
                <section class="paper" data-testid="worksheet">
                    <div class="sheet-head"><h2>{set.name()}</h2><span class="blank">{t::name()}</span></div>
                    {numbered(|exercise| view! { <Question exercise /> }.into_any())}
                </section>
                <section class="paper answers" data-testid="answers">
                    <div class="sheet-head"><h2>{t::answers_to(set.name())}</h2></div>
                    <p class="soft">{t::heaps_count_from_top()}</p>
                    <div class="worked">
                        {numbered(|exercise| view! { <WorkedAnswer answer=exercise.answer /> }.into_any())}
                    </div>
                </section>
            </div>
        </Screen>
    }
}

#[component]
fn Question(exercise: Exercise) -> impl IntoView {
    let Exercise { rule, question, picture, room, .. } = exercise;
    let space = match room {
        AnswerSpace::Lines(count) => view! { <Blanks class="lines" count /> }.into_any(),
        AnswerSpace::Code(length, symbols) => view! {
            <div>
                <div class="row">
                    <Blanks class="boxes" count=length.digits() />
                    <span class="to-cross-out"><Worded text=symbols /></span>
                </div>
                <Blanks class="lines" count=4 />
            </div>
        }
        .into_any(),
        AnswerSpace::Guesses(length) => {
            let row = |_| {
                view! {
                    <div class="row">
                        <Blanks class="boxes" count=length.digits() />
                        <Blanks class="lines" count=1 />
                    </div>
                }
            };
            view! { <div class="guess-rows">{(0..GUESS_ROWS).map(row).collect_view()}</div> }
                .into_any()
        }
    };
    view! {
        <p><Worded text=format!("{rule} {question}") /></p>
        <div class="beside">{picture.map(|picture| view! { <Diagram picture /> })}{space}</div>
    }
}

#[component]
fn Blanks(class: &'static str, count: usize) -> impl IntoView {
    view! { <div class=class>{(0..count).map(|_| view! { <div /> }).collect_view()}</div> }
}

#[component]
fn WorkedAnswer(answer: Answer) -> impl IntoView {
    let Answer { short, reasons, steps } = answer;
    let step = |(text, table): (String, Option<CaseTable>)| {
        view! { <li><Worded text />{table.map(|table| view! { <CaseGrid table /> })}</li> }
    };
    let steps = (!steps.is_empty()).then(|| {
        view! {
            <ol>{steps.into_iter().map(step).collect_view()}</ol>
        }
    });
    view! { <p><b><Worded text=short /></b></p><ExplanationParts parts=reasons />{steps} }
}
