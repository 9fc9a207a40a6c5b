//! A game of Nim in progress.

use leptos::prelude::*;

use super::{
    coach::COACH,
    picker::Picker,
    tabletop::{ConfirmMove, Tabletop},
};
use crate::{
    app::{
        embed::Event,
        nim::{NimRound, play},
        round::Round,
        text as t,
    },
    engine::nim::Move,
    online::Millis,
    platform::{clock, document},
    ui::{
        components::{Button, Swap},
        context::{Announcer, use_announcer},
        embed,
        reactive::{after, effect, on_window},
        session::Session,
    },
};

#[component]
pub fn Play(session: Session<NimRound>) -> impl IntoView {
    let game = TimedGame::start(session);
    let picker = Picker::new(move || play::board(&session.get()), move |step| game.make(step));
    // The timer ends whenever the round changes, so no move lands after an undo or a restart.
    effect(move || {
        if let Some(step) = session.get().bot_move() {
            after(play::BOT_PAUSE, move || game.make(step));
        }
    });
    let is_practice = Memo::new(move |_| session.get().is_practice());
    // Only after an undo can the coach be missing, and the game then goes on without hints.
    let hints = move || Some((is_practice.get().then(|| COACH.get())?.ok()?.hints)(picker.board));
    let is_to_be_sent = Memo::new(move |_| play::is_to_be_sent(&session.get()));
    let main_button = move || match is_to_be_sent.get().then(|| COACH.get()) {
        Some(Ok(coach)) => (coach.send_link)(&session.peek()),
        _ => view! { <ConfirmMove picker /> }.into_any(),
    };
    let has_second_chances = play::has_second_chances(session.peek().setup());
    view! {
        <Tabletop picker status=move || play::status(&session.get()) aid=move || view! { <Swap view=hints /> }>
            {has_second_chances.then(|| view! { <SecondChances game picker /> })}
            <Swap view=main_button />
        </Tabletop>
    }
}

#[component]
fn SecondChances(game: TimedGame, picker: Picker) -> impl IntoView {
    let session = game.session;
    let undo = move || {
        picker.clear();
        game.act(NimRound::undo);
    };
    view! {
        <Button class="plain stacked" enabled=Signal::derive(move || session.get().can_undo()) on_press=undo>
            {t::undo()}
            <Show when=move || session.get().is_counted()>
                <small>{t::undo_makes_practice()}</small>
            </Show>
        </Button>
        <Button
            class="plain icon again"
            on_press=move || session.restart()
            attr:aria-label=t::restart()
            attr:title=t::restart()
            attr:data-testid="new-game"
        />
    }
}

/// The round, with the clock for the player's thinking time.
#[derive(Clone, Copy)]
struct TimedGame {
    session: Session<NimRound>,
    /// Since when the time is not yet in the round. Empty while the tab is hidden.
    since: StoredValue<Option<Millis>>,
    announcer: Announcer,
}

impl TimedGame {
    fn start(session: Session<NimRound>) -> Self {
        let since = StoredValue::new((!document::is_hidden()).then(clock::now));
        let game = Self { session, since, announcer: use_announcer() };
        on_window("visibilitychange", move |_| _ = game.act(|_| ()));
        game
    }

    /// Changes the round, after adding the time since the last change to the player's thinking.
    fn act<T>(self, change: impl FnOnce(&mut NimRound) -> T) -> Option<T> {
        let now = clock::now();
        let spent = self.since.get_value().map_or(0, |since| now.saturating_sub(since));
        self.since.set_value((!document::is_hidden()).then_some(now));
        self.session.act(|round| {
            round.add_thinking(spent);
            change(round)
        })
    }

    fn make(self, step: Move) {
        COACH.prefetch(|_| ());
        if self.act(|round| round.play(step)) == Some(Ok(())) {
            let round = self.session.peek();
            let moves = round.seated().game.moves().len();
            self.announcer.say(play::announcement(&round));
            embed::tell(Event::latest_nim_move(round.seated()));
            embed::tell(play::ending(&round).map(|ending| Event::end("nim", ending, moves)));
        }
    }
}
