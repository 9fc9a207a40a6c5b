//! The builder: set a board up, and see it live.

use leptos::prelude::*;

use super::{builder_output::Output, settings::theme_name};
use crate::{
    app::{
        base::choices::{BoardKind, Choice, Lang, Opponent, Practice, Side},
        builder::Draft,
        bulls,
        nim::words,
        refusals, text as t,
    },
    ui::{
        components::{Card, Field, Frame, RefusalOf, Swap, Switch, Titled},
        context::use_navigator,
        reactive::{after, effect},
    },
};

/// How long typing must pause before the preview loads again.
const SETTLE: u32 = 350;

#[component]
pub fn BuilderScreen() -> impl IntoView {
    let mut first = Draft::default();
    first.set(Lang::KEY, t::spoken().name().to_owned());
    let draft = RwSignal::new(first);
    view! {
        <Frame title=t::builder()>
            <div class="columns">
                <Form draft />
                <div class="stack">
                    <Preview draft />
                    <Swap view=move || view! { <Output draft=draft.get() /> } />
                </div>
            </div>
        </Frame>
    }
}

#[component]
fn Preview(draft: RwSignal<Draft>) -> impl IntoView {
    let navigator = use_navigator();
    let shown = RwSignal::new(draft.read_untracked().query().unwrap_or_default());
    effect(move || {
        if let Some(query) =
            draft.read().query().ok().filter(|query| *query != shown.get_untracked())
        {
            after(SETTLE, move || shown.set(query));
        }
    });
    // A new frame each time, since pointing the old one elsewhere would add to Back.
    let frame = move || {
        let address = navigator.address(&format!("{}&embed=1&board=9999", shown.get()));
        view! { <iframe class="preview" title=t::preview() src=address></iframe> }
    };
    view! { <Swap view=frame /> }
}

#[component]
fn Form(draft: RwSignal<Draft>) -> impl IntoView {
    let kind_name = |kind| match kind {
        BoardKind::Nim => t::nim(),
        BoardKind::Puzzle => t::puzzle(),
        BoardKind::Bulls => t::bulls_and_cows(),
    };
    let practice_name = |practice: Practice| {
        if practice == Practice::On { t::with_hints() } else { t::without_hints() }
    };
    let opponent = Memo::new(move |_| draft.read().choice::<Opponent>().unwrap_or_default());
    let sides = move || {
        let opponent = opponent.get();
        view! { <Chosen draft title=t::who_starts name=move |side: Side| words::player(side, opponent) /> }
    };
    view! {
        <Card title=t::set_it_up()>
            <Switch
                title=t::kind_of_board()
                name=kind_name
                chosen=move || draft.read().kind
                on_choose=move |kind| draft.write().kind = kind
            />
            <Typed draft name="heaps" title=t::heaps_field />
            <Typed draft name="max" title=t::max_field />
            <Typed draft name="moves" title=t::moves_field />
            <Chosen draft title=t::last_piece name=words::last />
            <Chosen draft title=t::pieces name=words::look />
            <Chosen draft title=t::opponent options=Opponent::PRESENT name=words::opponent />
            <Chosen draft title=t::level name=words::level />
            <Swap view=sides />
            <Typed draft name="secret" title=t::secret_field />
            <Typed draft name="guesses" title=t::guesses_field />
            <Chosen draft title=t::secret_length name=bulls::words::length />
            <Chosen draft title=t::hints name=practice_name />
            <RefusalOf message=move || draft.read().query().err().map(|error| refusals::describe(&error)) />
            <Chosen draft title=t::language name=|lang| t::own_name(lang).to_owned() />
            <Chosen draft title=t::theme name=theme_name />
            <Typed draft name="accent" title=t::accent_field />
            <Typed draft name="title" title=t::title_field />
        </Card>
    }
}

/// A parameter that is typed, if this kind of board has it.
#[component]
fn Typed(draft: RwSignal<Draft>, name: &'static str, title: fn() -> String) -> impl IntoView {
    view! {
        <Show when=move || draft.read().asks_for(name)>
            <Field
                id=name
                title=title()
                value=draft.read_untracked().get(name).to_owned()
                on_input=move |text| draft.write().set(name, text)
            />
        </Show>
    }
}

/// A parameter that is a choice, if this kind of board has it.
#[component]
fn Chosen<T: Choice + Default>(
    draft: RwSignal<Draft>,
    title: fn() -> String,
    #[prop(default = T::ALL)] options: &'static [T],
    name: impl Fn(T) -> String + Copy + Send + Sync + 'static,
) -> impl IntoView {
    view! {
        <Show when=move || draft.read().asks_for(T::KEY)>
            <Titled title=title()>
                <Switch
                    title=title()
                    options
                    name
                    chosen=move || draft.read().choice().unwrap_or_default()
                    on_choose=move |choice: T| draft.write().set(T::KEY, choice.name().to_owned())
                    is_paired=options.len() == 4
                />
            </Titled>
        </Show>
    }
}
