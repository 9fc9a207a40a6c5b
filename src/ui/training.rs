//! The training: five questions from the player's own mistakes, in both games.

use crate::app::{
    base::{form::Form, symbols::Symbols},
    bulls::{BullsSetup, Feedback, HabitAnswer, HabitQuestion, form_words},
    display::Ending,
    drills::Drill,
    motif::Motif,
    nim::Attempt,
    store::Store,
    training::{Posed, QUESTIONS, Sitting, TrainingQuestion, outlook},
};
use crate::platform::{clock, random};
use crate::ui::{bulls::course::QuestionView, nim::review::Puzzle, prelude::*};

#[component]
pub fn TrainingScreen() -> impl IntoView {
    let records = use_records();
    let open = move || records.with(|store| Sitting::open(random::seed(), store));
    let sitting = StoredValue::new(open());
    let index = RwSignal::new(sitting.read_value().answers.len());
    let go_on = Callback::new(move |()| index.set(sitting.read_value().answers.len()));
    let on_answer = Callback::new(move |is_right| {
        records.change(|store| {
            sitting.write_value().answer(index.get_untracked(), is_right, clock::now(), store)
        });
    });
    let again = move || {
        sitting.set_value(open());
        go_on.run(());
    };
    let show = move |index: usize| {
        Symbols::Digits.show();
        if index >= QUESTIONS {
            return Either::Left(
                view! { <SittingDone sitting=sitting.get_value() on_again=again /> },
            );
        }
        let TrainingQuestion { origin, is_own, posed } =
            records.with(|store| sitting.read_value().question(index, store));
        let (game, question) = match posed {
            Posed::Nim(attempt) => {
                ("nim", view! { <NimDrill attempt on_answer go_on /> }.into_any())
            }
            Posed::Bulls(form, question) => {
                ("bulls", view! { <BullsDrill form question on_answer go_on /> }.into_any())
            }
        };
        Either::Right(view! {
            <div class="drill" data-testid="drill" data-game=game data-own=is_own.to_string()>
                <p class="soft">{origin}</p>
                {question}
            </div>
        })
    };
    let progress = move || format!("{} / {QUESTIONS}", (index.get() + 1).min(QUESTIONS));
    let tools = move || view! { <div class="spaced"><span class="soft">{progress}</span></div> };
    view! { <Screen class="game" title=t::training() tools><Phases by=index children=show /></Screen> }
}

#[component]
fn NimDrill(attempt: Attempt, on_answer: Callback<bool>, go_on: Callback<()>) -> impl IntoView {
    let answered = move |attempt: Attempt| on_answer.run(attempt.is_right() == Some(true));
    let when_solved =
        move || view! { <OnwardButton text=t::next() test_id="next" on_press=go_on /> };
    view! { <Puzzle attempt on_answer=answered when_solved /> }
}

#[component]
fn BullsDrill(
    form: Form,
    question: HabitQuestion,
    on_answer: Callback<bool>,
    go_on: Callback<()>,
) -> impl IntoView {
    form.symbols().show();
    let (records, question, feedback) =
        (use_records(), StoredValue::new(question), RwSignal::new(None));
    let answer = move |answer: HabitAnswer| {
        let judged = question.read_value().judge(answer, records.notation());
        on_answer.run(judged.is_right);
        feedback.set(Some(judged));
    };
    let show = move |feedback: Option<Feedback>| {
        let told = feedback.map(|feedback| (feedback.clone(), feedback.verdict()));
        let lead = (!form.is_basic()).then(|| form_words::secret(form.rules()));
        view! { <QuestionView question=question.get_value() lead told on_answer=answer on_next=go_on /> }
    };
    view! { <Keyed by=feedback children=show /> }
}

#[component]
fn SittingDone(sitting: Sitting, #[prop(into)] on_again: Callback<()>) -> impl IntoView {
    let records = use_records();
    let outlook = records.with(|store| outlook(clock::now(), store));
    let round = Route::Bulls(BullsSetup::standard(records.with(Store::form)));
    let buttons = move || {
        view! {
            <Button class="plain grow" test_id="train-again" on_press=on_again>{t::five_more()}</Button>
            <Link class="go grow" to=round>{t::play_a_round()}</Link>
        }
    };
    view! {
        <Docked buttons>
            <div class="review">
                <Banner ending=Ending::Won title=sitting.score() is_cheered=sitting.answers.iter().all(|&it| it) />
                <p class="card whole">{outlook}</p>
            </div>
        </Docked>
    }
}

/// The way to the training, in a menu.
#[component]
pub fn TrainingItem() -> impl IntoView {
    let (to, due) = (
        Route::Page(Page::Train),
        use_records().with(|store| Drill::due(clock::now(), store).len()),
    );
    let caption = if due > 0 { t::mistakes_due(due) } else { t::training_caption() };
    view! { <MenuItem motif=Motif::of(&to) to title=t::training() caption /> }
}
