//! A round of Bulls and Cows in progress.

use leptos::prelude::*;

use super::{
    coach::COACH,
    guessing::{GiveUp, reporting},
    help::Help,
    history::History,
    notepad::Notepad,
    pad::PadControls,
    typing::Typing,
};
use crate::{
    app::{
        bulls::{BullsRound, words},
        embed::Event,
        round::Round,
        text as t,
    },
    ui::{
        components::{Button, Text},
        embed,
        session::Session,
    },
};

#[component]
pub fn Play(session: Session<BullsRound>, help: Option<Help>) -> impl IntoView {
    let setup = session.peek().setup().clone();
    let tell_end = move || {
        let game = session.peek().game;
        embed::tell(
            words::ending(&game).map(|ending| Event::end("bulls", ending, game.turns().len())),
        );
    };
    let guess = reporting(move |code| session.act(|round| round.game.guess(code)));
    let submit = move |code| {
        help.map_or(Ok(()), |help| help.check.run(code))?;
        guess(code)?;
        // So that the review need not wait for either.
        COACH.prefetch(|coach| (coach.load_solver)());
        tell_end();
        Ok(())
    };
    let give_up = move || {
        session.act(|round| round.game.give_up());
        tell_end();
    };
    let typing = Typing::new(setup.length, false, Callback::new(submit));
    let turns = Memo::new(move |_| session.get().game.turns().to_vec());
    let notes = help.map_or_else(|| Memo::new(move |_| session.get().notes), |help| help.notes);
    let on_change = help
        .is_none()
        .then(|| Callback::new(move |notes| _ = session.act(|round| round.notes = notes)));
    let is_noting = RwSignal::new(false);
    let badge = |name: String| view! { <span class="badge">{name}</span> };
    view! {
        <div class="table guessing">
            <div class="rule row">
                <span class="soft grow">
                    <Text value=move || t::guess_number(turns.read().len() + 1) />
                    {setup.practice.then(t::practice).map(badge)}
                    {setup.daily.map(|_| t::daily()).map(badge)}
                </span>
                <GiveUp typing on_confirm=give_up />
            </div>
            <History turns intro=words::intro(&setup) notes is_noting />
            <div class="dock" class:noting=move || is_noting.get()>
                <Notepad notes length=setup.length on_change />
                {help.map(|help| help.panel.run(()))}
                <PadControls typing label=t::guess() notes>
                    <NotesToggle is_noting />
                </PadControls>
            </div>
        </div>
    }
}

#[component]
pub fn NotesToggle(is_noting: RwSignal<bool>) -> impl IntoView {
    view! {
        <Button
            class="plain notes-toggle"
            pressed=is_noting
            on_press=move || is_noting.set(!is_noting.get())
            attr:id="open-notes"
            attr:aria-controls="notepad"
        >
            {t::notes()}
        </Button>
    }
}
