//! A game of Nim in progress.

use leptos::prelude::*;

use super::{
    coach::COACH,
    hints::HintPanel,
    picker::Picker,
    tabletop::{confirm_move, tabletop_with},
};
use crate::{
    app::{
        embed::Event,
        nim::{NimRound, guide, play},
        round::Round,
        text as t,
    },
    engine::takeaway::Move,
    online::Millis,
    platform::{clock, document},
    ui::{
        embed,
        kit::{
            ConfirmButton, Node, after, button, div, el, keep_focus, live, on_window, p,
            status_line, tip, watch,
        },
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
    let game = TimedGame { session, since: StoredValue::new(time_if_visible()) };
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
    let round = session.peek();
    let hints = HintPanel::new(round.setup().theory);
    // The thinking so far is kept when the player leaves for another screen.
    on_cleanup(move || {
        if session.peek().id() == round.id() {
            game.act(|_| ());
        }
    });
    let restart = ConfirmButton::new(
        move || picker.track(),
        Callback::new(move |()| {
            game.back_out();
            session.restart();
        }),
    );
    div("contents").child(live(move || game.draw(picker, hints, restart)))
}

fn time_if_visible() -> Option<Millis> {
    (!document::is_hidden()).then(clock::monotonic)
}

impl TimedGame {
    /// Changes the round, after adding the time since the last change to the player's thinking.
    fn act<T>(self, change: impl FnOnce(&mut NimRound) -> T) -> Option<T> {
        let spent =
            self.since.get_value().map_or(0, |since| clock::monotonic().saturating_sub(since));
        self.since.set_value(time_if_visible());
        self.session.act(|round| {
            round.add_thinking(spent);
            change(round)
        })
    }

    fn back_out(self) {
        let round = self.session.peek();
        self.session.shell.store(|store| round.back_out(clock::now(), store));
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

    fn draw(self, picker: Picker, hints: HintPanel, restart: ConfirmButton) -> Node {
        let (shell, round) = (self.session.shell, self.session.get());
        let risks_streak =
            shell.records(|store| round.risks_streak(store.results_if_read().unwrap_or_default()));
        let undo = button("plain undo", t::undo(), move || {
            picker.clear();
            self.back_out();
            self.act(NimRound::undo);
        })
        .child(
            play::undo_warning(&round, risks_streak).map(|warning| el("small", "").child(warning)),
        )
        .enabled(round.can_undo())
        .repeatable();
        let question = play::restart_question(&round, risks_streak);
        let status = match question.clone().filter(|_| restart.is_asking()) {
            Some(question) => p("warn", question),
            None => status_line(play::status(&round)),
        };
        let restart = restart
            .bare("plain icon again", question, Box::new(|text| shell.announce(text)))
            .label(t::restart())
            .attr("title", t::restart())
            .test_id("new-game");
        let second_chances = play::has_second_chances(round.setup())
            .then(|| div("contents").child(undo).child(restart));
        // Only after an undo can it be missing, and the game then goes on without hints.
        let coach = COACH.get().ok();
        let main = match coach.filter(|_| play::is_to_be_sent(&round)) {
            Some(coach) => {
                keep_focus(".dock .go");
                (coach.send_link)(shell, &round)
            }
            None => confirm_move(picker),
        };
        let help = coach
            .filter(|_| round.is_practice())
            .map(|coach| (coach.hints)(hints, &picker.board()))
            .or_else(|| {
                let is_due = shell.guides(&|results| guide::is_due(&round, results));
                is_due.then(|| match coach.filter(|_| round.is_begun()) {
                    Some(coach) => tip((coach.later_tip)(&round)),
                    None => tip(guide::first_tip(&picker.board())),
                })
            });
        tabletop_with(
            coach.map(|coach| coach.tiles),
            picker,
            status,
            help,
            div("row").child(second_chances).child(main),
        )
    }
}
