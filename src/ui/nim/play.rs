//! A game of Nim in progress.

use leptos::prelude::*;

use super::{
    coach::COACH,
    hints::HintPanel,
    picker::Picker,
    tabletop::{confirm_move, tabletop},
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
        embed,
        kit::{Node, after, button, div, el, keep_focus, live, on_window, status_line, watch},
        session::Session,
    },
};

/// The round, with the clock for the player's thinking time.
#[derive(Clone, Copy)]
struct TimedGame {
    session: Session<NimRound>,
    /// Since when the time is not yet in the round's thinking time. Empty while the tab is hidden.
    since: StoredValue<Option<Millis>>,
}

pub fn view(session: Session<NimRound>) -> Node {
    let game =
        TimedGame { session, since: StoredValue::new((!document::is_hidden()).then(clock::now)) };
    let picker = Picker::new(
        session.shell,
        move || play::board(&session.get()),
        move |step| game.make(step),
    );
    // The timer ends whenever the round changes, so no move lands after an undo or a restart.
    watch(move || {
        if let Some(step) = session.get().bot_move() {
            after(play::BOT_PAUSE, move || game.make(step));
        }
    });
    on_window("visibilitychange", move |_| _ = game.act(|_| ()));
    let hints = HintPanel::default();
    div("contents").child(live(move || game.draw(picker, hints)))
}

impl TimedGame {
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
            self.session.shell.announce(play::announcement(&round));
            embed::tell(Event::latest_nim_move(round.seated()));
            embed::tell(play::ending(&round).map(|ending| Event::end("nim", ending, moves)));
        }
    }

    fn draw(self, picker: Picker, hints: HintPanel) -> Node {
        let round = self.session.get();
        let undo = button("plain stacked", t::undo(), move || {
            picker.clear();
            self.act(NimRound::undo);
        });
        let undo =
            undo.child(round.is_counted().then(|| el("small", "").child(t::undo_makes_practice())));
        let restart = button("plain icon again", "", move || self.session.restart())
            .label(t::restart())
            .attr("title", t::restart());
        let second_chances = play::has_second_chances(round.setup()).then(|| {
            div("contents").child(undo.enabled(round.can_undo())).child(restart.test_id("new-game"))
        });
        // Only after an undo can it be missing, and the game then goes on without hints.
        let coach = COACH.get().ok();
        let main = match coach.filter(|_| play::is_to_be_sent(&round)) {
            Some(coach) => {
                keep_focus(".dock .go");
                (coach.send_link)(self.session.shell, &round)
            }
            None => confirm_move(picker),
        };
        let help = coach
            .filter(|_| round.is_practice())
            .map(|coach| (coach.hints)(hints, &picker.board()));
        tabletop(
            picker,
            status_line(play::status(&round)),
            help,
            div("row").child(second_chances).child(main),
        )
    }
}
