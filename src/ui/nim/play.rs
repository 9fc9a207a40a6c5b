//! A game of Nim in progress.

use leptos::prelude::*;

use super::{
    COACH, NimSession,
    board::{self, Scene},
    hints::Hints,
    picker::Picker,
    words,
};
use crate::{
    app::{
        Millis,
        choices::{Opponent, Side},
        link::Route,
        nim::{NimRound, NimSetup},
        round::Round,
    },
    engine::nim::{MAX_MOVES, Move, MoveError},
    platform::{clock, document},
    ui::{
        guest,
        kit::{Node, after, button, div, el, keep_focus, live, on_window, p, refusal, span, watch},
        refusals::explain_move,
        text as t,
    },
};

/// Long enough to see the bot reach for its pieces.
pub const BOT_PAUSE: u32 = 850;

#[derive(Clone, Copy)]
struct Play {
    session: NimSession,
    /// Since when the time is not yet in the round's thinking time. Empty while the tab is hidden.
    since: StoredValue<Option<Millis>>,
}

pub fn view(session: NimSession) -> Node {
    let play = Play { session, since: StoredValue::new((!document::is_hidden()).then(clock::now)) };
    let open_table = move || {
        Some(session.get()).filter(NimRound::awaits_person).map(|round| round.table().clone())
    };
    let picker = Picker::new(session.shell, session.peek().setup().look, open_table, move |step| {
        play.make(step)
    });
    // The timer ends whenever the round changes, so no move lands after an undo or a restart.
    watch(move || {
        if let Some(step) = session.get().bot_move() {
            after(BOT_PAUSE, move || play.make(step));
        }
    });
    on_window("visibilitychange", move |_| _ = play.act(|_| ()));
    let hints = Hints::default();
    div("contents").child(live(move || play.draw(picker, hints)))
}

impl Play {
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
            let (table, setup) = (round.table(), round.setup());
            let next = match (table.winner(), table.turn()) {
                (Some(winner), _) => words::winner(winner, setup.opponent),
                (_, Some(side)) if round.awaits_person() => words::turn(side, setup.opponent),
                _ => String::new(),
            };
            let made = words::latest_move(table, setup.opponent, setup.look).unwrap_or_default();
            self.session.shell.announce([made, next].join(" "));
            guest::nim_move(table);
            if let Some(winner) = table.winner() {
                guest::end("nim", super::result::outcome_name(winner), table.game.moves().len());
            }
        }
    }

    fn draw(self, picker: Picker, hints: Hints) -> Node {
        let round = self.session.get();
        let (table, setup) = (round.table(), round.setup());
        let scene = match round.bot_move() {
            Some(step) => Scene { marked: Some(step), is_lifting: true, ..picker.scene(table) },
            None => picker.scene(table),
        };
        let undo = button("plain stacked", t::undo(), move || {
            picker.clear();
            self.act(NimRound::undo);
        });
        let undo =
            undo.child(round.is_counted().then(|| el("small", "").child(t::undo_makes_practice())));
        let restart = button("plain icon again", "", move || self.session.restart())
            .label(t::restart())
            .attr("title", t::restart());
        // A daily puzzle has one try.
        let second_chances = setup.daily.is_none().then(|| {
            div("contents").child(undo.enabled(round.can_undo())).child(restart.test_id("new-game"))
        });
        // Only after an undo can it be missing, and the game then goes on without hints.
        let coach = COACH.get().ok();
        let is_sent = setup.opponent == Opponent::Post && table.turn() == Some(Side::Opponent);
        let main = match coach.filter(|_| is_sent) {
            Some(coach) => {
                keep_focus(".dock .go");
                let game = NimSetup::of_game(&table.game, Opponent::Post, setup.look);
                let link = self.session.shell.public_link(&Route::Nim(game));
                (coach.share_button)("go grow", t::send_link(), t::post_message(link))
            }
            None => picker.confirm_button(table),
        };
        let limit = (table.game.moves().len() == MAX_MOVES)
            .then(|| refusal(explain_move(MoveError::TooManyMoves)));
        let status = picker.refusal().or(limit).unwrap_or_else(|| status(&round));
        let help = coach
            .filter(|_| round.is_practice())
            .map(|coach| (coach.hints)(hints, table, setup.look, round.awaits_person()));
        board::table(&scene, status, help, div("row").child(second_chances).child(main))
    }
}

fn status(round: &NimRound) -> Node {
    let (table, setup) = (round.table(), round.setup());
    let turn = table.turn().map(|side| match (setup.opponent, side) {
        (Opponent::Post, Side::Opponent) => t::post_waiting(),
        _ => words::turn(side, setup.opponent),
    });
    let spares_player =
        setup.opponent == Opponent::Bot && setup.first.is_none() && table.opener == Side::Opponent;
    let why_bot_opens = (spares_player && table.game.moves().len() < 2).then(t::why_bot_opens);
    let details: Vec<_> = words::latest_move(table, setup.opponent, setup.look)
        .into_iter()
        .chain(why_bot_opens)
        .collect();
    p("", el("b", "").child(turn)).child(" ").child(span("soft", details.join(" ")))
}
